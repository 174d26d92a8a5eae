#include "core/base/names.h"

#include <QCoreApplication>

#include <QRegularExpression>
#include <algorithm>
#include <numeric>
#include <vector>

namespace hardstart {
namespace {

constexpr qsizetype longestQuoted = 60;
constexpr qsizetype mostListed = 24;

/// Letters to add, drop, change or swap to make one word the other.
qsizetype editDistance(QStringView a, QStringView b)
{
    std::vector<qsizetype> twoUp(b.size() + 1);
    std::vector<qsizetype> up(b.size() + 1);
    std::vector<qsizetype> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (qsizetype i = 1; i <= a.size(); ++i) {
        twoUp.swap(up);
        up.swap(row);
        row[0] = i;
        for (qsizetype j = 1; j <= b.size(); ++j) {
            const int change = a[i - 1] == b[j - 1] ? 0 : 1;
            row[j] = std::min({up[j] + 1, row[j - 1] + 1, up[j - 1] + change});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = std::min(row[j], twoUp[j - 2] + 1);
        }
    }
    return row.back();
}

QString withoutControls(QString text)
{
    for (QChar &character : text) {
        if (character.category() == QChar::Other_Control)
            character = ' ';
    }
    return text;
}

} // namespace

QString nearestName(const QString &name, const QStringList &known)
{
    const QString typed = name.trimmed().left(longestQuoted).toCaseFolded();
    QString nearest;
    qsizetype least = std::max<qsizetype>(2, typed.size() / 3) + 1;
    for (const QString &candidate : known) {
        const QString folded = candidate.left(longestQuoted).toCaseFolded();
        // A name that only lacks its ending, such as "bore" for "bore_m", is near at any length.
        const bool begins = typed.size() >= 3 && folded.startsWith(typed);
        const qsizetype distance = std::min(editDistance(typed, folded), begins ? 2 : least);
        if (distance < least) {
            least = distance;
            nearest = candidate;
        }
    }
    return nearest;
}

bool sameName(QStringView a, QStringView b)
{
    return a.trimmed().compare(b.trimmed(), Qt::CaseInsensitive) == 0;
}

bool sameLetters(const QString &a, const QString &b)
{
    const auto letters = [](const QString &text) {
        return text.normalized(QString::NormalizationForm_KC).removeIf([](QChar character) {
            return !character.isLetterOrNumber();
        });
    };
    return sameName(letters(a), letters(b));
}

int indexOfName(QStringView name, const QStringList &known)
{
    const auto found = std::ranges::find_if(
        known, [name](const QString &candidate) { return sameName(name, candidate); });
    return found == known.end() ? -1 : static_cast<int>(found - known.begin());
}

QString modOf(const QString &name)
{
    return name.left(std::max<qsizetype>(name.lastIndexOf(':'), 0));
}

QString shortName(const QString &name)
{
    return name.section(':', -1);
}

QString plainName(QString id)
{
    static const QRegularExpression serialNumber("-\\d+[a-z]?$");
    return id.remove(serialNumber).replace('-', ' ');
}

QString inQuotes(const QString &text)
{
    QString shown = text.size() > longestQuoted ? text.left(longestQuoted) + u'…' : text;
    return '"' + withoutControls(shown.replace('\n', "\\n").replace('\r', "\\r")) + '"';
}

QString oneLine(QString text)
{
    return withoutControls(std::move(text)).simplified();
}

InputError unknownName(const QString &what, const QString &name, const QStringList &known)
{
    if (const QString nearest = nearestName(name, known); !nearest.isEmpty()) {
        return InputError(QCoreApplication::translate("Names", "unknown %1 %2; did you mean %3?")
                              .arg(what, inQuotes(name), inQuotes(nearest)));
    }
    if (!known.isEmpty() && known.size() <= mostListed) {
        return InputError(QCoreApplication::translate("Names", "unknown %1 %2; use one of: %3")
                              .arg(what, inQuotes(name), known.join(", ")));
    }
    return InputError(
        QCoreApplication::translate("Names", "unknown %1 %2").arg(what, inQuotes(name)));
}

} // namespace hardstart
