#include "core/analysis/engine_figures.h"
#include "core/sizing/intent.h"
#include "core/sizing/review.h"
#include "core/storage/ship_file.h"
#include "tests/support/refusal.h"
#include "tests/support/registry.h"
#include "tests/support/rig.h"

using namespace hardstart;
using namespace hardstart::testing;

class DiagnosisTest : public QObject
{
    Q_OBJECT

    static GameState gameOf(const ShipDesign &design)
    {
        return GameState::withShip(builtInCatalogue(), design, Surroundings::TestStand);
    }
    static DesignReport reviewed(const ShipDesign &design) { return reviewOf(gameOf(design), 0); }

    static ShipDesign misSized(ShipDesign design, const QString &path, double factor)
    {
        PartDesign &part = design.parts[design.partIndex(ValuePath(path).part)];
        part.tuning.at(part.type->tunableIndex(ValuePath(path).value)) *= factor;
        return design;
    }

    /// It must then raise no alarm, and have sound figures and about the example's thrust.
    static void verifyCured(ShipDesign design, const DesignReport &report, const QString &example)
    {
        for (const Problem &problem : report.problems) {
            if (problem.cure)
                design = cured(design, *problem.cure);
        }
        Firing firing(gameOf(design));
        VERIFY_CLOSE(firing.run(20).ship().thrust(),
                     Firing::ofExample(example).run(20).ship().thrust(), 0.25);
        QCOMPARE(firing.logged(Event::Kind::Warning) + firing.logged(Event::Kind::Failure),
                 QStringList());
        for (const Figure &figure :
             figuresOf(firing.ship(), firing.ship().plan->engines().front(), *builtInCatalogue()))
            QVERIFY2(!figure.isFaulty(), qPrintable(figure.label));
    }

private slots:
    void aMisSizedPartIsNamedOnceAndCured_data()
    {
        QTest::addColumn<QString>("example");
        QTest::addColumn<QString>("path");
        QTest::addColumn<double>("factor");
        QTest::addColumn<QString>("cause");
        const auto add = [](const char *example, const char *path, double factor,
                            const char *cause) {
            QTest::addRow("%s %s x%g", example, path, factor) << example << path << factor << cause;
        };
        add("monopropellant", "main.throat_m", 0.25, "too small");
        add("monopropellant", "catalyst.inlet_bore_m", 0.3, "too small");
        add("pressure-fed", "chamber.fuel_bore_m", 0.35, "too small");
        add("pressure-fed", "chamber.oxidiser_bore_m", 3, "too large");
        add("pressure-fed", "main.throat_m", 0.3, "too small");
        add("pressure-fed", "ox-valve.bore_m", 0.25, "too small");
        add("electric-pump", "jacket.effectiveness", 0.02, "too low");
        add("electric-pump", "fuel-pump.shutoff_pressure_pa", 0.4, "too low");
        add("electric-pump", "ox-pump.bore_m", 0.3, "too small");
        add("electric-pump", "jacket.bore_m", 0.3, "too small");
        add("electric-pump", "chamber.bore_m", 0.35, "too small");
        add("gas-generator", "turbine.bore_m", 0.4, "too small");
        add("gas-generator", "turbine.bore_m", 5, "too large");
        add("gas-generator", "gas-generator.oxidiser_bore_m", 2.5, "too large");
        add("gas-generator", "gas-generator.fuel_bore_m", 0.4, "too small");
        add("gas-generator", "ox-pump.shutoff_pressure_pa", 2.5, "too high");
        add("gas-generator", "fuel-valve.bore_m", 0.2, "too small");
        add("gas-generator", "main.throat_m", 0.4, "too small");
        add("tap-off", "chamber.oxidiser_bore_m", 0.35, "too small");
        add("expander", "turbine.bore_m", 2.5, "too large");
        add("staged-fuel-rich", "chamber.oxidiser_bore_m", 0.35, "too small");
        add("nuclear", "reactor.rated_power_w", 0.2, "too low");
    }

    void aMisSizedPartIsNamedOnceAndCured()
    {
        QFETCH(QString, example);
        QFETCH(QString, path);
        QFETCH(double, factor);
        QFETCH(QString, cause);
        const ShipDesign design =
            misSized(Firing::ofExample(example).ship().design(), path, factor);
        const DesignReport report = reviewed(design);
        QStringList found;
        for (const Problem &problem : report.problems)
            found << (problem.cure ? problem.part + '.' + problem.cure->setting
                                   : problem.part + ": " + problem.message);
        QCOMPARE(found.join('\n'), path);
        VERIFY_MENTIONS(report.problems.front().message, cause);
        verifyCured(design, report, example);
    }

    void anExhaustThroughDefaultNozzlesIsNamedAsTooNarrow()
    {
        ShipDesign design = Firing::ofExample("gas-generator").ship().design();
        design = misSized(misSized(design, "exhaust-left.throat_m", 0.004 / 0.0247),
                          "exhaust-right.throat_m", 0.004 / 0.0247);
        const DesignReport report = reviewed(design);
        QVERIFY(!report.problems.empty());
        for (const Problem &problem : report.problems)
            VERIFY_MENTIONS(problem.message, "exhaust is too narrow");
        verifyCured(design, report, "gas-generator");
    }

    void aNarrowPipeIsNamed()
    {
        ShipDesign design = Firing::ofExample("gas-generator").ship().design();
        design.pipes[1].bore = 0.008;
        const DesignReport report = reviewed(design);
        QCOMPARE(report.problems.size(), 1);
        VERIFY_MENTIONS(report.problems.front().message, "from oxygen to ox-pump is too narrow");
        verifyCured(design, report, "gas-generator");
    }

