#include "views/art/part_art.h"

#include "core/base/names.h"
#include "core/parts/mod.h"
#include "core/ship/ship_plan.h"

#include <QCoreApplication>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPainter>
#include <QPixmapCache>
#include <QPointer>
#include <QSvgRenderer>

#include <numbers>
#include <unordered_map>

namespace hardstart {
namespace {

QPointF readPoint(const QJsonValue &pair)
{
    return {pair[0].toDouble(), pair[1].toDouble()};
}

PartArt::Drive readDrive(const QJsonValue &json)
{
    const QStringList effects{"",       "turn", "spin",  "slide",   "fade",  "glow", "level",
                              "charge", "tint", "swing", "stretch", "whirl", "band", "roll"};
    const qsizetype effect = std::max<qsizetype>(effects.indexOf(json["effect"].toString()), 0);
    return {static_cast<PartArt::Effect>(effect),
            json["by"].toString(),
            json["from"].toDouble(0),
            json["to"].toDouble(1),
            json["degrees"].toDouble(),
            readPoint(json["pivot"]),
            readPoint(json["offset"]),
            readPoint(json["powers"])};
}

std::vector<PartArt::Drive> readJoints(const QJsonValue &owner, const QJsonValue &joints)
{
    std::vector<PartArt::Drive> drives;
    const QJsonArray names = owner["on"].toArray();
    for (const auto &name : names)
        drives.push_back(readDrive(joints[name.toString()]));
    return drives;
}

/// The application owns them, so that they are gone before Qt is.
QPointer<QSvgRenderer> &cachedRenderer(const QString &name)
{
    static std::map<QString, QPointer<QSvgRenderer>> renderers;
    return renderers[name];
}

template <typename Source>
QSvgRenderer &rendererOf(const QString &name, const Source &source)
{
    QPointer<QSvgRenderer> &renderer = cachedRenderer(name);
    if (!renderer)
        renderer = new QSvgRenderer(source, qApp);
    return *renderer;
}

/// Differs between drawings, and between readings of a mod's files.
QString keyOf(const PartType &type)
{
    if (type.drawing)
        return type.drawing->key;
    if (type.isPlaceholder)
        return "placeholder";
    if (!type.like.isEmpty())
        return type.like;
    return modOf(type.name).isEmpty() ? type.name : "modded";
}

QJsonObject layersOf(const PartType &type)
{
    if (type.drawing)
        return type.drawing->layers;
    QFile file(QString(":/art/parts/%1.json").arg(keyOf(type)));
    return file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).object()
                                          : QJsonObject();
}

/// A mod's own sprite gets a name of its own, under which PartArt::drawing finds it.
QString spriteOf(const PartType &type, const QString &sprite)
{
    if (!type.drawing || !type.drawing->sprites.contains(sprite))
        return sprite;
    QString name = type.drawing->key + sprite;
    rendererOf(name, type.drawing->sprites[sprite]);
    return name;
}

PartArt readArt(const PartType &type)
{
    const QJsonValue json = layersOf(type);
    PartArt art;
    art.isOutside = json["outside"].toBool(type.role != Role::None && type.role != Role::Gyro &&
                                           type.role != Role::Decoupler);
    const QJsonArray layers = json["layers"].toArray();
    for (const auto &entry : layers) {
        const QJsonValue layer = entry;
        art.layers.push_back({readDrive(layer),
                              spriteOf(type, layer["sprite"].toString()),
                              readJoints(layer, json["joints"]),
                              {}});
        if (const QJsonValue ends = layer["strut"]; ends.isArray())
            art.layers.back().strut = QLineF(readPoint(ends[0]), readPoint(ends[1]));
    }
    if (const QJsonValue plume = json["plume"]; plume.isObject())
        art.plume = PartArt::Plume{readPoint(plume["at"]), plume["width"].toDouble(),
                                   plume["length"].toDouble(1), plume["wash"].toBool(),
                                   readJoints(plume, json["joints"])};

    if (const QJsonValue icon = json["icon"]; icon.isObject()) {
        const double size = icon["size"].toDouble();
        art.iconBox = {0, 0, size, size};
        art.iconBox.moveCenter(readPoint(icon["centre"]));
        const QJsonObject values = icon["values"].toObject();
        for (auto value = values.begin(); value != values.end(); ++value)
            art.iconValues[value.key()] = value.value().toDouble();
    } else if (!art.layers.empty()) {
        art.iconBox = PartArt::drawing(art.layers[0].sprite).viewBoxF();
    }
    return art;
}

QImage rendered(const PartArt &art, const PartArt::Layer &layer, int pixels)
{
    QImage image(pixels, pixels, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    const QTransform placing = layer.placing([&](const QString &name) {
        return art.iconValues.contains(name) ? std::optional(art.iconValues[name]) : std::nullopt;
    });
    if (!placing.isInvertible())
        return image;
    QPainter painter(&image);
    painter.scale(pixels / art.iconBox.width(), pixels / art.iconBox.height());
    painter.translate(-art.iconBox.topLeft());
    painter.setTransform(placing, true);
    QSvgRenderer &drawing = PartArt::drawing(layer.sprite);
    drawing.render(&painter, drawing.viewBoxF());
    return image;
}

bool isMotion(PartArt::Effect effect)
{
    using enum PartArt::Effect;
    constexpr std::array motions{Turn, Spin, Roll, Swing, Slide, Stretch, Whirl};
    return std::ranges::count(motions, effect) > 0;
}

QTransform jointed(const std::vector<PartArt::Drive> &joints, const PartArt::Values &values,
                   double turns)
{
    QTransform moved;
    for (const PartArt::Drive &joint : joints)
        moved *= joint.motion(values, turns);
    return moved;
}

/// Lays the unit of x along a line, and keeps widths as they are.
QTransform along(const QLineF &line)
{
    const QLineF across = line.normalVector().unitVector();
    return {line.dx(), line.dy(), across.dx(), across.dy(), line.x1(), line.y1()};
}

} // namespace

double PartArt::Drive::share(double value) const
{
    return std::clamp((value - from) / (to - from), 0.0, 1.0);
}

QTransform PartArt::Drive::motion(const Values &values, double turns) const
{
    if (!isMotion(effect))
        return {};
    const double driven = value(values);
    QTransform moved = QTransform::fromTranslate(pivot.x(), pivot.y());
    switch (effect) {
    case Effect::Turn:
        moved.rotate(degrees * share(driven));
        break;
    case Effect::Spin:
    case Effect::Roll:
        moved.rotate(360 * turns);
        break;
    case Effect::Swing:
        moved.rotateRadians(-driven);
        break;
    case Effect::Slide:
        moved.translate(offset.x() * share(driven), offset.y() * share(driven));
        break;
    case Effect::Stretch:
        moved.scale(std::pow(driven / to, powers.x()), std::pow(driven / to, powers.y()));
        break;
    case Effect::Whirl:
        // Blades come to rest at their full span.
        moved.scale(std::lerp(1.0, std::cos(4 * std::numbers::pi * turns),
                              std::min(50 * share(driven), 1.0)),
                    1);
        break;
    default:
        break;
    }
    return moved.translate(-pivot.x(), -pivot.y());
}

bool PartArt::Layer::moves() const
{
    return !joints.empty() || isMotion(effect);
}

QTransform PartArt::Layer::placing(const Values &values, double turns) const
{
    const QTransform moved = motion(values, turns) * jointed(joints, values, turns);
    return strut ? along(*strut).inverted() * along({strut->p1(), moved.map(strut->p2())}) : moved;
}

QTransform PartArt::Plume::placing(const Values &values) const
{
    return jointed(joints, values, 0);
}

const PartArt &PartArt::of(const PartType &type)
{
    static std::unordered_map<QString, PartArt> arts;
    auto found = arts.find(keyOf(type));
    if (found == arts.end())
        found = arts.emplace(keyOf(type), readArt(type)).first;
    return found->second;
}

QSvgRenderer &PartArt::drawing(const QString &sprite)
{
    return rendererOf(sprite, ":/art/parts/" + sprite + ".svg");
}

QPixmap PartArt::icon(const PartType &type, int size, double pixelRatio)
{
    const int pixels = qRound(size * pixelRatio);
    const QString key = QString("part %1 %2 %3").arg(keyOf(type)).arg(size).arg(pixels);
    QPixmap icon;
    if (QPixmapCache::find(key, &icon))
        return icon;

    icon = QPixmap(pixels, pixels);
    icon.fill(Qt::transparent);
    QPainter painter(&icon);
    for (const Layer &layer : of(type).layers) {
        if (layer.effect == Effect::Fade || layer.effect == Effect::Glow ||
            layer.effect == Effect::Band)
            continue;
        QImage image = rendered(of(type), layer, pixels);
        if (layer.effect == Effect::Level || layer.effect == Effect::Tint) {
            QPainter tinter(&image);
            tinter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
            tinter.fillRect(image.rect(), QColor(0x3c, 0x9c, 0xe8, 200));
        }
        const int top = layer.effect == Effect::Level ? pixels * 45 / 100 : 0;
        painter.drawImage(0, top, image, 0, top);
    }
    painter.end();
    icon.setDevicePixelRatio(pixelRatio);
    QPixmapCache::insert(key, icon);
    return icon;
}

PartArt::Values designedValues(const PartDesign &part)
{
    return [&part](const QString &name) {
        const int tunable = part.type->tunableIndex(name);
        return tunable < 0 ? std::nullopt : std::optional(part.tuning[tunable]);
    };
}

} // namespace hardstart
