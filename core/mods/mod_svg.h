#pragma once

#include <QString>

namespace hardstart {

/// An SVG file of a mod, made to stand alone: the PNG and JPEG files in the mod's folder that it
/// shows are embedded, and anything else that it would fetch is left out. Throws InputError.
QByteArray readModSvg(const QString &path, const QString &modFolder);

} // namespace hardstart
