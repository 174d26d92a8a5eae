#include "core/storage/json_survey.h"

#include "core/storage/limits.h"
#include "core/units/names.h"

#include <QCoreApplication>

#include <algorithm>
#include <array>
#include <span>
#include <string_view>
#include <vector>

namespace hardstart {
namespace {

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

bool isKey(QByteArrayView stated, QLatin1String key)
{
    return QLatin1String(stated.trimmed()).compare(key, Qt::CaseInsensitive) == 0;
}

qsizetype mostItems(QByteArrayView key)
{
    for (const LongList &list : longLists) {
        if (isKey(key, list.key))
            return list.most;
    }
    return limits::listItems;
}

class Survey
{
    Q_DECLARE_TR_FUNCTIONS(Survey)

public:
    void read(QByteArrayView json)
    {
        for (qsizetype at = 0; at < json.size(); ++at) {
            switch (json[at]) {
            case '"':
                at = readText(json, at + 1);
                break;
            case ':':
                beginMember();
                break;
            case ',':
                nextItem();
                break;
            case '[':
            case '{':
                open(json[at] == '[');
                break;
            case ']':
            case '}':
                close();
                break;
            default:
                break;
            }
        }
    }

private:
    /// A list or an object that is being read.
    struct Level {
        bool isList = false;
        QByteArrayView name; ///< the key that it stands under
        QByteArrayView key;  ///< of an object's latest member
        qsizetype index = 0; ///< of its latest item or member
        size_t firstKey = 0; ///< its place in `m_keys`
    };

    /// Gives where the text ends. An escape counts as one character, so none is counted twice.
    qsizetype readText(QByteArrayView json, qsizetype start)
    {
        qsizetype at = start;
        qsizetype characters = 0;
        for (; at < json.size() && json[at] != '"'; ++at) {
            const bool continuesCharacter = (json[at] & 0xc0) == 0x80;
            characters += continuesCharacter ? 0 : 1;
            if (json[at] == '\\' && at + 1 < json.size())
                at += json[at + 1] == 'u' ? 5 : 1;
        }
        at = std::min(at, json.size());
        m_lastText = json.sliced(start, at - start);
        if (characters > limits::textLength && at < json.size()) {
            const Level &level = m_open.back();
            const bool isScript =
                isKey(level.isList ? level.name : level.key, QLatin1String("script"));
            const qsizetype most = isScript ? limits::scriptLength : limits::textLength;
            if (characters > most)
                fail(m_open.size(), tr("is longer than the limit of %1 characters").arg(most));
        }
        return at;
    }

    void open(bool isList)
    {
        if (++m_listsAndObjects > limits::listsAndObjects)
            fail(0, tr("has more than %1 lists and objects").arg(limits::listsAndObjects));
        if (std::ssize(m_open) > limits::nesting)
            fail(0, tr("has lists and objects nested more than %1 deep").arg(limits::nesting));
        const QByteArrayView name = m_open.back().key;
        m_open.push_back({.isList = isList, .name = name, .firstKey = m_keys.size()});
        if (isKey(name, QLatin1String("pipes")))
            m_pathCorners = 0;
        countCorner();
    }

    void beginMember()
    {
        Level &level = m_open.back();
        if (level.isList || m_open.size() == 1 || !level.key.isNull())
            return;
        level.key = m_lastText;
        m_keys.emplace_back(level.key.data(), level.key.size());
    }

    void close()
    {
        if (m_open.size() == 1)
            return;
        const std::span keys = std::span(m_keys).subspan(m_open.back().firstKey);
        std::ranges::sort(keys);
        if (const auto twin = std::ranges::adjacent_find(keys);
            twin != keys.end() && !twin->empty())
            fail(m_open.size() - 1,
                 tr("%1 is given twice").arg(inQuotes(QString::fromUtf8(*twin))));
        m_keys.resize(m_open.back().firstKey);
        m_open.pop_back();
    }

    void nextItem()
    {
        if (++m_commas >= limits::values)
            fail(0, tr("has more than %1 values").arg(limits::values));
        Level &level = m_open.back();
        level.key = {};
        if (++level.index >= limits::listItems && m_open.size() > 1) {
            const qsizetype most = level.isList ? mostItems(level.name) : limits::listItems;
            if (level.index >= most)
                fail(m_open.size() - 1, tr("has too many items; the limit is %1").arg(most));
        }
        countCorner();
    }

    void countCorner()
    {
        if (isKey(m_open.back().name, QLatin1String("path")) &&
            ++m_pathCorners > limits::pathCorners)
            fail(m_open.size() - 1,
                 tr("the pipes have more than %1 corners").arg(limits::pathCorners));
    }

    /// The place is that of the latest item in each of so many levels.
    [[noreturn]] void fail(size_t levels, const QString &cause) const
    {
        constexpr qsizetype longestKey = 60;
        QString place;
        for (size_t depth = 1; depth < levels; ++depth) {
            const Level &level = m_open[depth];
            const QByteArrayView key = level.key.first(std::min(level.key.size(), longestKey));
            if (level.isList)
                place += QString("[%1]").arg(level.index);
            else if (!key.isEmpty())
                place += (place.isEmpty() ? "" : ".") + QString::fromUtf8(key);
        }
        throw place.isEmpty() ? InputError(cause) : InputError(cause).within(place);
    }

    std::vector<Level> m_open{Level()};   ///< the first stands for the file
    std::vector<std::string_view> m_keys; ///< of all the open objects
    QByteArrayView m_lastText;
    qsizetype m_listsAndObjects = 0;
    qsizetype m_commas = 0;
    qsizetype m_pathCorners = 0; ///< of the ship that is being read
};

} // namespace

void surveyJson(QByteArrayView json)
{
    Survey().read(json);
}

} // namespace hardstart
