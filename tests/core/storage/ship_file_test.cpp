#include "core/base/files.h"
#include "core/base/limits.h"
#include "tests/support/refusal.h"
#include "tests/support/registry.h"
#include "tests/support/sample_files.h"

#include <QTemporaryDir>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#include <sys/stat.h>
#endif

using namespace hardstart;
using namespace hardstart::testing;

namespace {

ShipDesign designIn(const QByteArray &json)
{
    return parsed(json).player().design();
}

QByteArray shipOf(const QByteArray &keys)
{
    return R"({"format": "hardstart-ship", "version": 1, )" + keys + '}';
}

} // namespace

class ShipFileTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;
    std::shared_ptr<const Catalogue> m_catalogue = parsed(puffText()).catalogue;

    GameState load(const QString &path) { return loadShip(path, m_catalogue, Surroundings::Space); }

private slots:
    void readsPartsAndRoutesPipes()
    {
        const ShipDesign design = designIn(puffText());
        const PartDesign &bottle = design.parts[0];
        QCOMPARE(design.name, "Puff");
        QCOMPARE(bottle.placement.at, (Tile{0, 4}));
        QCOMPARE(bottle.tuning[bottle.type->tunableIndex(u"pressure_pa")], 2e6);
        QCOMPARE(design.parts[1].tags, QStringList{"main"});
        QCOMPARE(design.pipes[0].path.front(), bottle.portCorner(bottle.type->portIndex(u"gas")));
        QVERIFY(design.pipes[0].path.size() > 2);
    }

    void aRouteKeepsOffCornersThatLaterPipesState()
    {
        const ShipDesign design = designIn(shipOf(
            R"("pipes": [{"path": [[0, 0, 0], [0, 4, 0]]}, {"path": [[0, 2, 0], [0, 2, 3]]}])"));
        QCOMPARE(std::ranges::count(design.pipes[0].path, Corner({0, 2}, 0)), 0);
    }

    void everythingInADesignSurvivesSaving()
    {
        const QByteArray json = shipOf(
            R"("name": "<b>x</b>\n=1+1", "description": "Größe", )"
            R"("surroundings": "space", "hull": [[7, -7]], )"
            R"("parts": [{"id": "a b.c", "type": "valve", "at": [-3, 1], "turn": -1, "mirrored": true}], )"
            R"("pipes": [{"path": ["a b.c.inlet", [5, 5, 5]], "kind": "braided", "bore_m": "3 cm", )"
            R"("roughness_m": 0, "rating_pa": 4e6, )"
            R"("contents": {"liquid": "water", "temperature_k": 300}}, {"path": [[9, 9, 1]]}], )"
            R"("start_sequence": [{"wait_s": 0.1, "set": "a b.c.opening", "to": "50 %", "ramp_s": 2}], )"
            R"("stop_sequence": [{"when": {"reading": "a b.c.inlet_pressure_pa", "below": "1 bar"}, )"
            R"("set": "a b.c.opening", "to": 0}])");
        const ShipDesign design = designIn(json);
        QCOMPARE(design.parts[0].placement, (Placement{{-3, 1}, 5, true}));
        QCOMPARE(design.pipes[0].bore, 0.03);
        QCOMPARE(design.startSequence[0].value, 0.5);
        QCOMPARE(design.stopSequence[0].condition.value_or(SequenceStep::Condition{}).threshold,
                 1e5);

        const QByteArray saved = writeShip(parsed(json));
        QVERIFY(designIn(saved) == design);
        QCOMPARE(parsed(saved).surroundings, Surroundings::Space);
        QVERIFY(!saved.contains("\"state\""));
    }

    void everyTypeOfPartSurvivesSaving()
    {
        for (const PartType &type : m_catalogue->partTypes) {
            ShipDesign design;
            design.parts.push_back(design.newPart(type, {{1, 2}, 3}));
            const GameState game = GameState::withShip(m_catalogue, design, Surroundings::Space);
            QVERIFY2(designIn(writeShip(game)) == design, qPrintable(type.name));
            const GameState later = afterTicks(game, 3);
            QCOMPARE(writeShip(parsed(writeShip(later))), writeShip(later));
        }
    }

    void ordinaryVariantsAreTheSameShip()
    {
        const QByteArray expected = writeShip(parsed(puffText()));
        const QByteArrayList variants{"\xEF\xBB\xBF" + puffText(),
                                      puffText().replace("\n", "\r\n"),
                                      puffText("\"tank\"", "\" Tank \""),
                                      puffText("nitrogen", "NITROGEN "),
                                      puffText("\"volume_m3\"", "\"Volume_M3 \""),
                                      puffText("tap.inlet", "Tap . Inlet"),
                                      puffText("2e6", "\"20 bar\""),
                                      puffText("2e6", "\"2,0 MPa\""),
                                      puffText("\"turn\": 0", "\"turn\": null")};
        for (const QByteArray &variant : variants)
            QCOMPARE(writeShip(parsed(variant)), expected);
    }

    void aValueTypedInGermanOpensTheSameInEnglish()
    {
        const auto restore = qScopeGuard([before = QLocale()] { QLocale::setDefault(before); });
        QLocale::setDefault(QLocale::German);
        ShipDesign design = designIn(puffText());
        const int pressure = design.parts[0].type->tunableIndex(u"pressure_pa");
        design.parts[0].tuning[pressure] =
            design.parts[0].type->tunables[pressure].parse("2,5 bar");
        const QByteArray saved = writeShip(GameState::withShip(m_catalogue, design, {}));
        QCOMPARE(designIn(puffText("2e6", "\"2.500 bar\"")).parts[0].tuning[pressure], 2.5e5);
        QLocale::setDefault(QLocale::English);
        QCOMPARE(designIn(saved).parts[0].tuning[pressure], 2.5e5);
    }

    void faultsAreNamedWithTheirPlace_data()
    {
        QTest::addColumn<QByteArray>("json");
        QTest::addColumn<QStringList>("words");
        const auto row = [](const char *name, const QByteArray &json, const QStringList &words) {
            QTest::newRow(name) << json << words;
        };
        row("empty", " \n", {"empty"});
        row("comment", "# my ship\n" + puffText(), {"line 1", "not valid JSON", "# my ship"});
        row("syntax", puffText("[0, 2],", "[0, 2]"), {"line 6", "not valid JSON"});
        row("foreign", R"({"name": "package"})", {"not a Hardstart ship"});
        row("a list", "[1]", {"not a Hardstart ship"});
        row("other format", puffText("-ship", "-lesson"), {"format", "hardstart-lesson"});
        row("newer", puffText("\"version\": 1", R"("version": 3, "warp": 9)"),
            {"version 3", "newer"});
        row("key", puffText("\"pipes\"", "\"pips\""), {"\"pips\"", "\"pipes\"?"});
        row("key twice", puffWith(R"("Name": "x")"), {"\"name\" is given twice"});
        row("tunable", puffText("opening", "opning"),
            {R"(parts[1] ("tap").tuning)", "\"opening\"?"});
        row("type", puffText("\"valve\"", "\"vlave\""), {"(\"tap\").type", "\"valve\"?"});
        row("fluid", puffText("nitrogen", "nitrogn"), {"contents.gas", "\"nitrogen\"?"});
        row("port", puffText("tap.inlet", "tap.inlt"), {"pipes[0].path[1]", "\"inlet\"?"});
        row("part", puffText("jet.inlet", "jett.inlet"), {"pipes[1].path[1]", "\"jet\"?"});
        row("wrong group", puffText("\"volume_m3\"", "\"fill\""), {"tuning.fill", "\"contents\""});
        row("range", puffText("\"opening\": 1", "\"opening\": 7"),
            {R"(("tap").tuning.opening)", "7"});
        row("bore", puffText("0.02", "-3"), {"pipes[0].bore_m", "-3"});
        row("unit", puffText("2e6", "\"2 kg\""), {"pressure_pa", "\"kg\""});
        row("two numbers", puffText("2e6", "\"2,000 bar\""), {"pressure_pa", "2000 or 2.000"});
        row("kind of value", puffText("0.004", "[1]"), {"throat_m", "a number"});
        row("missing", puffText(R"("type": "tank",)", ""), {"(\"bottle\").type", "missing"});
        row("same id", puffText("\"jet\"", "\"tap\""), {"parts[2]", "two parts", "\"tap\""});
        row("overlap", puffText("[0, 2]", "[0, 4]"), {"parts[1]", "overlaps \"bottle\""});
        row("half a tile", puffText("[0, 2]", "[0, 2.5]"), {"at[1]", "whole number"});
        row("far away", puffText("[0, 2]", "[1e12, 2]"), {"at[0]", "2000"});
        row("corner", puffText("\"tap.inlet\"", "[0, 2, 6]"), {"path[1][2]", "0 to 5"});
        row("no path", shipOf(R"("pipes": [{"path": []}])"), {"pipes[0].path"});
        row("shaft", puffWith(R"("shafts": [["ghost"]])"), {"shafts[0][0]", "\"ghost\""});
        row("no shaft", puffWith(R"("shafts": [["tap"]])"), {"shafts[0][0]", "no shaft"});
        row("step", puffWith(R"("start_sequence": [{"set": "tap.open", "to": 1}])"),
            {"start_sequence[0].set", "\"opening\"?"});
        row("condition",
            puffWith(R"("stop_sequence": [{"set": "tap.opening", "to": 1, )"
                     R"("when": {"reading": "jet.thrust_n"}}])"),
            {"stop_sequence[0].when", "above"});
        row("no route",
            shipOf(
                R"("pipes": [{"path": [[0, 0, 0], [9, 0, 0]]}, {"path": [[0, 0, 1], )"
                R"([0, 0, 2], [0, 0, 3], [0, 0, 4], [0, 0, 5], [1, -1, 4], [1, -1, 5], [1, -1, 0], )"
                R"([1, -1, 1], [1, 0, 0], [1, 0, 1], [1, 0, 2]]}])"),
            {"pipes[0]", "no free route"});
        row("underground", puffWith(R"("launch": {"planet": "moon", "altitude_m": -1e6})"),
            {"launch.altitude_m", "out of range"});
        row("nesting", QByteArray(5000, '[') + QByteArray(5000, ']'), {"nested"});
        row("many values", '[' + ('[' + QByteArray("0,").repeated(9999) + "0],").repeated(401),
            {"more than 4000000 values"});
        row("pipes too long to be worth routing",
            shipOf("\"pipes\": [" +
                   QByteArray(R"({"path": [[-2000, 0, 0], [2000, 0, 0]]},)").repeated(200) + "0]"),
            {"pipes[144]", "more than 500000 corners"}); // each spans 3,464 m
        row("many lists", '[' + ('[' + QByteArray("[],").repeated(9999) + "[]],").repeated(200),
            {"more than 2000000 lists"});
        row("many parts",
            shipOf("\"parts\": [" + QByteArray("{},").repeated(limits::parts) + "{}]"),
            {"parts", "limit is 20000"});
        row("many pipes", shipOf("\"pipes\": [" + QByteArray("0,").repeated(limits::pipes) + "0]"),
            {"pipes", "limit is 200000"});
    }

    void faultsAreNamedWithTheirPlace()
    {
        QFETCH(const QByteArray, json);
        QFETCH(const QStringList, words);
        for (const QString &word : words)
            VERIFY_REFUSED(parsed(json), word);
    }

    void aFileCutShortAnywhereIsRefused()
    {
        const QByteArray whole = puffText().trimmed();
        for (qsizetype size = 1; size < whole.size(); ++size)
            VERIFY_REFUSED(parsed(whole.left(size)), "not valid JSON");
    }

    void errorsNameTheFile()
    {
        const QString path = m_folder.filePath("größe 船.json");
        VERIFY_REFUSED(load(path), path + ": cannot be read");
        writeFile(path, puffText());
        QCOMPARE(load(path).player().design().name, "Puff");
        QVERIFY(QFile::resize(path, 40));
        VERIFY_REFUSED(load(path), path + ": line 2");
        QVERIFY(QFile::resize(path, (limits::fileMegabytes << 20) + 1));
        VERIFY_REFUSED(load(path), "larger than the limit");
    }

    void aSaveThatFailsOrIsCutOffLeavesTheOldFile()
    {
        const QString path = m_folder.filePath("kept.json");
        saveShip(path, parsed(puffText()));
        const QByteArray before = readFile(path);
        {
            AtomicFile unfinished(path);
            unfinished.write(QByteArray(100'000, 'x'));
            QCOMPARE(readFile(path), before);
        }
        VERIFY_REFUSED(saveShip(path + "/below.json", parsed(puffText())), "cannot be written");
        VERIFY_REFUSED(saveShip(m_folder.path(), parsed(puffText())), m_folder.path());
        QCOMPARE(readFile(path), before);
    }

#ifdef Q_OS_UNIX
    void aDiskThatFillsIsNamedAsTheCause()
    {
        const QString path = m_folder.filePath("full.json");
        writeFile(path, "old");
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tight{100, usual.rlim_max};
        const auto handler = std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tight);
        const QString refusal = refusalOf([&] { writeFile(path, QByteArray(1000, 'x')); });
        setrlimit(RLIMIT_FSIZE, &usual);
        QVERIFY(std::signal(SIGXFSZ, handler) != SIG_ERR);
        VERIFY_MENTIONS(refusal, "cannot be written: " + qt_error_string(EFBIG));
        QCOMPARE(readFile(path), "old");
    }

    void aNamedPipeIsWrittenToAndNotReplaced()
    {
        const QString path = m_folder.filePath("pipe");
        QCOMPARE(mkfifo(QFile::encodeName(path).constData(), 0600), 0);
        QFile reader(path);
        QVERIFY(reader.open(QIODevice::ReadWrite | QIODevice::Unbuffered)); // so as not to wait
        writeFile(path, "words");
        QVERIFY(!QFileInfo(path).isFile());
        QCOMPARE(reader.read(5), "words");
    }
#endif

    void examplesAreFoundByName()
    {
        QVERIFY(!examples().empty());
        for (const Example &example : examples()) {
            QVERIFY(!example.name.isEmpty() && !example.description.isEmpty());
            QCOMPARE(findShip(QFileInfo(example.path).baseName().toUpper()), example.path);
        }
        VERIFY_REFUSED(findShip("cold-gaz"), "\"cold-gas\"?");
    }

    void whatCouldNotBeOpenedCannotBeBuilt()
    {
        const GameState puff = parsed(puffText());
        const auto build = [&](const std::function<void(ShipDesign &)> &change) {
            ShipDesign design = puff.player().design();
            change(design);
            parsed(writeShip(GameState::withShip(puff.catalogue, design, puff.surroundings)));
        };
        VERIFY_REFUSED(build([](ShipDesign &design) { design.stopSequence = {{.wait = 2e9}}; }),
                       "times cannot be over");
        VERIFY_REFUSED(build([](ShipDesign &design) { design.notes[{}].fill('x', 10'001); }),
                       "at most 10000 characters");
        VERIFY_REFUSED(build([](ShipDesign &design) { design.startSequence.resize(10'001); }),
                       "at most 10000 notes, shafts or steps");
        QCOMPARE(refusalOf([&] {
                     build([](ShipDesign &design) { design.notes[{}].fill(u'船', 10'000); });
                 }),
                 "");
    }
};

HARDSTART_TEST(ShipFileTest)
#include "ship_file_test.moc"
