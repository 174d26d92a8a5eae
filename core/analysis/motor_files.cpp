// A thrust curve in the formats that OpenRocket, RockSim and RocketPy read. The whole ship is the
// motor.
#include "core/analysis/thrust_curve.h"

#include "core/base/input_error.h"

#include <QRegularExpression>
#include <QXmlStreamWriter>

namespace hardstart {
namespace {

struct MotorFilesText {
    Q_DECLARE_TR_FUNCTIONS(MotorFiles)
};

constexpr double thousand = 1000; // mm in a metre, and g in a kilogram

/// Readers want plain decimals.
QString decimal(double value)
{
    constexpr int digits = 7;
    const int places =
        value == 0 ? 0 : digits - 1 - static_cast<int>(std::floor(std::log10(std::abs(value))));
    return QString::number(value, 'f', std::clamp(places, value == 0 ? 0 : 3, 12));
}

/// One word of ASCII. A hyphen before a last number would be taken for a delay.
QString designationOf(const ThrustCurve &curve)
{
    static const QRegularExpression marks(R"(\p{M})");
    static const QRegularExpression others("[^A-Za-z0-9]+");
    constexpr qsizetype longest = 40;
    const QStringList words = curve.name.normalized(QString::NormalizationForm_KD)
                                  .remove(marks)
                                  .split(others, Qt::SkipEmptyParts);
    return words.isEmpty() ? "Engine" : words.join('_').left(longest);
}

/// Files stay in English, as their readers are.
QString conditionsOf(const ThrustCurve &curve)
{
    return QString("Simulated by Hardstart on a test stand, at an ambient pressure of %1 Pa.")
        .arg(std::llround(curve.ambientPressure));
}

double propellantOf(const ThrustCurve &curve)
{
    return std::max(0.0, curve.points.front().mass - curve.points.back().mass);
}

/// RASP takes the point at time 0 as read, and holds 32 others.
QByteArray rasp(const ThrustCurve &curve)
{
    constexpr size_t mostPoints = 32;
    QStringList lines{
        "; " + conditionsOf(curve),
        QStringList{designationOf(curve), QString::number(std::llround(thousand * curve.width)),
                    QString::number(std::llround(thousand * curve.length)), "P",
                    decimal(propellantOf(curve)), decimal(curve.points.front().mass), "Hardstart"}
            .join(' ')};
    const std::vector<ThrustCurve::Point> points = simplified(curve.points, mostPoints + 1);
    for (size_t index = 1; index < points.size(); ++index) {
        // To RASP, no thrust means the end of the curve.
        constexpr double faintest = 1e-6; // N
        const double thrust =
            index + 1 < points.size() ? std::max(points[index].thrust, faintest) : 0;
        lines << QString::number(points[index].time, 'f', 4) + ' ' + decimal(thrust);
    }
    return (lines.join('\n') + '\n').toLatin1();
}

QByteArray rockSim(const ThrustCurve &curve)
{
    constexpr size_t mostPoints = 200;
    constexpr int plugged = 1000; // as a delay
    const double burnTime = curve.points.back().time;
    const double propellant = propellantOf(curve);
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartElement("engine-database");
    xml.writeStartElement("engine-list");
    xml.writeStartElement("engine");
    const std::initializer_list<std::pair<QString, QString>> attributes{
        {"mfg", "Hardstart"},
        {"code", designationOf(curve)},
        {"Type", "unspecified"},
        {"dia", decimal(thousand * curve.width)},
        {"len", decimal(thousand * curve.length)},
        {"initWt", decimal(thousand * curve.points.front().mass)},
        {"propWt", decimal(thousand * propellant)},
        {"delays", QString::number(plugged)},
        {"auto-calc-mass", "0"},
        {"auto-calc-cg", "0"},
        {"avgThrust", decimal(curve.impulse() / burnTime)},
        {"peakThrust",
         decimal(std::ranges::max(curve.points, {}, &ThrustCurve::Point::thrust).thrust)},
        {"Itot", decimal(curve.impulse())},
        {"burn-time", decimal(burnTime)}};
    for (const auto &[name, value] : attributes)
        xml.writeAttribute(name, value);
    xml.writeTextElement("comments", conditionsOf(curve));
    xml.writeStartElement("data");
    for (const ThrustCurve::Point &point : simplified(curve.points, mostPoints)) {
        xml.writeEmptyElement("eng-data");
        xml.writeAttribute("t", QString::number(point.time, 'f', 4));
        xml.writeAttribute("f", decimal(point.thrust));
        xml.writeAttribute(
            "m", decimal(thousand * std::max(0.0, point.mass - curve.points.back().mass)));
        xml.writeAttribute("cg", decimal(thousand * point.centre));
    }
    xml.writeEndDocument();
    return bytes;
}

QByteArray csv(const ThrustCurve &curve)
{
    QByteArray bytes = "time_s,thrust_n\n";
    for (const ThrustCurve::Point &point : curve.points)
        bytes +=
            (QString::number(point.time, 'f', 4) + ',' + decimal(point.thrust) + '\n').toLatin1();
    return bytes;
}

} // namespace

QByteArray ThrustCurve::exported(Format format) const
{
    if (points.empty())
        throw InputError(
            failure.isEmpty()
                ? MotorFilesText::tr(
                      "It made no thrust, so there is no curve. The design report may say why.")
                : MotorFilesText::tr("It failed before it made any thrust. %1").arg(failure));
    if (ending == Ending::Unknown)
        throw InputError(MotorFilesText::tr("Its burn did not end, so there is no whole curve. "
                                            "Feed it from tanks, and not from supplies."));
    return format == Format::Rasp      ? rasp(*this)
           : format == Format::RockSim ? rockSim(*this)
                                       : csv(*this);
}

} // namespace hardstart
