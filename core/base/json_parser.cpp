#include "core/base/json_parser.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/names.h"

#include <QJsonArray>
#include <QJsonObject>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <vector>

namespace hardstart {
namespace {

struct JsonParserText {
    Q_DECLARE_TR_FUNCTIONS(JsonParser)
};

struct LongList {
    QLatin1String key;
    qsizetype most = 0;
};

/// The lists that may be longer than `limits::listItems`.
constexpr std::array<LongList, 7> longLists{{{QLatin1String("parts"), limits::parts},
                                             {QLatin1String("pipes"), limits::pipes},
                                             {QLatin1String("path"), limits::pathCorners},
                                             {QLatin1String("hull"), limits::hullTiles},
                                             {QLatin1String("script"), limits::scriptLength},
                                             {QLatin1String("lines"), limits::pathCorners},
                                             {QLatin1String("runs"), limits::pathCorners}}};

qsizetype mostItems(const QString &key)
{
    for (const LongList &list : longLists) {
        if (QStringView(key).trimmed().compare(list.key, Qt::CaseInsensitive) == 0)
            return list.most;
    }
    return limits::listItems;
}

/// What people who write JSON by hand most often get wrong. `at` is the character that the parser
/// stopped on.
QString likelyCause(const QString &before, QChar at, bool isInText)
{
    if (at.isNull())
        return JsonParserText::tr("the file ends too soon");
    if (isInText && at == '\n')
        return JsonParserText::tr(
            R"(a text runs past the end of its line; end it with a straight ", or write \n)");
    if (isInText)
        return JsonParserText::tr(
            R"(in a text, write \\ for a backslash, \" for a quote and \t for a tab)");
    if (QStringView(u"“”„‘’«»'").contains(at))
        return JsonParserText::tr(R"(%1 is the wrong kind of quote; use a straight ")").arg(at);
    if ((at == ']' || at == '}') && before.trimmed().endsWith(','))
        return JsonParserText::tr("remove the comma before %1").arg(at);
    if (at.isLetter())
        return JsonParserText::tr("a word, or a number with a unit, goes in quotes");
    if (at == '#')
        return JsonParserText::tr("a comment begins with //");
    if (at.isSpace() && at.unicode() > 127)
        return JsonParserText::tr("there is a special space here; type a plain one");
    return JsonParserText::tr(
        "a comma, a colon, a bracket or a pair of quotes is missing or out of place");
}

/// Builds Qt's tree from the parser's events, within the limits.
class Builder : public nlohmann::json::json_sax_t
{
public:
    explicit Builder(const QByteArray &json) : m_json(json) {}

    QJsonValue result() const { return m_open.front().items.first(); }

    bool null() override { return addPlain({}); }
    bool boolean(bool flag) override { return addPlain(flag); }
    bool number_integer(number_integer_t number) override { return addPlain(qint64{number}); }
    bool number_unsigned(number_unsigned_t number) override
    {
        return addPlain(static_cast<double>(number));
    }
    bool number_float(number_float_t number, const string_t & /*text*/) override
    {
        return addPlain(number);
    }
    bool binary(binary_t & /*bytes*/) override { return false; }
    bool string(string_t &utf8) override
    {
        const Level &level = m_open.back();
        count();
        return add(checked(utf8, level.isList ? level.name : level.key, m_open.size()));
    }

    bool start_object(size_t /*size*/) override { return open(false); }
    bool start_array(size_t /*size*/) override { return open(true); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }
    bool key(string_t &utf8) override
    {
        Level &level = m_open.back();
        level.key = checked(utf8, {}, m_open.size() - 1);
        if (level.members.contains(level.key))
            fail(m_open.size() - 1,
                 JsonParserText::tr("%1 is given twice").arg(inQuotes(level.key)));
        return true;
    }

