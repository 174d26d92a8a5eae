#pragma once

#include "core/explorer/campaign.h"

class QWidget;

/// How Explorer's panels put things, translated.
namespace hardstart {

QString creditsText(int credits);
/// Its type's, or a rare part's own.
QString nameOf(const explorer::Item &item);
/// One line: its main size, its contents and its mass.
QString sizeText(const GameState &game, const explorer::Item &item);
/// One line: its wear, any fault, and its worth.
QString conditionText(const GameState &game, const explorer::Item &item);
/// Several lines: all of that, with every size and rating.
QString itemText(const GameState &game, const explorer::Item &item);
QString goodsText(const explorer::Goods &goods);

} // namespace hardstart
