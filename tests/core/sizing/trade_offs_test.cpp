#include "core/analysis/design_report.h"
#include "core/sizing/sizer.h"
#include "tests/support/refusal.h"
#include "tests/support/registry.h"
#include "tests/support/rig.h"

using namespace hardstart;
using namespace hardstart::testing;

class TradeOffsTest : public QObject
{
    Q_OBJECT

    using Settings = QMap<QString, double>;

    /// An example with some settings locked, and the rest sized afresh.
    static SizingResult sizedWith(const QString &example, EngineGoals goals, const Settings &locked)
    {
        Firing firing = Firing::ofExample(example);
        for (const auto &[path, value] : locked.asKeyValueRange()) {
            firing.redesign(path, value);
            goals.kept << path;
        }
        goals.burnTime = 40;
        return sizeEngine(*firing.ship().plan, builtInCatalogue(), goals);
    }

    /// m/s; 0 for one that cannot be made to run.
    static double deltaVOf(const SizingResult &result)
    {
        return result.isMet() ? reportOn(GameState::withShip(builtInCatalogue(), result.design,
                                                             Surroundings::Guided))
                                    .deltaV
                              : 0;
    }

    /// Whether the middle one of three choices is the best, by at least 1%.
    template <typename Merit>
    static QString unlessBestInTheMiddle(const std::array<double, 3> &choices, const Merit &meritOf)
    {
        std::array<double, 3> merits{};
        std::ranges::transform(choices, merits.begin(), meritOf);
        return merits[1] > 1.01 * std::max(merits[0], merits[2])
                   ? QString()
                   : QString("%1, %2 and %3").arg(merits[0]).arg(merits[1]).arg(merits[2]);
    }

    static inline const EngineGoals usualGoals{
        .thrust = 25e3, .chamberPressure = 4e6, .mixtureRatio = 2.4};

private slots:
    void chamberLength()
    {
        const auto deltaV = [](double length) {
            return deltaVOf(sizedWith("electric-pump", usualGoals, {{"chamber.length_m", length}}));
        };
        QCOMPARE(unlessBestInTheMiddle({0.04, 0.2, 1}, deltaV), QString());
    }

    void shaftSpeed()
    {
        const auto deltaV = [](double speed) {
            return deltaVOf(
                sizedWith("gas-generator", usualGoals, {{"ox-pump.rated_speed_rad_s", speed}}));
        };
        QCOMPARE(unlessBestInTheMiddle({500, 3000, 20000}, deltaV), QString());
    }

    void channelSize()
    {
        const auto deltaV = [](double size) {
            return deltaVOf(sizedWith("electric-pump", usualGoals, {{"jacket.channel_m", size}}));
        };
        QCOMPARE(unlessBestInTheMiddle({0.0002, 0.0015, 0.008}, deltaV), QString());
    }

    void areaRatioAtSeaLevel()
    {
        const auto impulse = [](double areaRatio) {
            return Firing::ofExample("gas-generator", Surroundings::SeaLevel)
                .redesign("main.area_ratio", areaRatio)
                .run(12)
                .ship()
                .specificImpulse();
        };
        QCOMPARE(unlessBestInTheMiddle({3, 10, 40}, impulse), QString());
    }

    void aGasGeneratorsPressureAtSeaLevel()
    {
        const auto impulse = [](double pressure) {
            const SizingResult result = sizedWith("gas-generator",
                                                  {.thrust = 4e4,
                                                   .chamberPressure = pressure,
                                                   .mixtureRatio = 2.3,
                                                   .ambientPressure = atmosphere},
                                                  {});
            return result.isMet() ? result.reached.specificImpulse : never;
        };
        QCOMPARE(unlessBestInTheMiddle({4e6, 15e6, 32e6}, impulse), QString());
    }
};

HARDSTART_TEST(TradeOffsTest)
#include "trade_offs_test.moc"
