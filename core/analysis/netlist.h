#pragma once

#include <QString>

namespace hardstart {

class Simulation;

/// The circuit as last solved, linearised about the answer, as a SPICE netlist with an `.op`
/// card. A volt is a pascal and an ampere is a kilogram a second. Nodes have the names of
/// World::solvedNodes(). A world that has not been solved yet gives its coming step.
QString spiceNetlist(const Simulation &simulation);

} // namespace hardstart
