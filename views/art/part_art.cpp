#include "views/art/part_art.h"

#include <QCoreApplication>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

#include <map>

namespace hardstart {
namespace {

QPointF readPoint(const QJsonValue &pair)
{
    return {pair[0].toDouble(), pair[1].toDouble()};
}

PartArt readArt(const QString &type)
{
    QFile file(QString(":/art/parts/%1.json").arg(type));
    if (!file.open(QIODevice::ReadOnly))
        return {};
    const QJsonObject json = QJsonDocument::fromJson(file.readAll()).object();
    const QStringList effects{"",     "turn",  "spin",   "slide", "fade",
                              "glow", "level", "charge", "tint"};
    PartArt art;
    const QJsonArray layers = json["layers"].toArray();
    for (const auto &entry : layers) {
        const QJsonObject layer = entry.toObject();
        const qsizetype effect =
            std::max<qsizetype>(effects.indexOf(layer["effect"].toString()), 0);
        art.layers.push_back({layer["sprite"].toString(), static_cast<PartArt::Effect>(effect),
                              layer["by"].toString(), layer["from"].toDouble(0),
                              layer["to"].toDouble(1), layer["degrees"].toDouble(),
                              readPoint(layer["pivot"]), readPoint(layer["offset"])});
    }
    if (const QJsonValue plume = json["plume"]; plume.isObject())
        art.plume = PartArt::Plume{readPoint(plume["at"]), plume["width"].toDouble()};
    return art;
}

QImage rendered(const QString &sprite, int pixels)
{
    QImage image(pixels, pixels, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    PartArt::drawing(sprite).render(&painter);
    return image;
}

} // namespace

double PartArt::Layer::share(double value) const
{
    return std::clamp((value - from) / (to - from), 0.0, 1.0);
}

const PartArt &PartArt::of(const PartType &type)
{
    static std::map<QString, PartArt> arts;
    auto found = arts.find(type.name);
    if (found == arts.end())
        found = arts.emplace(type.name, readArt(type.name)).first;
    return found->second;
}

QSvgRenderer &PartArt::drawing(const QString &sprite)
{
    // The application owns them, so that they are gone before Qt is.
    auto *found = qApp->findChild<QSvgRenderer *>(sprite, Qt::FindDirectChildrenOnly);
    if (!found) {
        found = new QSvgRenderer(QString(":/art/parts/%1.svg").arg(sprite), qApp);
        found->setObjectName(sprite);
    }
    return *found;
}

QPixmap PartArt::icon(const PartType &type, int size, double pixelRatio)
{
    const int pixels = qRound(size * pixelRatio);
    const QString key = QString("part %1 %2 %3").arg(type.name).arg(size).arg(pixels);
    QPixmap icon;
    if (QPixmapCache::find(key, &icon))
        return icon;

    icon = QPixmap(pixels, pixels);
    icon.fill(Qt::transparent);
    QPainter painter(&icon);
    for (const Layer &layer : of(type).layers) {
        if (layer.effect == Effect::Fade || layer.effect == Effect::Glow)
            continue;
        QImage image = rendered(layer.sprite, pixels);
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

} // namespace hardstart