    bool parse_error(size_t bytesRead, const std::string &token,
                     const nlohmann::json::exception &error) override
    {
        constexpr int overflow = 406;
        const qsizetype offset =
            std::clamp<qsizetype>(static_cast<qsizetype>(bytesRead) - 1, 0, m_json.size());
        const QByteArray line = m_json.left(offset).mid(m_json.left(offset).lastIndexOf('\n') + 1);
        const QString before = QString::fromUtf8(m_json.left(offset).right(200));
        const QString after = QString::fromUtf8(m_json.mid(offset, 16));
        const QChar at = after.isEmpty() ? QChar() : after.front();
        const bool isInText =
            std::string_view(error.what()).find("invalid string") != std::string_view::npos;
        const QString cause =
            error.id == overflow
                ? JsonParserText::tr("%1 is too large").arg(inQuotes(QString::fromStdString(token)))
                : likelyCause(before, at, isInText);
        throw InputError(JsonParserText::tr("line %1, column %2: not valid JSON: %3, near %4")
                             .arg(m_json.left(offset).count('\n') + 1)
                             .arg(QString::fromUtf8(line).size() + 1)
                             .arg(cause, inQuotes((before.right(16) + after).simplified())));
    }

private:
    /// A list or an object that is being read.
    struct Level {
        bool isList = true;
        QString name; ///< the key that it stands under
        qsizetype most = limits::listItems;
        bool isPath = false;
        QString key; ///< of an object's latest member
        QJsonArray items;
        QJsonObject members;
    };

    QString checked(const std::string &utf8, const QString &key, size_t levels) const
    {
        QString text = QString::fromStdString(utf8);
        if (text.size() > limits::textLength) {
            const qsizetype most =
                sameName(key, u"script") ? limits::scriptLength : limits::textLength;
            if (text.size() > most)
                fail(levels,
                     JsonParserText::tr("is longer than the limit of %1 characters").arg(most));
        }
        return text;
    }

    /// Call as each value begins.
    void count()
    {
        const Level &level = m_open.back();
        if (level.items.size() + level.members.size() >= level.most)
            fail(m_open.size() - 1,
                 JsonParserText::tr("has too many items; the limit is %1").arg(level.most));
        if (level.isPath && ++m_pathCorners > limits::pathCorners)
            fail(
                m_open.size() - 1,
                JsonParserText::tr("the pipes have more than %1 corners").arg(limits::pathCorners));
    }

    bool addPlain(const QJsonValue &value)
    {
        count();
        return add(value);
    }

    bool add(const QJsonValue &value)
    {
        const bool isPlain = !value.isArray() && !value.isObject();
        if (isPlain && ++m_values > limits::values)
            fail(0, JsonParserText::tr("has more than %1 values").arg(limits::values));
        Level &level = m_open.back();
        if (level.isList)
            level.items.append(value);
        else
            level.members.insert(level.key, value);
        return true;
    }

    bool open(bool isList)
    {
        count();
        if (++m_listsAndObjects > limits::listsAndObjects)
            fail(0, JsonParserText::tr("has more than %1 lists and objects")
                        .arg(limits::listsAndObjects));
        if (std::ssize(m_open) > limits::nesting)
            fail(0, JsonParserText::tr("has lists and objects nested more than %1 deep")
                        .arg(limits::nesting));
        const QString name = m_open.back().key;
        if (sameName(name, u"pipes"))
            m_pathCorners = 0;
        m_open.push_back({isList, name, isList ? mostItems(name) : limits::listItems,
                          isList && sameName(name, u"path")});
        return true;
    }

    bool close()
    {
        const Level level = std::move(m_open.back());
        m_open.pop_back();
        return add(level.isList ? QJsonValue(level.items) : level.members);
    }

    /// The place is that of the latest item in each of so many levels.
    [[noreturn]] void fail(size_t levels, const QString &cause) const
    {
        QString place;
        for (size_t depth = 1; depth < levels; ++depth) {
            const Level &level = m_open[depth];
            if (level.isList)
                place += QString("[%1]").arg(level.items.size());
            else if (!level.key.isEmpty())
                place += (place.isEmpty() ? "" : ".") + inQuotes(level.key).sliced(1).chopped(1);
        }
        throw place.isEmpty() ? InputError(cause) : InputError(cause).within(place);
    }

    const QByteArray &m_json;
    std::vector<Level> m_open{Level()}; ///< the first stands for the file
    qsizetype m_listsAndObjects = 0;
    qsizetype m_values = 0;
    qsizetype m_pathCorners = 0; ///< of the ship that is being read
};

} // namespace

QJsonValue parseJson(const QByteArray &bytes)
{
    const QByteArray json = decodeText(bytes).toUtf8();
    if (QByteArrayView(json).trimmed().isEmpty())
        throw InputError(JsonParserText::tr("the file is empty"));
    Builder builder(json);
    constexpr bool wholeText = true;
    constexpr bool hasComments = true;
    nlohmann::json::sax_parse(json.begin(), json.end(), &builder,
                              nlohmann::json::input_format_t::json, wholeText, hasComments);
    return builder.result();
}

} // namespace hardstart