    void noExampleRunsBadly()
    {
        for (const std::vector<Example> &list : {examples(), exampleCraft()}) {
            for (const Example &example : list) {
                const GameState game =
                    loadShip(example.path, builtInCatalogue(), Surroundings::Space);
                for (const Problem &problem : reviewOf(game, game.playerId).problems)
                    QVERIFY2(!problem.cure && !problem.message.contains("Size Engine"),
                             qPrintable(example.id + ": " + problem.message));
            }
        }
    }

    void anEmptyTankIsNamedInPlaceOfCavitation()
    {
        Firing firing = Firing::ofExample("electric-pump");
        firing.redesign("oxygen.fill", 0.03).run(20);
        const QStringList warnings = firing.logged(Event::Kind::Warning);
        QVERIFY(!warnings.isEmpty());
        VERIFY_MENTIONS(warnings.front(), "The tank \"oxygen\" is empty");
    }

    void aShipThatCannotHoldItsHeadingIsToldSo()
    {
        VERIFY_MENTIONS(
            reviewed(Firing::ofExample("monopropellant").ship().design()).cautions.value(0),
            "cannot hold its heading");
        QCOMPARE(reviewed(Firing::ofExample("lander").ship().design()).cautions, QStringList());
    }

    void theThrustLinePassesThroughTheOnlyNozzle()
    {
        ShipDesign design = moved(Firing::ofExample("monopropellant").ship().design(), {{3, 0}});
        design.parts.push_back(
            design.newPart(builtInCatalogue()->partType("large-tank"), {{7, 2}}));
        const DesignReport report = reviewed(design);
        const Vec2 nozzle = design.parts[design.partIndex("main")].placement.at.centre();
        VERIFY_WITHIN(cross(nozzle - report.thrustPoint, report.force.unit()), 0, 1e-9);
    }

    void aControllerAtTheEndOfItsRangeSaysSo()
    {
        Firing firing = Firing::ofExample("nuclear");
        firing.run(15).set("core-control.target", 1).run(5);
        QCOMPARE(firing["reactor.drums"], 0.0);
        QCOMPARE(statusName(firing.part("core-control").status), "at-limit");
    }

    void partsFromThePaletteBurnTogether_data()
    {
        QTest::addColumn<QString>("fuel");
        QTest::addColumn<QString>("oxidiser");
        QTest::addColumn<double>("lag");
        QTest::newRow("kerosene") << "kerosene" << "oxygen" << 0.0;
        QTest::newRow("ethanol, the fuel well first") << "ethanol" << "oxygen" << 3.0;
        QTest::newRow("methane, the fuel well first") << "methane" << "oxygen" << 3.0;
        QTest::newRow("hypergols") << "mmh" << "nto" << 1.0;
    }

    void partsFromThePaletteBurnTogether()
    {
        QFETCH(QString, fuel);
        QFETCH(QString, oxidiser);
        QFETCH(double, lag);
        Firing firing(paletteEngine(fuel, oxidiser));
        firing.set("valve.opening", 1).run(lag).set("valve-2.opening", 1).run(10);
        QCOMPARE(statusName(firing.part("chamber").status), "burning");
        QVERIFY(firing.ship().thrust() > 300);
        QVERIFY(firing.ship().specificImpulse() > 250);
        QCOMPARE(firing.run(50).logged(Event::Kind::Failure), QStringList());
    }

    void aSpikeAtIgnitionIsNamed()
    {
        GameState game = paletteEngine("ethanol", "oxygen");
        ShipDesign design = game.player().design();
        for (PartDesign &part : design.parts) {
            if (part.id == "chamber" || part.id == "nozzle")
                part.tuning = part.type->initialTuning();
        }
        Firing firing(gameOf(design));
        firing.set("valve.opening", 1).run(0.3).set("valve-2.opening", 1).run(5);
        VERIFY_MENTIONS(firing.logged(Event::Kind::Failure).value(0), "Hard start");
    }

private:
    /// Every part as it comes from the palette.
    static GameState paletteEngine(const QString &fuel, const QString &oxidiser)
    {
        Rig rig;
        rig.part("nozzle", "nozzle", {}, placedAt(0, 0))
            .part("chamber", "chamber", {}, placedAt(0, 1));
        rig.part("igniter", "igniter", {}, placedAt(1, 0))
            .part("battery", "battery", {}, placedAt(0, 4));
        rig.part("valve", "valve", {}, placedAt(-2, 4))
            .part("valve-2", "valve", {}, placedAt(2, 2));
        rig.part("tank", "tank", {}, placedAt(-2, 6)).part("tank-2", "tank", {}, placedAt(2, 4));
        rig.pipe({"tank.liquid", "valve.inlet"}).pipe({"valve.outlet", "chamber.fuel"});
        rig.pipe({"tank-2.liquid", "valve-2.inlet"}).pipe({"valve-2.outlet", "chamber.oxidiser"});
        ShipDesign design = rig.build().player().design();
        for (PartDesign &part : design.parts) {
            part.tuning = part.type->placedTuning();
            if (const Capabilities::Tank &tank = part.type->capabilities.tank)
                part.tuning[tank.liquid.index] =
                    builtInCatalogue()->fluids.find(part.id == "tank" ? fuel : oxidiser) + 1;
        }
        return gameOf(design);
    }
};

HARDSTART_TEST(DiagnosisTest)
#include "diagnosis_test.moc"
