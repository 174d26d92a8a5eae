#pragma once

#include <QJsonObject>
#include <QMap>

#include <memory>

namespace hardstart {

struct Script;

/// A part's layers, as in `resources/art/parts`, and the SVG of each sprite that its mod has.
struct Drawing {
    QString key; ///< changes whenever the rest does
    QJsonObject layers;
    QMap<QString, QByteArray> sprites;
};

/// What one mod adds, read and checked. docs/modding.md describes it.
struct Mod {
    QString id;
    QString version;
    QString name;
    QString description;
    QMap<QString, QString> dependencies; ///< by id: the least version, or empty for any
    QString folder;                      ///< empty for a placeholder
    /// Lists by the name of their file, such as "parts". Keys are spelt properly and values are SI.
    QJsonObject content;
    QMap<QString, std::shared_ptr<const Script>> scripts;   ///< by path within the folder
    QMap<QString, std::shared_ptr<const Drawing>> drawings; ///< by the part's short name

    /// Made from what a ship file records of a mod that is missing. It has no scripts.
    bool isPlaceholder() const { return folder.isEmpty(); }
    QString fullName(const QString &own) const { return id + ':' + own; }
};

} // namespace hardstart
