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
/// A zero may be left out.
QString firstLoss(const QJsonValue &old, const QJsonValue &now, const QString &place)
{
    QString loss;
    if (old.isObject()) {
        for (const QString &key : old.toObject().keys())
            loss = loss.isEmpty() ? firstLoss(old[key], now[key], place + '.' + key) : loss;
    } else if (old.isArray()) {
        for (qsizetype index = 0; index < old.toArray().size() && loss.isEmpty(); ++index)
            loss = firstLoss(old[index], now[index], place + QString("[%1]").arg(index));
    } else if (old != (now.isUndefined() ? QJsonValue(0) : now)) {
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
              "late-run-1.json", "modded-1.json", "save-2.json", "run-2.json"})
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

    /// Fluid put in the wrong pipe, or a rating lost, would show in the thrust or the mass.
    void anEngineSavedMidBurnBurnsOn()
    {
        const auto catalogue = loadCatalogue();
        QCOMPARE(engines().size(), 14);
        for (const QString &name : engines()) {
            const QJsonValue saved =
                QJsonDocument::fromJson(readFile(frozen(name)))["state"]["ships"][0];
            Firing firing(loadShip(frozen(name), catalogue, Surroundings::TestStand));
            // Version 1 did not store the heat that parts add, so the first ticks' forecasts lack
            // it.
            double thrust = 0;
            for (int tick = 0; tick < 6; ++tick)
                thrust += firing.run(tickLength).ship().force.y / 6;
            VERIFY_CLOSE(thrust, saved["force_n"][1].toDouble(), 0.02);
            VERIFY_CLOSE(firing.ship().mass() + 6 * tickLength * saved["expelled_kg_s"].toDouble(),
                         saved["body"]["mass"]["mass_kg"].toDouble(), 1e-4);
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
