#include "core/units/units.h"

#include "core/units/names.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <atomic>
#include <cmath>
#include <map>
#include <numbers>
#include <vector>

namespace hardstart {
namespace {

struct Units {
    Q_DECLARE_TR_FUNCTIONS(Units)

public:
    std::vector<Unit> shown; ///< smallest first
    std::vector<Unit> typed; ///< understood as well
};

const Units &unitsOf(Quantity quantity)
{
    using enum Quantity;
    constexpr double degree = std::numbers::pi / 180;
    constexpr double rpm = std::numbers::pi / 30;
    constexpr double ice = 273.15;
    constexpr double rankine = 5.0 / 9;
    static const std::map<Quantity, Units> table{
        {Number, {{{"", 1}}, {{"%", 0.01}}}},
        {Share, {{{"%", 0.01}}, {}}},
        {Length,
         {{{"µm", 1e-6}, {"mm", 1e-3}, {"m", 1}, {"km", 1e3}},
          {{"um", 1e-6}, {"cm", 0.01}, {"in", 0.0254}, {"ft", 0.3048}}}},
        {Area, {{{"mm²", 1e-6}, {"cm²", 1e-4}, {"m²", 1}}, {}}},
        {Volume, {{{"mL", 1e-6}, {"L", 1e-3}, {"m³", 1}}, {{"cm³", 1e-6}}}},
        {Mass, {{{"g", 1e-3}, {"kg", 1}, {"t", 1e3}}, {{"mg", 1e-6}, {"lb", 0.45359237}}}},
        {Time, {{{"ms", 1e-3}, {"s", 1}}, {{"min", 60}, {"h", 3600}}}},
        {Pressure,
         {{{"Pa", 1}, {"kPa", 1e3}, {"MPa", 1e6}},
          {{"hPa", 100},
           {"GPa", 1e9},
           {"mbar", 100},
           {"bar", 1e5},
           {"atm", atmosphere},
           {"psi", 6894.757293168}}}},
        {Temperature,
         {{{"K", 1}},
          {{"°C", 1, ice},
           {"C", 1, ice},
           {"°F", rankine, ice - 32 * rankine},
           {"F", rankine, ice - 32 * rankine}}}},
        {MassFlow,
         {{{"mg/s", 1e-6}, {"g/s", 1e-3}, {"kg/s", 1}}, {{"t/s", 1e3}, {"lb/s", 0.45359237}}}},
        {Force,
         {{{"mN", 1e-3}, {"N", 1}, {"kN", 1e3}, {"MN", 1e6}},
          {{"lbf", 0.45359237 * standardGravity}}}},
        {Speed, {{{"mm/s", 1e-3}, {"m/s", 1}, {"km/s", 1e3}}, {{"km/h", 1 / 3.6}}}},
        {Angle, {{{"°", degree}}, {{"deg", degree}, {"rad", 1}}}},
        {SpinRate, {{{"rpm", rpm}}, {{"rad/s", 1}, {"°/s", degree}, {"deg/s", degree}}}},
        {Power, {{{"W", 1}, {"kW", 1e3}, {"MW", 1e6}, {"GW", 1e9}}, {{"mW", 1e-3}}}},
        {Energy,
         {{{"J", 1}, {"kJ", 1e3}, {"MJ", 1e6}, {"GJ", 1e9}},
          {{"mJ", 1e-3}, {"Wh", 3600}, {"kWh", 3.6e6}}}},
        {Conductance, {{{"W/K", 1}, {"kW/K", 1e3}}, {}}},
        {Torque, {{{"N·m", 1}, {"kN·m", 1e3}}, {}}},
        {Acceleration, {{{"mm/s²", 1e-3}, {"m/s²", 1}}, {{"g", standardGravity}}}},
        {Inertia, {{{"g·m²", 1e-3}, {"kg·m²", 1}}, {}}},
    };
    return table.at(quantity);
}

/// So that "kg m^2" and "kg·m²" compare equal.
QString plainSymbol(const QString &symbol)
{
    static const QRegularExpression joiners("[\\s^*·]");
    return symbol.normalized(QString::NormalizationForm_KC).remove(joiners);
}

/// Case counts only where it tells two units apart, as with mN and MN.
const Unit &findUnit(const QString &symbol, Quantity quantity)
{
    const QString plain = plainSymbol(symbol);
    std::vector<const Unit *> alike;
    QStringList known;
    for (const auto *units : {&unitsOf(quantity).shown, &unitsOf(quantity).typed}) {
        for (const Unit &unit : *units) {
            if (plainSymbol(unit.symbol) == plain)
                return unit;
            if (sameName(plainSymbol(unit.symbol), plain))
                alike.push_back(&unit);
            if (!unit.symbol.isEmpty())
                known << unit.symbol;
        }
    }
    if (alike.size() == 1)
        return *alike.front();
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

double parse(const QString &text, Quantity quantity, const Unit &bare, const QLocale &locale)
{
    static const QRegularExpression form(
        R"(^([+-]?) ?([\d.,](?:[\d.,']| (?=\d))*)([eE][+-]?\d+)? ?(.*)$)");
    constexpr qsizetype longest = 100;

    QString plain = text.simplified().replace(u'−', '-').replace(u'’', '\'').replace(u'٫', '.');
    for (QChar &character : plain) {
        if (character.isDigit())
            character = QChar('0' + character.digitValue());
    }
    const QRegularExpressionMatch match = form.match(plain.size() > longest ? QString() : plain);
    bool isNumber = false;
    const double number =
        (match.captured(1) + withPlainMarks(match.captured(2), locale) + match.captured(3))
            .toDouble(&isNumber);
    if (!isNumber)
        throw InputError(Units::tr("%1 is not a number").arg(inQuotes(text)));

    const QString symbol = match.captured(4);
    const Unit &unit = symbol.isEmpty() ? bare : findUnit(symbol, quantity);
    const double value = number * unit.scale + unit.offset;
    if (!std::isfinite(value))
        throw InputError(Units::tr("%1 is too large").arg(inQuotes(text)));
    return value;
}

/// Null for whichever suits the value. Only wording depends on it, never the game's state.
std::atomic<const Unit *> &chosenUnit(Quantity quantity)
{
    static std::array<std::atomic<const Unit *>, static_cast<size_t>(Quantity::Inertia) + 1> chosen;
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
    const Unit unit = displayUnit(value, quantity);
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
    const bool spaced = !unit.symbol.isEmpty() && quantity != Quantity::Angle;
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

double parseValue(const QString &text, Quantity quantity, double bareScale, const QLocale &locale)
{
    return parse(text, quantity, {{}, bareScale}, locale);
}

double parseOver(const QString &text, Quantity quantity, double shown)
{
    return parse(text, quantity, displayUnit(shown, quantity), {});
}

} // namespace hardstart
