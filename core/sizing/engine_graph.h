#pragma once

#include "core/ship/feed_graph.h"

namespace hardstart {

/// The engine with that nozzle or, with no id, all those with nozzles that fire before any stage is
/// dropped. Throws OutOfReach if there is none, and InputError for an id that is no main nozzle's.
std::vector<const Engine *> enginesToSize(const ShipPlan &plan, const QString &nozzle);

/// Only these engines and what presses their tanks, upstream first, with each stage marked. Throws
/// OutOfReach for an injector that nothing feeds, and for a loop.
FeedGraph graphOf(const ShipPlan &plan, const std::vector<const Engine *> &engines);

/// The highest decoupler that lies between an engine and another below it, or -1.
int decouplerBelow(const ShipPlan &plan, const Engine &engine);

} // namespace hardstart
