#pragma once

#include "core/world/world_state.h"

class QWidget;

/// How Explorer's panels put things, translated.
namespace hardstart {

QString creditsText(int credits);
/// A lead in s, and how it differs from the present one.
QString leadText(double then, double now);
/// One line: its main size, its contents and its mass.
QString sizeText(const WorldState &world, const explorer::Item &item);
/// One line: its wear, any fault, and its worth.
QString conditionText(const WorldState &world, const explorer::Item &item);
/// Several lines: all of that, with every size and rating.
QString itemText(const WorldState &world, const explorer::Item &item);
QString goodsText(const explorer::Goods &goods);
/// The name of the tier that the ship is in.
QString regionOf(const WorldState &world);

} // namespace hardstart
