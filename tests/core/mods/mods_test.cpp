#include "core/base/files.h"
#include "core/base/json_node.h"
#include "core/explorer/generation/sector.h"
#include "core/mods/carry_over.h"
#include "core/scripting/catalogue_loader.h"
#include "core/storage/explorer_runs.h"
#include "tests/support/modding.h"
#include "tests/support/random_ship.h"
#include "tests/support/refusal.h"
#include "tests/support/registry.h"
#include "tests/support/sample_files.h"

using namespace hardstart;
using namespace hardstart::testing;

namespace {

constexpr auto examplePath = ":/mods/example/ships/scripted-throttle.json";
constexpr Surroundings stand = Surroundings::TestStand;

QString errorOf(const ModLibrary &library, const QString &id)
{
    const auto found = std::ranges::find_if(
        library.entries, [&](const ModLibrary::Entry &entry) { return entry.mod.id == id; });
    return found == library.entries.end() ? "not listed" : found->error;
}

} // namespace

class ModsTest : public QObject
{
    Q_OBJECT

private slots:
    void theExampleIsOffUntilSwitchedOn()
    {
        QVERIFY(ModLibrary::load({}).catalogue->mods.empty());
        ModLibrary::setEnabled("example", true);
        const auto catalogue = ModLibrary::load({}).catalogue;
        ModLibrary::setEnabled("example", false);
        QCOMPARE(catalogue->partType("Venturi").name, "example:venturi");
    }

    void modsLoadFromThePlayersFolder()
    {
        const QString folder = ModLibrary::usualFolder() + "/mïne";
        QVERIFY(QDir().mkpath(folder));
        const auto removal = qScopeGuard([&] { QDir(folder).removeRecursively(); });
        writeFile(folder + "/mod.json", R"({"id": "mine", "version": 2, "interface": 1})");
        QVERIFY(ModLibrary::load({}).catalogue->mod("mine"));
        ModLibrary::setEnabled("mine", false);
        QVERIFY(!ModLibrary::load({}).catalogue->mod("mine"));
        QVERIFY(ModLibrary::load({ModLibrary::usualFolder()}).catalogue->mod("mine"));
    }

    void dependenciesLoadFirstOrAreNamed()
    {
        TestMod base("base");
        TestMod user("user");
        const auto needing = [&](const QByteArray &needs) {
            user.file("mod.json",
                      R"({"id": "user", "version": "1", "interface": 1, "dependencies": [)" +
                          needs + "]}");
            return ModLibrary::load({user.path(), base.path()});
        };
        QCOMPARE(needing(R"({"id": "base", "version": "1.0.0"})").catalogue->mods.back().id,
                 "user");
        VERIFY_MENTIONS(errorOf(needing(R"({"id": "base", "version": "1.1"})"), "user"),
                        "version 1.1 of the mod \"base\"");
        VERIFY_MENTIONS(errorOf(needing(R"("other")"), "user"), "needs the mod \"other\"");
        const ModLibrary circular = needing(R"("user")");
        VERIFY_MENTIONS(errorOf(circular, "user"), "needs the mod \"user\"");
        QVERIFY(circular.catalogue->mod("base"));
        const ModLibrary twins = ModLibrary::load({base.path(), TestMod("base").path()});
        VERIFY_MENTIONS(twins.entries.back().error, "has the id \"base\" too");
    }

