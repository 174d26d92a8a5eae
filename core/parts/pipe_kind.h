#pragma once

#include <QString>

#include <memory>

namespace hardstart {

struct Script;

inline constexpr double smallestBore = 0.0005; // m
inline constexpr double largestBore = 1.5;     // m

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
    // A kind with either of these does not merge.
    std::shared_ptr<const Script> script;         ///< runs for each stretch from corner to corner
    std::shared_ptr<const Script> junctionScript; ///< runs where three or more stretches meet

    bool isScripted() const { return script || junctionScript; }
};

} // namespace hardstart
