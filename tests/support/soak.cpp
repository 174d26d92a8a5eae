#include "tests/support/soak.h"

#include "core/storage/ship_file.h"
#include "tests/support/modding.h"
#include "tests/support/refusal.h"

namespace hardstart::testing {
namespace {

constexpr int spellTicks = 15;
constexpr size_t usualCommands = 12;

void runSpell(Firing &firing, Ordeal::Result &result)
{
    for (int tick = 0; tick < spellTicks && result.fault.isEmpty(); ++tick) {
        const qint64 before = firing.game.state().unconvergedTicks;
        result.fault = faultIn(firing.run(tickLength));
        result.unconverged += firing.game.state().unconvergedTicks - before;
        result.flowed |= firing.game.state().ledger.mass.expelled > 1e-3;
        ++result.ticks;
    }
}

/// `commandAt` gives each command in turn. The last spell is run from a save too.
Ordeal::Result endure(const GameState &start, size_t count,
                      const std::function<Command(size_t, const GameState &)> &commandAt)
{
    Ordeal::Result result;
    Firing firing(start);
    try {
        for (size_t index = 0; index < count && result.fault.isEmpty(); ++index) {
            runSpell(firing, result);
            const Command command = commandAt(index, firing.game.state());
            refusalOf([&] { firing.game.apply(command); });
        }
        runSpell(firing, result);
        if (!result.fault.isEmpty())
            return result;
        Firing copy(parseShip(writeShip(firing.game.state()), start.catalogue, start.surroundings));
        runSpell(firing, result);
        if (result.fault.isEmpty() && stateHash(copy.run(spellTicks * tickLength).game.state()) !=
                                          stateHash(firing.game.state()))
            result.fault = "it does not continue exactly from a save";
    } catch (const InputError &error) {
        result.fault = error.message();
    }
    return result;
}

} // namespace

std::pair<Ordeal, Ordeal::Result> Ordeal::ofSeed(int seed)
{
    RandomShip random(seed, seed % 4 == 3 ? withExampleMod() : nullptr);
    Ordeal ordeal{random.game()};
    const Result result = endure(ordeal.start, usualCommands, [&](size_t, const GameState &state) {
        return ordeal.commands.emplace_back(random.anyCommand(state));
    });
    return {ordeal, result};
}

Ordeal::Result Ordeal::run() const
{
    return endure(start, commands.size(),
                  [this](size_t index, const GameState &) { return commands[index]; });
}

Ordeal Ordeal::shrunk(const std::function<bool(const Result &)> &bad) const
{
    Ordeal least = *this;
    bool progressed = true;
    const auto attempt = [&](Ordeal smaller) {
        if (bad(smaller.run())) {
            least = std::move(smaller);
            progressed = true;
        }
    };
    const auto attemptWithout = [&](const Edit &edit) {
        refusalOf([&] {
            const GameState &was = least.start;
            GameState smaller = GameState::withShip(
                was.catalogue, edited(was.player().design(), edit), was.surroundings);
            smaller.unbreakable = was.unbreakable;
            attempt({smaller, least.commands});
        });
    };
    while (std::exchange(progressed, false)) {
        for (qsizetype index = std::ssize(least.commands) - 1; index >= 0; --index) {
            Ordeal smaller = least;
            smaller.commands.erase(smaller.commands.begin() + index);
            attempt(std::move(smaller));
        }
        const ShipDesign design = least.start.player().design();
        for (const PartDesign &part : design.parts)
            attemptWithout({.removeParts = {part.id}});
        for (const PipeDesign &pipe : design.pipes)
            attemptWithout({.removePipes = {pipe.id}});
    }
    return least;
}

} // namespace hardstart::testing