    void aBadFileIsNamedWithItsCause_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char *file, const QByteArray &text, const char *cause) {
            QTest::newRow(cause) << file << text << cause;
        };
        const auto part = [&](const QByteArray &keys, const char *cause) {
            row("parts.json", R"([{"type": "part", "name": "Part", )" + keys + "}]", cause);
        };
        row("mod.json", R"({"id": "a b", "version": "1", "interface": 1})", "id: should be a name");
        row("mod.json", R"({"id": "a", "interface": 1})", "version: is missing");
        row("mod.json", R"({"id": "a", "version": "1", "interface": 2, "new": 1})",
            "newer Hardstart");
        row("parts.json", "[{", "not valid JSON");
        row("part.lua", "x = 1\nif x then", "part.lua:2: 'end' expected");
        row("art/part.svg", "<svg viewBox='0 0 1 1'>\n<g></svg>", "line 2: not valid SVG");
        row("art/part.json", R"({"layers": [{"sprite": "valve", "effect": "spn"}]})", "\"spin\"?");
        row("pipe.json", "[]", "should be called pipes.json");
        part(R"("tunabels": [])", "\"tunables\"?");
        part(R"("script": "../part.lua")", "within the mod's folder");
        part(R"("like": "vlave")", "\"valve\"?");
        part(R"("like": "valve", "tunables": [{"tunable": "bore_m", "range": [0, 1]}])",
             "bore_m: 0 m is out of range");
        part(R"("tunables": [{"tunable": "size", "initial": 5}])", "size: 5");
        part(R"("readings": [{"reading": "status"}])", "has a value called \"status\" already");
        part(R"("like": "tank", "readings": [{"reading": "calm"}])", "called \"calm\" already");
        part(R"("ports": [{"port": "far", "name": "Far", "at": [2, 0, 0]}])", "on the part's rim");
        part(R"("ports": [{"port": "a", "name": "A", "at": [0, 0, 0], "storing": true}])",
             "nothing to store in");
        part(
            R"("include": ["flow"], "elements": [{"element": "e", "from": "inlte", "to": "outside"}])",
            "\"inlet\"?");
        row("fluids.json", R"([{"fluid": "goo", "name": "Goo"}])", "colour: is missing");
        row("fluids.json",
            R"([{"fluid": "goo", "name": "Goo", "like": "water", "critical_temperature_k": 300}])",
            "below its critical");
        row("reactions.json",
            R"([{"fuel": "oxygen", "tables": [{"pressure_pa": 1e6, "rows": [[1, 900, 0.02, 1.3, 2000, 900, null, null, null]]}]}])",
            "both a fuel and an oxidiser");
        row("finds.json", R"([{"type": "nothing", "on_wrecks": 1, "in_stores": 1}])",
            "unknown part type");
    }

    void aBadFileIsNamedWithItsCause()
    {
        QFETCH(QString, file);
        QFETCH(QByteArray, text);
        QFETCH(QString, cause);
        TestMod mod;
        const QString error = refusalOf([&] { mod.part("").file(file, text).load(); });
        VERIFY_MENTIONS(error, mod.path() + '/' + file);
        VERIFY_MENTIONS(error, cause);
    }

    void aDrawingMayFollowOnlyWhatItsPartHas()
    {
        VERIFY_REFUSED(
            TestMod()
                .part("")
                .file("art/part.json", R"({"layers": [{"sprite": "valve", "by": "bore"}]})")
                .load(),
            R"(art/part.json: unknown reading or tunable "bore"; did you mean "bore_m"?)");
    }

    void filesMayBeSavedAsPeopleSaveThem()
    {
        const QByteArray mark = "\xef\xbb\xbf";
        TestMod mod;
        mod.file("mod.json",
                 mark + "{\"ID\": \" Test \",\r\n\"Version\": \"1.0\", \"interface\": 1}")
            .file("lua/part.lua", mark + "-- café\r\npart.seen_pa = part.set_pa\r\n")
            .file("parts.json",
                  mark + R"([{"Type": "Part", "name": "Part", "script": "lua\\part.lua",
                "tunables": [{"tunable": "Set_Pa", "initial": "2,5 bar", "range": ["1 bar", "1 MPa"]}],
                "readings": [{"reading": "seen_pa"}]}])");
        QCOMPARE(Firing(Rig().with(mod.load()).part("it", "TEST:part")).run(0.1)["it.seen_pa"],
                 2.5e5);
    }

    void aModsPropellantAndMaterialWorkLikeTheGamesOwn()
    {
        TestMod mod;
        mod.file("fluids.json", R"([{"fluid": "juice", "name": "Juice", "like": "ethanol"}])")
            .file("materials.json",
                  R"([{"material": "wax", "name": "Wax", "density_kg_m3": 900, "strength_pa": 1e8,
                  "heat_capacity_j_kg_k": 2000, "melting_point_k": 340}])")
            .file("reactions.json",
                  R"([{"fuel": "juice", "oxidiser": "oxygen", "hypergolic": true, "tables": [
                {"pressure_pa": 1e5, "rows": [[0.01, 1500, 0.02, 1.3, 2000, 1180, null, null, null], [99, 1500, 0.02, 1.3, 2000, 1180, null, null, null]]},
                {"pressure_pa": 1e7, "rows": [[0.01, 1500, 0.02, 1.3, 2000, 1180, null, null, null], [99, 1500, 0.02, 1.3, 2000, 1180, null, null, null]]}]}])");
        Firing firing(
            Rig()
                .with(mod.load())
                .supply("fuel", "test:juice", 2e6)
                .supply("air", "oxygen", 2e6)
                .part("pot", "chamber", {{"fuel_bore_m", 0.002}, {"oxidiser_bore_m", 0.002}})
                .part("jet", "nozzle", {{"throat_m", 0.02}})
                .pipe({"fuel.port", "pot.fuel"}, 0.005)
                .pipe({"air.port", "pot.oxidiser"}, 0.005)
                .pipe({"pot.outlet", "jet.inlet"}, 0.05));
        firing.game.apply(SetUnbreakable{true});
        QCOMPARE(firing.run(5).part("pot").status, PartStatus::Burning);
        VERIFY_CLOSE(firing["pot.temperature_k"], 1500, 0.1);

        const int wax = static_cast<int>(firing.game.state().catalogue->materials.size()) - 1;
        firing.set("jet.material", wax).game.apply(SetUnbreakable{false});
        VERIFY_MENTIONS(firing.run(1).logged(Event::Kind::Failure).join(' '), "jet: Melted");
        const QByteArray saved = writeShip(firing.game.state());
        QCOMPARE(writeShip(parseShip(saved, withPlaceholders(loadCatalogue(), saved), stand)),
                 saved);
    }

    void itsFindsTurnUpInExplorerAndAreSaved()
    {
        TestMod mod;
        mod.part("").file(
            "finds.json",
            R"([{"type": "test:part", "sizes": {"bore_m": [0.01, 0.02]}, "on_wrecks": 1, "in_stores": 1}])");
        const GameState run = startRun(mod.load(), 3, "normal");
        const auto hasOne = [](const Ship &ship) {
            return std::ranges::any_of(ship.design().parts, [](const PartDesign &part) {
                return part.type->name == "test:part";
            });
        };
        QVERIFY(std::ranges::any_of(run.ships, hasOne));
        QCOMPARE(writeShip(parseShip(writeShip(run), run.catalogue, stand)), writeShip(run));
        VERIFY_REFUSED(parsed(writeShip(run)), "\"test\"");
    }

    /// Oxygen boils below 0.1 MPa at 90 K and 1.75 MPa at 130 K, so only some of these tanks can
    /// be.
    void findsAreSoundWhateverTheDiceGive()
    {
        TestMod mod;
        mod.file("finds.json", R"([{"type": "valve", "on_wrecks": 1, "in_stores": 1},
            {"type": "tank", "sizes": {"temperature_k": [90, 130], "pressure_pa": [1.2e5, 2e6]},
             "settings": {"liquid": "oxygen", "gas": "helium"}, "on_wrecks": 1, "in_stores": 1}])");
        const std::shared_ptr<const Catalogue> catalogue = mod.load();
        int valves = 0;
        int tanks = 0;
        for (quint32 seed = 1; seed <= 8; ++seed) {
            const GameState run = startRun(catalogue, seed, "normal");
            for (const Ship &ship : run.ships) {
                for (const PartDesign &part : ship.design().parts) {
                    tanks += part.id.startsWith("test2-") ? 1 : 0;
                    if (!part.id.startsWith("test1-"))
                        continue;
                    ++valves;
                    QCOMPARE(part.tuning[part.type->tunableIndex(u"rating_pa")], 0); // automatic
                }
            }
        }
        QVERIFY(tanks > 0 && tanks < valves);
    }

    void aShipRecordsOnlyTheModsThatItUses()
    {
        const QByteArray plain = writeShip(parseShip(puffText(), withExampleMod(), stand));
        QCOMPARE(plain, writeShip(parsed(puffText())));
        const QByteArray argon =
            writeShip(parseShip(puffText("nitrogen", "argon"), withExampleMod(), stand));
        QVERIFY(!argon.contains("venturi"));
        VERIFY_REFUSED(parsed(argon), "needs a mod that is not loaded: \"example\"");
        VERIFY_REFUSED(parsed(puffText("\"valve\"", "\"example:venturi\"")), "\"example:venturi\"");
        VERIFY_REFUSED(withPlaceholders(loadCatalogue(), puffWith(R"("mods": ["example"])")),
                       "\"example\"");
    }

    void theExamplesShipDeclaresWhatTheModDoesNow()
    {
        const auto recordsIn = [](const QByteArray &file) {
            return JsonNode::parse(file).peek("mods").value();
        };
        QCOMPARE(recordsIn(readFile(examplePath)),
                 recordsIn(writeShip(loadShip(examplePath, withExampleMod(), stand))));
    }

    void placeholdersKeepAShipWhole()
    {
        const auto bare = loadCatalogue();
        for (int seed = 0; seed <= 12; ++seed) {
            Firing firing(seed == 0 ? loadShip(examplePath, withExampleMod(), stand)
                                    : RandomShip(seed, withExampleMod()).game());
            const QByteArray saved = writeShip(firing.run(2).game.state());
            Firing standIn(parseShip(saved, withPlaceholders(bare, saved), stand));
            GameState back = parseShip(writeShip(standIn.game.state()), withExampleMod(), stand);
            back.ledger.energy = firing.game.state().ledger.energy; // no build script ran between
            QCOMPARE(writeShip(back), saved);
            QCOMPARE(faultIn(standIn.run(0.5)), QString());
        }
    }

    void placeholdersAreShutAndComeAliveWithTheirMod()
    {
        Firing standIn(
            carriedOver(loadShip(examplePath, withExampleMod(), stand), loadCatalogue()));
        QCOMPARE(standIn.run(1)["main.thrust_n"], 0.0);
        QCOMPARE(standIn.part("pump").status, PartStatus::ModMissing);
        VERIFY_CLOSE(
            Firing(carriedOver(standIn.game.state(), withExampleMod())).run(6.5)["main.thrust_n"],
            1200, 0.02);
    }

    void aShipThatNoLongerFitsItsModSaysSo()
    {
        TestMod mod;
        const QByteArray saved =
            writeShip(Rig()
                          .with(mod.part("", R"("tunables": [{"tunable": "old"}])").load())
                          .part("it", "test:part", {{"old", 0.5}})
                          .build());
        VERIFY_REFUSED(
            parseShip(saved, mod.part("", R"("tunables": [{"tunable": "new"}])").load(), stand),
            "The mod \"test\" has changed");
    }

    void aReloadKeepsWhatStillFits()
    {
        TestMod mod;
        const auto declaring = [&](const QByteArray &script, const QByteArray &tunables) {
            return mod
                .part(script, R"("readings": [{"reading": "sum"}], "tunables": [)" + tunables + "]")
                .load();
        };
        const QByteArray two = R"({"tunable": "a"}, {"tunable": "b"})";
        Firing firing(Rig()
                          .with(declaring("part.sum = part.sum + 1", two))
                          .part("it", "test:part", {{"a", 0.25}, {"b", 0.5}}));
        const auto faster = declaring("part.sum = part.sum + 2", two);
        QVERIFY(declareTheSame(*faster, *firing.run(1).game.state().catalogue));
        QCOMPARE(Firing(carriedOver(firing.game.state(), faster)).run(1)["it.sum"], 180.0);
        QCOMPARE(
            Firing(carriedOver(firing.game.state(), declaring("", R"({"tunable": "b"})")))["it.b"],
            0.5);

        mod.file("part.lua", "end");
        const ModLibrary broken = ModLibrary::load({mod.path()}, faster.get());
        VERIFY_MENTIONS(errorOf(broken, "test"), "part.lua:1: ");
        QVERIFY(declareTheSame(*broken.catalogue, *faster));
    }

    void aDrawingShowsOnlyPicturesFromItsOwnMod()
    {
        const QByteArray png = "\x89PNG inside";
        TestMod outside("other");
        outside.file("secret.png", "\x89PNG outside");
        TestMod mod;
        const QByteArray away = QFile::encodeName(outside.path()) + "/secret.png";
        const QByteArray drawing = "<?xml-stylesheet href='style.css'?><svg viewBox='0 0 9 9'>"
                                   "<image xlink:href='face.png'/><image xlink:href='" +
                                   away + "'/><image href='../../../.." + away + "'/></svg>";
        mod.part(luaValveScript, luaValveKeys)
            .file("art/face.png", png)
            .file("art/part.svg", drawing);
        const QByteArray svg = mod.load()->partType("test:part").drawing->sprites.value("part");
        QCOMPARE(svg.count("href"), 1);
        QVERIFY(svg.contains("xlink:href=\"data:image/png;base64," + png.toBase64()));
    }
};

HARDSTART_TEST(ModsTest)
#include "mods_test.moc"
