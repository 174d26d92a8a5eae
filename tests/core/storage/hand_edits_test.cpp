#include "core/base/files.h"
#include "core/explorer/generation/sector.h"
#include "core/scripting/catalogue_loader.h"
#include "core/storage/explorer_runs.h"
#include "tests/support/refusal.h"
#include "tests/support/registry.h"
#include "tests/support/rig.h"
#include "tests/support/sample_files.h"

#include <QJsonDocument>
#include <QTemporaryDir>

using namespace hardstart;
using namespace hardstart::testing;

namespace {

/// A file with one key of a part's `tuning` or `contents` changed.
QByteArray withValue(const QByteArray &json, const QString &id, const QString &group,
                     const QString &key, const QJsonValue &value)
{
    QJsonObject file = QJsonDocument::fromJson(json).object();
    QJsonArray parts = file["parts"].toArray();
    for (QJsonValueRef each : parts) {
        QJsonObject part = each.toObject();
        QJsonObject values = part[group].toObject();
        values[key] = value;
        part[group] = values;
        if (part["id"] == id)
            each = part;
    }
    file["parts"] = parts;
    return QJsonDocument(file).toJson();
}

QByteArray savedPuff()
{
    return writeShip(afterTicks(parsed(puffText()), 30));
}

} // namespace

class HandEditsTest : public QObject
{
    Q_OBJECT

private slots:
    void aDoubledThroatPassesFourTimesAsMuch()
    {
        const QByteArray saved = savedPuff();
        Firing plain(parsed(saved));
        Firing edited(
            parsed(withValue(saved, "jet", "tuning", "throat_m", 2 * plain["jet.throat_m"])));
        QCOMPARE(edited.game.state().time, plain.game.state().time);
        const auto conductance = [](Firing &firing) {
            return firing.run(0.1)["jet.mass_flow_kg_s"] / firing["jet.chamber_pressure_pa"];
        };
        VERIFY_CLOSE(conductance(edited), 4 * conductance(plain), 0.02);
        QVERIFY(edited.part("jet").dryMass > plain.part("jet").dryMass);
        QVERIFY(edited.energyError() < 1e-9);
    }

    void newContentsRefillATank()
    {
        const Firing edited(
            parsed(withValue(savedPuff(), "bottle", "contents", "pressure_pa", "5 bar")));
        VERIFY_CLOSE(edited["bottle.pressure_pa"], 5e5, 1e-6);
        QVERIFY(edited.massError() < 1e-12);
    }

    void aPartCanBeAdded()
    {
        QJsonObject file = QJsonDocument::fromJson(savedPuff()).object();
        QJsonArray parts = file["parts"].toArray();
        parts.prepend(QJsonObject{{"id", "cell"}, {"type", "battery"}, {"at", QJsonArray{3, 3}}});
        file["parts"] = parts;
        const Firing edited(parsed(QJsonDocument(file).toJson()));
        QCOMPARE(edited["cell.charge"], 1);
        QCOMPARE(edited["bottle.gas_kg"], Firing(parsed(savedPuff()))["bottle.gas_kg"]);
    }

    void aVersion1SaveTakesAnEditToo()
    {
        const QByteArray saved = readFile(samplePath("frozen/engines-1/cold-gas.json"));
        QCOMPARE(
            Firing(parsed(withValue(saved, "main", "tuning", "throat_m", 0.003)))["main.throat_m"],
            0.003);
    }

    void whatExplorerForbidsIsRefusedWithItsPlace()
    {
        const GameState run = startRun(loadCatalogue(), 6, "normal");
        const std::vector<PartDesign> &parts = run.player().design().parts;
        const auto tank = std::ranges::find_if(
            parts, [](const PartDesign &part) { return part.type->name == "tank"; });
        VERIFY_REFUSED(parsed(withValue(writeShip(run), tank->id, "tuning", "volume_m3", 0.77)),
                       QString("parts[%1] (\"%2\")").arg(tank - parts.begin()).arg(tank->id));
    }

    void whatWouldNotOpenIsNotWritten()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("ship.json");
        GameState game = parsed(savedPuff());
        saveShip(path, game);
        game.player().body.velocity.x = never;
        VERIFY_REFUSED(saveShip(path, game), "would not open: state.ships[0].body.velocity_m_s[0]");
        QCOMPARE(readFile(path), savedPuff());
    }

    void fluidsGoByTheirUsualNames()
    {
        const std::vector<std::pair<QByteArray, QString>> names{
            {"LOX", "oxygen"},        {"lh2", "hydrogen"}, {"RP-1", "kerosene"},
            {"RP1", "kerosene"},      {" N2", "nitrogen"}, {"He", "helium"},
            {"N₂O", "nitrous-oxide"}, {"N2O4", "nto"},     {"CH4", "methane"}};
        const auto catalogue = loadCatalogue();
        for (const auto &[typed, name] : names) {
            QCOMPARE(catalogue->fluids[catalogue->fluids.find(typed)].name, name);
            QCOMPARE(writeShip(Rig().supply("line", typed, 1e6).build()),
                     writeShip(Rig().supply("line", name, 1e6).build()));
        }
    }

    void aGaugePressureIsAboveTheAirUnlessItIsADifference()
    {
        const Firing firing(
            Rig()
                .part("regulator", "regulator", {{"set_pressure_pa", "10 barg"}})
                .part("relief", "relief-valve", {{"cracking_pressure_pa", "10 barg"}}));
        QCOMPARE(firing["regulator.set_pressure_pa"], 1'101'325);
        QCOMPARE(firing["relief.cracking_pressure_pa"], 1e6);
    }
};

HARDSTART_TEST(HandEditsTest)
#include "hand_edits_test.moc"
