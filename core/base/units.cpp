#include "core/base/units.h"

#include "core/base/data_file.h"
#include "core/base/names.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <atomic>
#include <cmath>
#include <optional>
#include <set>
#include <vector>

namespace hardstart {
namespace {

struct Units {
    Q_DECLARE_TR_FUNCTIONS(Units)

public:
    std::vector<Unit> all;
    std::vector<Unit> shown; ///< smallest first
    std::vector<std::pair<QString, size_t>>
        symbols; ///< each plain spelling, and its place in `all`
};

constexpr size_t quantityCount = static_cast<size_t>(Quantity::Inertia) + 1;

/// So that "kg m^2" and "kg·m²" compare equal, as do "bar (g)" and "barg".
QString plainSymbol(const QString &symbol)
{
    static const QRegularExpression joiners(R"([\s^*·.()])");
    static const QRegularExpression inchMarks("[”“″]|''");
    return QString(symbol)
        .replace(inchMarks, "\"")
        .normalized(QString::NormalizationForm_KC)
        .remove(joiners);
}

/// The file lists the quantities in the order of their enum.
const Units &unitsOf(Quantity quantity)
{
    static const std::vector<Units> table = [] {
        std::vector<Units> read;
        for (const auto &entry : readDataFile(":/units.json")) {
            Units &units = read.emplace_back();
            for (const auto &each : entry.toObject()["units"].toArray()) {
                const QJsonObject data = each.toObject();
                const QStringList symbols = data["symbols"].toVariant().toStringList();
                for (const QString &symbol : symbols)
                    units.symbols.emplace_back(plainSymbol(symbol), units.all.size());
                units.all.push_back(
                    {symbols.front(), dataNumber(data, "scale"), data["offset"].toDouble()});
                if (data["shown"].toBool())
                    units.shown.push_back(units.all.back());
            }
        }
        return read;
    }();
    return table.at(static_cast<size_t>(quantity));
}

/// Case counts only where it tells two units apart, as with mN and MN.
const Unit &findUnit(const QString &symbol, Quantity quantity)
{
    const Units &units = unitsOf(quantity);
    const QString plain = plainSymbol(symbol);
    std::set<size_t> alike;
    for (const auto &[spelling, index] : units.symbols) {
        if (spelling == plain)
            return units.all[index];
        if (sameName(spelling, plain))
            alike.insert(index);
    }
    if (alike.size() == 1)
        return units.all[*alike.begin()];
    QStringList known;
    for (const Unit &unit : units.all) {
        if (!unit.symbol.isEmpty())
            known << unit.symbol;
    }
    throw InputError(Units::tr("the unit %1 does not fit; use one of: %2")
                         .arg(inQuotes(symbol), known.join(", ")));
}

/// Rewrites digits with points, commas and spaces so that a point is the only mark left.
/// Gives something that is no number when the marks make no sense.
QString withPlainMarks(const QString &digits, const QLocale &locale)
{
    static const QRegularExpression twoReadings(R"(^[1-9]\d{0,2}([.,])\d{3}$)");
    static const QRegularExpression oneMark(R"(^\d*[.,]?\d*$)");
    static const QRegularExpression grouped(
        R"(^([1-9]\d{0,2}([., '])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d*))?$)");

    const QRegularExpressionMatch unclear = twoReadings.match(digits);
    if (unclear.hasMatch() && unclear.captured(1) != locale.decimalPoint()) {
        const QString mark = unclear.captured(1);
        throw InputError(Units::tr("%1 could be two numbers; write %2 or %3")
                             .arg(inQuotes(digits), QString(digits).remove(mark),
                                  QString(digits).replace(mark, locale.decimalPoint())));
    }
    if (oneMark.match(digits).hasMatch())
        return QString(digits).replace(',', '.');
    const QRegularExpressionMatch groups = grouped.match(digits);
    return groups.captured(1).remove(groups.captured(2)) + '.' + groups.captured(3);
}

/// With ASCII digits and marks, and "1½" as "1 1/2".
QString withPlainDigits(const QString &text)
{
    QString plain;
    for (const QChar character : text) {
        if (character.decompositionTag() == QChar::Fraction)
            plain += ' ' + character.decomposition();
        else
            plain += character.isDigit() ? QChar('0' + character.digitValue()) : character;
    }
    return plain.simplified()
        .replace(u'−', '-')
        .replace(u'’', '\'')
        .replace(u'٫', '.')
        .replace(u'⁄', '/');
}

/// The number that a text begins with, if it does, and the rest.
std::pair<std::optional<double>, QString> splitNumber(const QString &plain, const QLocale &locale)
{
    static const QRegularExpression fraction(
        R"(^([+-]?) ?(?:(\d+)[ -]{1,2})?(\d+) ?/ ?(\d+) ?(\D.*)?$)");
    static const QRegularExpression decimal(
        R"(^([+-]?) ?([\d.,](?:[\d.,]|[' ](?=\d))*)([eE][+-]?\d+)? ?(.*)$)");
    if (const QRegularExpressionMatch match = fraction.match(plain); match.hasMatch()) {
        const double size = match.captured(2).toDouble() +
                            match.captured(3).toDouble() / match.captured(4).toDouble();
        if (!std::isfinite(size))
            return {};
        return {match.captured(1) == "-" ? -size : size, match.captured(5)};
    }
    const QRegularExpressionMatch match = decimal.match(plain);
    bool isNumber = false;
    const double number =
        (match.captured(1) + withPlainMarks(match.captured(2), locale) + match.captured(3))
            .toDouble(&isNumber);
    return {isNumber ? std::optional(number) : std::nullopt, match.captured(4)};
}

/// Null for whichever suits the value. Only wording depends on it, never the game's state.
std::atomic<const Unit *> &chosenUnit(Quantity quantity)
{
    static std::array<std::atomic<const Unit *>, quantityCount> chosen;
    return chosen.at(static_cast<size_t>(quantity));
}

} // namespace

Quantity quantityOfName(QStringView name)
{
    using enum Quantity;
    // A suffix comes before any shorter one that it ends with.
    static const std::vector<std::pair<QString, Quantity>> suffixes{
        {"_kg_m2", Inertia},  {"_n_m", Torque},    {"_m_s2", Acceleration}, {"_kg_s", MassFlow},
        {"_rad_s", SpinRate}, {"_m_s", Speed},     {"_w_k", Conductance},   {"_m", Length},
        {"_m2", Area},        {"_m3", Volume},     {"_kg", Mass},           {"_s", Time},
        {"_pa", Pressure},    {"_k", Temperature}, {"_n", Force},           {"_rad", Angle},
        {"_w", Power},        {"_j", Energy}};
    for (const auto &[suffix, quantity] : suffixes) {
        if (name.endsWith(suffix))
            return quantity;
    }
    return Number;
}

void setDisplayUnit(Quantity quantity, const QString &symbol)
{
    chosenUnit(quantity) = symbol.isEmpty() ? nullptr : &findUnit(symbol, quantity);
}

Unit displayUnit(double value, Quantity quantity)
{
    if (const Unit *chosen = chosenUnit(quantity))
        return *chosen;
    const std::vector<Unit> &units = unitsOf(quantity).shown;
    const double size = value == 0 || !std::isfinite(value) ? 1 : std::abs(value);
    const Unit *best = &units.front();
    for (const Unit &unit : units) {
        if (size >= unit.scale * 0.99995) // what rounds to 1000 is 1.000 of the next
            best = &unit;
    }
    return *best;
}

QString formatValue(double value, Quantity quantity, const QLocale &locale)
{
    return formatIn(value, displayUnit(value, quantity), locale);
}

QString formatIn(double value, const Unit &unit, const QLocale &locale)
{
    const double shown = (value - unit.offset) / unit.scale;

    QString number;
    const double magnitude = std::floor(std::log10(std::abs(shown) / 0.99995));
    if (shown == 0)
        number = "0";
    else if (magnitude >= -3 && magnitude < 7)
        number = QString::number(shown, 'f', std::max(0, 3 - static_cast<int>(magnitude)));
    else
        number = QString::number(shown, 'e', 3);
    // Only the mark is local, so that whatever is shown can be typed back.
    number.replace('.', locale.decimalPoint());
    const bool spaced = !unit.symbol.isEmpty() && unit.symbol != u"°";
    return number + (spaced ? " " : "") + unit.symbol;
}

QString formatSpan(double seconds)
{
    if (!std::isfinite(seconds) || std::abs(seconds) > 1e12)
        return QStringLiteral("∞");
    const qint64 minutes = std::llround(std::abs(seconds) / 60);
    const QString sign = seconds < 0 ? QStringLiteral("−") : QString();
    if (std::abs(seconds) < 119.5 && std::llround(std::abs(seconds)) != 60)
        return sign + QString("%1 s").arg(std::llround(std::abs(seconds)));
    if (minutes < 60)
        return sign + QString("%1 min").arg(minutes);
    const QString hours = sign + QString("%1 h").arg(minutes / 60);
    return minutes % 60 == 0 ? hours : hours + QString(" %1 min").arg(minutes % 60);
}

Measure parseMeasure(const QString &text, Quantity quantity, const Unit &bare,
                     const QLocale &locale)
{
    constexpr qsizetype longest = 100;
    const QString simple = text.simplified();
    const auto [number, symbol] =
        splitNumber(simple.size() > longest ? QString() : withPlainDigits(simple), locale);
    if (!number)
        throw InputError(Units::tr("%1 is not a number").arg(inQuotes(text)));
    const Measure measure{*number, symbol.isEmpty() ? bare : findUnit(symbol, quantity)};
    if (!std::isfinite(measure.value()))
        throw InputError(Units::tr("%1 is too large").arg(inQuotes(text)));
    return measure;
}

double parseValue(const QString &text, Quantity quantity, double bareScale, const QLocale &locale)
{
    return parseMeasure(text, quantity, {{}, bareScale}, locale).value();
}

} // namespace hardstart
