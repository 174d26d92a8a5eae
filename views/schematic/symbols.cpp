#include "views/schematic/symbols.h"

#include "core/base/data_file.h"

namespace hardstart::schematic {
namespace {

struct Entry {
    Symbol symbol;
    QStringList types;
    QStringList has;
    QString zero;
};

Symbol::Pose poseOf(const QString &letters, double cost)
{
    Symbol::Pose pose{.cost = cost};
    for (const QChar letter : letters)
        pose.sides.push_back(static_cast<Side>(QStringView(u"NESW").indexOf(letter)));
    return pose;
}

QPainterPath pathOf(const QJsonValue &shapes)
{
    QPainterPath path;
    for (const auto &item : shapes.toArray()) {
        const QJsonObject shape = item.toObject();
        const QString kind = shape.begin().key();
        const QJsonArray numbers = shape[kind].toArray();
        QPolygonF points;
        for (int index = 0; index + 1 < numbers.size(); index += 2)
            points << QPointF(numbers[index].toDouble(), numbers[index + 1].toDouble());
        const double radius = numbers.last().toDouble();
        if (kind == "circle")
            path.addEllipse(points[0], radius, radius);
        else if (kind == "box")
            path.addRoundedRect({points[0], points[0] + points[1]}, radius, radius);
        else
            path.addPolygon(points);
        if (kind == "polygon")
            path.closeSubpath();
    }
    return path;
}

Entry entryOf(const QJsonObject &json)
{
    const QStringList roles{"", "store", "exhaust", "burner", "wrap", "badge", "tap"};
    Symbol symbol;
    symbol.role = static_cast<Symbol::Role>(roles.indexOf(json["role"].toString()));
    symbol.reach = {json["reach"][0].toInt(2), json["reach"][1].toInt(2)};
    symbol.turns = json["turns"].toBool();
    symbol.initials = json["initials"].toBool();
    const QJsonObject poses = json["poses"].toObject();
    for (const QString &letters : poses.keys())
        symbol.poses.push_back(poseOf(letters, poses[letters].toDouble()));
    std::ranges::stable_sort(symbol.poses, {}, &Symbol::Pose::cost);
    symbol.body = pathOf(json["body"]);
    symbol.marks = pathOf(json["marks"]);
    symbol.solid = pathOf(json["solid"]);
    symbol.extent =
        symbol.body.boundingRect() | symbol.marks.boundingRect() | symbol.solid.boundingRect();
    symbol.letters = json["letters"].toString();
    symbol.shows = json["shows"].toVariant().toStringList();
    symbol.level = json["level"].toString();
    symbol.shut = json["shut"].toString();
    symbol.glow = json["glow"].toString();
    symbol.actsOn = json["acts_on"].toString();
    return {symbol, json["types"].toVariant().toStringList(),
            json["has"].toVariant().toStringList(), json["zero"].toString()};
}

bool hasValue(const PartType &type, const QString &name)
{
    return type.readingIndex(name) >= 0 || type.tunableIndex(name) >= 0;
}

bool fits(const Entry &entry, const PartDesign &part)
{
    const PartType &type = *part.type;
    if (!entry.types.isEmpty() && !entry.types.contains(type.name) &&
        !entry.types.contains(type.like))
        return false;
    // A mod may have given it ports that the symbol has no place for.
    if (const auto &poses = entry.symbol.poses;
        !type.like.isEmpty() && !poses.empty() && poses[0].sides.size() != type.ports.size())
        return false;
    if (const int zero = type.tunableIndex(entry.zero); zero >= 0 && part.tuning[zero] != 0)
        return false;
    return std::ranges::all_of(entry.has, [&](const QString &name) {
        return hasValue(type, name) || type.portIndex(name) >= 0;
    });
}

} // namespace

std::vector<Symbol::Pose> Symbol::posesFor(int portCount) const
{
    if (!poses.empty() && std::ssize(poses.front().sides) == portCount)
        return poses;
    switch (portCount) {
    case 1:
        return {poseOf("S", 0), poseOf("W", 0), poseOf("E", 0), poseOf("N", 3)};
    case 2:
        return {poseOf("NS", 0), poseOf("WE", 3), poseOf("EW", 3), poseOf("SN", 4)};
    case 3:
        return {poseOf("WES", 0), poseOf("EWS", 0), poseOf("NES", 1), poseOf("NWS", 1)};
    default:
        return {poseOf(QString("NSWE").repeated(portCount).left(portCount), 0)};
    }
}

const Symbol &symbolFor(const PartDesign &part)
{
    static const std::vector<Entry> entries = [] {
        std::vector<Entry> read;
        for (const auto &item : readDataFile(":/schematic.json"))
            read.push_back(entryOf(item.toObject()));
        return read;
    }();
    return std::find_if(entries.begin(), entries.end() - 1,
                        [&](const Entry &entry) { return fits(entry, part); })
        ->symbol;
}

QStringList shownValues(const Symbol &symbol, const PartType &type)
{
    QStringList names = symbol.shows;
    names.removeIf([&](const QString &name) { return !hasValue(type, name); });
    return names;
}

QTransform facingTransform(Side side)
{
    const QPoint south = stepToward(side);
    return QTransform(std::abs(south.y()), std::abs(south.x()), south.x(), south.y(), 0, 0);
}

} // namespace hardstart::schematic
