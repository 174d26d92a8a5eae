#include "core/models/readings_model.h"
#include "tests/support/registry.h"
#include "tests/support/rig.h"

using namespace hardstart;
using namespace hardstart::testing;

namespace {

QJsonObject rising(double pressure)
{
    return {{"shutoff_pressure_pa", pressure}};
}

/// A bottle, a regulator, a tank, two pumps in series and a nozzle.
Rig feed()
{
    Rig rig;
    rig.tank("bottle", 0.05, gasAt("helium", 3e7))
        .part("regulator", "regulator", {{"set_pressure_pa", 1e6}})
        .tank("tank", 0.5, waterUnder(5e5, 0.5))
        .part("first", "electric-pump", rising(2e6))
        .part("second", "electric-pump", rising(4e6))
        .part("jet", "nozzle");
    return rig.pipe({"bottle.gas", "regulator.inlet"})
        .pipe({"regulator.outlet", "tank.gas"})
        .pipe({"tank.liquid", "first.inlet"})
        .pipe({"first.outlet", "second.inlet"})
        .pipe({"second.outlet", "jet.inlet"});
}

#define VERIFY_RATING(firing, id, pressure)                                                        \
    VERIFY_CLOSE((firing).part(id).autoRating, pressure, 1e-6)

} // namespace

class RatingsTest : public QObject
{
    Q_OBJECT

private slots:
    void reachFallsThroughARegulatorAndRisesThroughPumps()
    {
        const Firing firing(feed());
        VERIFY_RATING(firing, "regulator", 3e7);
        VERIFY_RATING(firing, "tank", 1e6);
        VERIFY_RATING(firing, "first", 3e6);
        VERIFY_RATING(firing, "jet", 7e6);
        const std::array pipes{3e7, 1e6, 1e6, 3e6, 7e6};
        for (int pipe = 0; pipe < std::ssize(pipes); ++pipe)
            VERIFY_CLOSE(firing.ship().segmentRating(pipe, 0), pipes[pipe], 1e-6);
    }

    void reachGoesBackOnlyThroughWhatFlowsBothWays_data()
    {
        QTest::addColumn<QString>("type");
        QTest::addColumn<double>("rating");
        for (const char *type : {"valve", "orifice", "turbine"})
            QTest::newRow(type) << type << 2e7;
        for (const char *type :
             {"check-valve", "regulator", "relief-valve", "pump", "catalyst-bed"})
            QTest::newRow(type) << type << 5e5;
    }
    void reachGoesBackOnlyThroughWhatFlowsBothWays()
    {
        QFETCH(QString, type);
        QFETCH(double, rating);
        const Firing firing(Rig()
                                .tank("low", 0.1, gasAt("helium", 5e5))
                                .part("between", type)
                                .supply("high", "helium", 2e7)
                                .pipe({"low.gas", "between.inlet"})
                                .pipe({"between.outlet", "high.port"}));
        VERIFY_RATING(firing, "low", rating);
    }

    void aBypassDoesNotRateATankForItsOwnPump()
    {
        const Firing firing(Rig()
                                .tank("tank", 0.5, waterUnder(5e5, 0.5))
                                .part("pump", "electric-pump", rising(2e6))
                                .part("bypass", "valve")
                                .pipe({"tank.liquid", "pump.inlet"})
                                .pipe({"pump.outlet", "bypass.inlet"})
                                .pipe({"bypass.outlet", "tank.gas"}));
        VERIFY_RATING(firing, "bypass", 2.5e6);
        VERIFY_CLOSE(firing.ship().segmentRating(0, 0), 5e5, 1e-6);
    }

    void aTankPressurisedFromItsOwnPumpIsRatedForTheRegulator()
    {
        const Firing firing(Rig()
                                .tank("tank", 0.5, waterUnder(3e5, 0.5))
                                .part("pump", "electric-pump", rising(5e6))
                                .part("regulator", "regulator", {{"set_pressure_pa", 1e6}})
                                .pipe({"tank.liquid", "pump.inlet"})
                                .pipe({"pump.outlet", "regulator.inlet"})
                                .pipe({"regulator.outlet", "tank.gas"}));
        VERIFY_RATING(firing, "tank", 1e6);
        VERIFY_RATING(firing, "pump", 6e6);
    }

    void aSequenceOrAControllerCountsAtItsHighest()
    {
        VERIFY_RATING(Firing(feed().step(5, "regulator.set_pressure_pa", 4e6)), "jet", 1e7);
        const QJsonObject links{{"input", "tank.pressure_pa"},
                                {"output", "regulator.set_pressure_pa"}};
        VERIFY_RATING(Firing(feed().part("trim", "controller", {}, {{"links", links}})), "tank",
                      3e7);
    }

    void whatNoPipeJoinsChangesNoMass()
    {
        const Firing alone(feed());
        const Firing beside(feed()
                                .part("spare", "pump", rising(1e8))
                                .tank("spare-bottle", 0.1, gasAt("helium", 9e7)));
        for (const PartDesign &part : alone.ship().design().parts)
            QCOMPARE(beside.part(part.id).dryMass, alone.part(part.id).dryMass);
        VERIFY_RATING(beside, "spare", 1e8);
    }

    void anEditAndItsUndoingLeaveTheSameMass()
    {
        Firing firing(feed());
        const double mass = firing.ship().mass();
        QVERIFY(firing.redesign("first.shutoff_pressure_pa", 9e7).ship().mass() > mass + 1);
        VERIFY_CLOSE(firing.redesign("first.shutoff_pressure_pa", 2e6).ship().mass(), mass, 1e-12);
    }

    void takingTheSourceAwayDoesNotBurstWhatStillHoldsItsPressure()
    {
        Firing firing(Rig()
                          .supply("line", "nitrogen", 2e7)
                          .part("check", "check-valve")
                          .tank("tank", 0.001, {})
                          .pipe({"line.port", "check.inlet"})
                          .pipe({"check.outlet", "tank.gas"}));
        firing.run(1).game.apply(EditShip{0, {.removeParts = {"line"}}});
        QCOMPARE(firing.run(1).logged(Event::Kind::Failure), QStringList());
        QVERIFY(firing["tank.pressure_pa"] > 1e7);
    }

    void theInspectorShowsMassAndRating()
    {
        const Firing firing(feed());
        const auto shown = [&](const Subject &subject, const QString &label) {
            ReadingsModel model;
            model.show(firing.game.state(), subject);
            const QModelIndexList rows = model.match(model.index(0, 0), Qt::DisplayRole, label);
            return rows.isEmpty() ? QString() : rows.front().siblingAtColumn(1).data().toString();
        };
        QCOMPARE(shown(PartRef{"jet"}, "Rated for"), formatValue(7e6, Quantity::Pressure));
        QCOMPARE(shown(PipeRef{3}, "Rated for"), formatValue(3e6, Quantity::Pressure));
        QCOMPARE(shown(PartRef{"tank"}, "Dry mass"),
                 formatValue(firing.part("tank").dryMass, Quantity::Mass));
    }
};

HARDSTART_TEST(RatingsTest)
#include "ratings_test.moc"
