#pragma once

#include <QtGlobal>

/// The most that a ship file may hold. A full honeycomb of 100,000 corners fits, saved mid-run.
namespace hardstart::limits {

inline constexpr qsizetype fileMegabytes = 64;
inline constexpr qsizetype listsAndObjects = 2'000'000; ///< what a parsed file's memory follows
inline constexpr qsizetype values = 4'000'000;
inline constexpr qsizetype nesting = 64;
inline constexpr qsizetype ships = 256;
inline constexpr qsizetype parts = 20'000;
inline constexpr qsizetype pipes = 200'000;
inline constexpr qsizetype pathCorners = 500'000; ///< over all pipes, once routed
inline constexpr qsizetype hullTiles = 200'000;
inline constexpr qsizetype controlGroups = 100;
inline constexpr qsizetype listItems = 10'000; ///< any other list, such as a sequence
inline constexpr qsizetype textLength = 10'000;
inline constexpr qsizetype scriptLength = 100'000;
inline constexpr double longestWait = 1e9; ///< s, of a sequence's wait or ramp
/// In a running game. It is beyond any real value, yet products of several stay finite.
inline constexpr double largestNumber = 1e30;
inline constexpr qsizetype mods = 100;
inline constexpr qsizetype modEntries = 200; ///< in each of a mod's lists

} // namespace hardstart::limits
