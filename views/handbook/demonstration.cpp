#include "views/handbook/demonstration.h"

#include "core/base/data_file.h"
#include "core/motion/launch.h"
#include "core/storage/launch_json.h"
#include "core/storage/ship_file.h"

#include <QJsonObject>

namespace hardstart {

Demonstration Demonstration::read(const JsonNode &node)
{
    const JsonFields fields = node.fields({"type", "rig", "example", "description", "help",
                                           "seconds", "set", "turn", "twin", "holds_heading"});
    Demonstration result{.path = fields["rig"] ? ":/handbook/rigs/" + fields["rig"].text() + ".json"
                                               : builtInShip(fields["example"].text()),
                         .type = fields["type"].text(),
                         .caption = dataText(fields["description"].value())};
    if (fields["seconds"])
        result.seconds = fields["seconds"].number(1, 60);
    if (fields["turn"])
        result.turn = fields["turn"].number(-1, 1);
    result.holdsHeading = fields["holds_heading"] && fields["holds_heading"].flag();
    if (fields["twin"])
        result.twin = readLaunch(fields["twin"]);
    const QStringList paths = fields["set"].value().toObject().keys();
    for (const auto &[index, value] : fields["set"].members(paths))
        result.settings.emplace_back(paths[index], value.measure(Quantity::Number));
    return result;
}

Game Demonstration::begin(const std::shared_ptr<const Catalogue> &catalogue) const
{
    GameState state = loadShip(path, catalogue, Surroundings::Space);
    if (state.planet.isEmpty())
        state = loadShip(path, catalogue, Surroundings::TestStand);
    ShipDesign design = state.player().design();
    if (!fluid.isEmpty()) {
        for (PartDesign &part : design.parts) {
            if (const int tunable = part.type->tunableIndex(u"fluid"); tunable >= 0)
                part.tuning[tunable] = part.type->tunables[tunable].parse(fluid);
        }
        state = GameState::withShip(catalogue, design, state.surroundings);
    }
    if (twin) {
        const int id = state.addShip(design);
        placeShip(state, state.ship(id), *twin);
    }

    Game game(std::move(state));
    const int ship = game.state().player().id;
    if (!game.state().planet.isEmpty()) // where the sequence would wait for a player
        game.apply(RunSequence{ship});
    for (const auto &[target, value] : settings)
        game.apply(SetTunable{ship, ValuePath(target).part, ValuePath(target).value, value});
    if (holdsHeading)
        game.apply(Engage{ship, Autopilot::Mode::Heading});
    if (turn != 0) {
        game.step(); // in which the parts say how they can steer
        game.apply(Steer{ship, {.turn = turn}});
    }
    return game;
}

int Demonstration::partIn(const Ship &ship) const
{
    const std::vector<PartDesign> &parts = ship.design().parts;
    const auto found = std::ranges::find_if(
        parts, [this](const PartDesign &part) { return part.type->name == type; });
    return found == parts.end() ? -1 : static_cast<int>(found - parts.begin());
}

} // namespace hardstart
