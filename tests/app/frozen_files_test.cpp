#include "app/window/display_units.h"
#include "app/window/layouts.h"
#include "core/base/files.h"
#include "core/mods/mod_library.h"
#include "core/scripting/catalogue_loader.h"
#include "core/storage/migrations.h"
#include "tests/app/player.h"
#include "tests/cli/program.h"
#include "tests/support/random_ship.h"
#include "tests/support/registry.h"
#include "tests/support/sample_files.h"
#include "views/lessons/progress.h"
#include "views/settings/settings.h"

#include <QDir>
#include <QDockWidget>
#include <QSettings>

using namespace hardstart;
using namespace hardstart::testing;

namespace {

QString frozen(const QString &name)
{
    return samplePath("frozen/" + name);
}

/// Each example engine, 8 s into its burn.
QStringList engines()
{
    return QDir(frozen("engines-1"))
        .entryList({"*.json"})
        .replaceInStrings(QRegularExpression("^"), "engines-1/");
}

/// The place of the first value in `old` that `now` does not have; empty if it has them all.
/// A zero may be left out, and the ledger books the energy that today's walls and rotors add.
QString firstLoss(const QJsonValue &old, const QJsonValue &now, const QString &place)
{
    QString loss;
    if (old.isObject()) {
        for (const QString &key : old.toObject().keys())
            loss = loss.isEmpty() ? firstLoss(old[key], now[key], place + '.' + key) : loss;
    } else if (old.isArray()) {
        for (qsizetype index = 0; index < old.toArray().size() && loss.isEmpty(); ++index)
            loss = firstLoss(old[index], now[index], place + QString("[%1]").arg(index));
    } else if (!place.endsWith("ledger.energy_j.supplied") &&
               old != (now.isUndefined() ? QJsonValue(0) : now)) {
        loss = place;
    }
    return loss;
}

} // namespace

/// The files in tests/data/frozen are as a release stored them, and must never be changed.
class FrozenFilesTest : public QObject
{
    Q_OBJECT

private slots:
    void aShipOpensWholeAndRunsOn_data()
    {
        QTest::addColumn<QString>("name");
        for (const char *name :
             {"ship-1.json", "save-1.json", "flight-1.json", "ascent-1.json", "run-1.json",
              "late-run-1.json", "modded-1.json", "ship-2.json", "save-2.json", "run-2.json"})
            QTest::newRow(name) << name;
        for (const QString &name : engines())
            QTest::newRow(qPrintable(name)) << name;
    }

    void aShipOpensWholeAndRunsOn()
    {
        QFETCH(QString, name);
        const ModLibrary mods = ModLibrary::load({frozen("mod-1")});
        Firing firing(loadShip(frozen(name), mods.catalogue, Surroundings::TestStand));
        QCOMPARE(
            firstLoss(migrated(JsonNode::parse(readFile(frozen(name))), *mods.catalogue).value(),
                      QJsonDocument::fromJson(writeShip(firing.game.state())).object(), name),
            QString());
        QCOMPARE(faultIn(firing.run(2)), QString());
        QCOMPARE(firing.logged(Event::Kind::Failure).filter("script"), QStringList());
    }

    /// Fluid put in the wrong pipe, or a rating lost, would show in the thrust or the mass. The
    /// thrust moves a little, as version 1 had other fluids and other losses.
    void anEngineSavedMidBurnBurnsOn()
    {
        const auto catalogue = loadCatalogue();
        QCOMPARE(engines().size(), 14);
        for (const QString &name : engines()) {
            const QJsonValue state = QJsonDocument::fromJson(readFile(frozen(name)))["state"];
            const QJsonValue saved = state["ships"][0];
            Firing firing(loadShip(frozen(name), catalogue, Surroundings::TestStand));

            const double thrust = saved["force_n"][1].toDouble();
            const double flow = saved["expelled_kg_s"].toDouble();
            // Its nitrous oxide now chokes in the injector.
            const double share = name.contains("self-pressurised") ? 0.45 : 1;
            VERIFY_CLOSE(firing.run(tickLength).ship().force.y, share * thrust, 0.1);
            const QJsonValue ledger = state["ledger"]["mass_kg"];
            VERIFY_CLOSE(firing.game.state().storedMass() + tickLength * flow,
                         ledger["initial"].toDouble() + ledger["supplied"].toDouble() -
                             ledger["expelled"].toDouble(),
                         1e-4);
            QCOMPARE(firing.run(10).logged(Event::Kind::Failure), QStringList());
            QVERIFY2(firing.ship().specificImpulse() > thrust / flow / standardGravity / 2,
                     qPrintable(name));
        }
    }

    void aLessonAndAScenarioAreStillWon()
    {
        for (const char *name : {"lesson-1.json", "scenario-1.json"}) {
            const Outcome outcome = program({"play", frozen(name)});
            QVERIFY2(outcome.status == 0, qPrintable(outcome.out + outcome.errors));
        }
    }

    /// It was saved with the spacemap closed, and before there was a dock for engines.
    void aLayoutOfVersion1IsKeptAndGainsTheNewDocks()
    {
        const QString path = QSettings().fileName();
        QDir().mkpath(QFileInfo(path).path());
        writeFile(path, readFile(frozen("layout-1.conf")));
        QSettings().sync();
        const auto tidy = qScopeGuard([] { QSettings().clear(); });
        Player player;
        player.window.restoreLayout();
        QVERIFY(player.sitDown());
        const auto dock = [&](const char *name) {
            return player.window.findChild<QDockWidget *>(name);
        };
        QVERIFY(!dock("spacemap")->isVisible());
        QVERIFY(player.window.tabifiedDockWidgets(dock("report")).contains(dock("engines")));
        QTRY_VERIFY(!dock("plots")->visibleRegion().isEmpty());
    }

    void settingsAreTakenUp()
    {
        const QString path = QSettings().fileName();
        QDir().mkpath(QFileInfo(path).path());
        writeFile(path, readFile(frozen("settings-1.conf")));
        QSettings().sync();
        const auto tidy = qScopeGuard([] {
            QSettings().clear();
            settings::restoreMotion();
            restoreDisplayUnits();
        });
        restoreDisplayUnits();
        Player player;
        player.window.restoreLayout();

        QCOMPARE(settings::interfaceScale(), 125);
        QCOMPARE(settings::volume(), 35);
        QVERIFY(settings::isMuted());
        QVERIFY(settings::reducedMotion());
        QVERIFY(formatValue(2e5, Quantity::Pressure).endsWith("bar"));
        QVERIFY(progress::isDone(":/lessons/first-thruster.json"));
        QVERIFY(ModLibrary::load({}).catalogue->mod("example"));
        QCOMPARE(player.window.findChild<QAction *>("mods")->shortcut(), QKeySequence("F9"));
        QCOMPARE(player.window.layouts()->current(), Layouts::Kind::Debug);
    }
};

HARDSTART_TEST(FrozenFilesTest)
#include "frozen_files_test.moc"
