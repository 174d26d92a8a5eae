#include "core/storage/json_survey.h"
#include "core/storage/limits.h"
#include "tests/support/refusal.h"
#include "tests/support/registry.h"

using namespace hardstart;
using namespace hardstart::testing;

class JsonSurveyTest : public QObject
{
    Q_OBJECT

    static QByteArray listOf(qsizetype count)
    {
        return '[' + QByteArray("0,").repeated(count - 1) + "0]";
    }

    static QString refusal(const QByteArray &json)
    {
        return refusalOf([&] { surveyJson(json); });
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
        VERIFY_MENTIONS(refusal('{' + QByteArray(R"("parts": 0,)").repeated(limits::listItems)),
                        "limit is 10000");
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

    void nestingAndTotalsHaveLimits()
    {
        QCOMPARE(refusal(QByteArray(limits::nesting, '[')), "");
        VERIFY_MENTIONS(refusal(QByteArray(limits::nesting + 1, '[')), "nested more than 64");
        VERIFY_MENTIONS(refusal(QByteArray("[]").repeated(limits::listsAndObjects + 1)),
                        "more than 2000000 lists");
    }

    void aRepeatedKeyIsRefused()
    {
        QCOMPARE(refusal(R"({"a": {"a": 1, "b": "a"}, "b": [{"a": 1}, {"a": 1}]})"), "");
        QCOMPARE(refusal(R"({"parts": [{"id": 1, "at": {"id": 2}, "id": 3}]})"),
                 R"(parts[0]: "id" is given twice)");
    }

    void faultsOfSyntaxAreLeftToTheParser()
    {
        for (const char *json : {"]]}}", "{\"a\\", "[\"b\\", "[\"\\u12", "\"", ":,:"})
            QCOMPARE(refusal(json), "");
        QCOMPARE(refusal(R"({"a": )" + QByteArray("\"b\\")), "");
    }
};

HARDSTART_TEST(JsonSurveyTest)
#include "json_survey_test.moc"
