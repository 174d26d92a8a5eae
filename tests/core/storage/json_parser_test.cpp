#include "core/base/json_parser.h"
#include "core/base/limits.h"
#include "tests/support/refusal.h"
#include "tests/support/registry.h"

#include <QJsonObject>
#include <QStringEncoder>

using namespace hardstart;
using namespace hardstart::testing;

class JsonParserTest : public QObject
{
    Q_OBJECT

    static QByteArray listOf(qsizetype count)
    {
        return '[' + QByteArray("0,").repeated(count - 1) + "0]";
    }

    static QString refusal(const QByteArray &json)
    {
        return refusalOf([&] { parseJson(json); });
    }

private slots:
    void eachListIsRefusedJustPastItsLimit()
    {
        const std::vector<std::pair<QByteArray, qsizetype>> lists{
            {"parts", limits::parts},         {" Pipes ", limits::pipes},
            {"hull", limits::hullTiles},      {"runs", limits::pathCorners},
            {"script", limits::scriptLength}, {"start_sequence", limits::listItems}};
        for (const auto &[key, most] : lists) {
            const QByteArray before = R"({"ships": [0, {"name": "a", )" + ('"' + key + "\": ");
            QCOMPARE(refusal(before + listOf(most) + "}]}"), "");
            QCOMPARE(refusal(before + listOf(most + 1) + "}]}"),
                     QString("ships[1].%1: has too many items; the limit is %2")
                         .arg(QString(key))
                         .arg(most));
        }
        QByteArray members = "{";
        for (int key = 0; key <= limits::listItems; ++key)
            members += '"' + QByteArray::number(key) + "\": 0,";
        VERIFY_MENTIONS(refusal(members), "limit is 10000");
    }

    void cornersAreCountedOverEachShipsPipes()
    {
        const QByteArray pipe = R"({"path": )" + listOf(limits::pathCorners / 2) + '}';
        const QByteArray ship = R"({"pipes": [)" + pipe + ',' + pipe;
        QCOMPARE(refusal('[' + ship + "]}," + ship + "]}]"), "");
        QCOMPARE(refusal(ship + R"(, {"path": [0]}]})"),
                 "pipes[2].path: the pipes have more than 500000 corners");
    }

    void textIsCountedInCharactersHoweverItIsSpelt()
    {
        for (const QByteArray letter : {"a", "ä", "船", "\\u00e4", "\\\"", "\\\\", "[", ","}) {
            const QByteArray before = R"({"name": )" + ('"' + letter.repeated(limits::textLength));
            QCOMPARE(refusal(before + "\"}"), "");
            QCOMPARE(refusal(before + letter + "\"}"),
                     "name: is longer than the limit of 10000 characters");
        }
        const QByteArray script = '"' + QByteArray(limits::scriptLength, 'x');
        QCOMPARE(refusal(R"({"script": )" + script + "\"}"), "");
        VERIFY_MENTIONS(refusal(R"({"script": [)" + script + "x\"]}"), "script[0]: is longer");
    }

    void nestingHasALimit()
    {
        QCOMPARE(refusal(QByteArray(limits::nesting, '[') + QByteArray(limits::nesting, ']')), "");
        VERIFY_MENTIONS(refusal(QByteArray(limits::nesting + 1, '[')), "nested more than 64");
    }

    void aRepeatedKeyIsRefused()
    {
        QCOMPARE(refusal(R"({"a": {"a": 1, "b": "a"}, "b": [{"a": 1}, {"a": 1}]})"), "");
        QCOMPARE(refusal(R"({"parts": [{"id": 1, "at": {"id": 2}, "id": 3}]})"),
                 R"(parts[0]: "id" is given twice)");
    }

    void aFaultOfSyntaxIsNamed_data()
    {
        QTest::addColumn<QByteArray>("line");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char *line, const char *cause) {
            QTest::newRow(line) << QByteArray(line) << QString(cause);
        };
        row(R"("a": [1, 2, ]})", "column 13: not valid JSON: remove the comma before ]");
        row(R"("a": 1,})", "remove the comma before }");
        row("“a”: 1}", "column 1: not valid JSON: “ is the wrong kind of quote");
        row(R"("a": 'b'})", "' is the wrong kind of quote");
        row("\"a\": \"b”,\n\"c\": 1}", "end it with a straight");
        row(R"("a": "C:\ships"})", "for a backslash");
        row(R"("a": 1 "b": 2})", "a comma");
        row(R"("a": 20 bar})", "goes in quotes");
        row(R"(# note)", "a comment begins with //");
        row("\"a\":\u00a01}", "special space");
        row(R"("a": 1e999})", "too large");
        row(R"("a": [1)", "ends too soon");
        row("\"a\": \"D\xfcse\"}", "not text in UTF-8");
    }
    void aFaultOfSyntaxIsNamed()
    {
        QFETCH(QByteArray, line);
        QFETCH(QString, cause);
        const QString message = refusal("{\r\n\"first\": 0,\r\n" + line);
        VERIFY_MENTIONS(message, "line 3");
        VERIFY_MENTIONS(message, cause);
    }

    void commentsAndEncodingsMakeNoDifference()
    {
        const QString text = "// about\n{\"name\": \"Düse // 船\", /* why */ \"size\": 0.1}\n";
        const QJsonValue wanted = QJsonObject{{"name", "Düse // 船"}, {"size", 0.1}};
        for (const auto encoding :
             {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            QStringEncoder encoder(encoding, QStringConverter::Flag::WriteBom);
            QCOMPARE(parseJson(encoder(text)), wanted);
        }
    }
};

HARDSTART_TEST(JsonParserTest)
#include "json_parser_test.moc"
