#pragma once

#include <QString>

namespace hardstart {

inline constexpr double smallestBore = 0.0005; // m
inline constexpr double largestBore = 0.5;     // m

constexpr bool isPipeBore(double bore)
{
    return bore >= smallestBore && bore <= largestBore;
}

struct PipeKind {
    QString name;
    QString label;
    QString help;
    double bore = 0;      // m, unless the pipe says otherwise
    double roughness = 0; // m, likewise
    int material = 0;     ///< index into the catalogue's
    quint32 colour = 0;   // 0xAARRGGBB, of the wall
    bool merges = true;   ///< false keeps a node at every corner
};

} // namespace hardstart
