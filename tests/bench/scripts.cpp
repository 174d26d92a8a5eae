#include "tests/bench/scripts.h"

#include "tests/bench/median.h"
#include "tests/support/modding.h"
#include "tests/support/rig.h"

#include <cstdio>

namespace hardstart::bench {
namespace {

using namespace testing;

/// Ten lines of ten valves, each line from a bottle that blows down to a vent.
Rig linesOf(const QString &type, const std::shared_ptr<const Catalogue> &mods)
{
    Rig rig;
    for (int line = 0; line < 10; ++line) {
        const QString bottle = QString("bottle-%1").arg(line);
        rig.tank(bottle, 1, gasAt("nitrogen", 2e7), {}, placedAt(0, 3 * line));
        QString from = bottle + ".gas";
        for (int place = 1; place <= 11; ++place) {
            const QString id = QString("part-%1-%2").arg(line).arg(place);
            rig.part(id, place == 11 ? "vent" : type, {{"bore_m", 0.003}},
                     placedAt(2 * place, 3 * line - place))
                .pipe({std::exchange(from, id + ".outlet"), id + ".inlet"}, 0.01);
        }
    }
    return rig.with(mods);
}

} // namespace

bool compareScripts()
{
    constexpr int batchTicks = 120;
    const auto mods = TestMod().part(luaValveScript, luaValveKeys).load();
    std::array firings{Firing(linesOf("valve", mods)), Firing(linesOf("test:part", mods))};
    std::array<std::vector<double>, 2> times;
    for (int batch = 0; batch < 15; ++batch) {
        for (size_t which = 0; which < firings.size(); ++which) {
            const double before = firings[which].game.world().profile().tickSeconds();
            firings[which].run(batchTicks * tickLength);
            times[which].push_back((firings[which].game.world().profile().tickSeconds() - before) /
                                   batchTicks * 1e3);
        }
    }
    const double difference = std::abs(firings[1].pipeFlow(0) / firings[0].pipeFlow(0) - 1);
    std::printf(
        "| tick with 100 built-in valves, ms | with 100 in Lua, ms | ratio | flows differ |\n"
        "| --- | --- | --- | --- |\n| %.3g | %.3g | %.2f× | %.2g |\n",
        median(times[0]), median(times[1]), median(times[1]) / median(times[0]), difference);
    return difference < 1e-9;
}

} // namespace hardstart::bench
