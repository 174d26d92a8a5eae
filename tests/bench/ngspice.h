#pragma once

namespace hardstart::bench {

/// Has ngspice solve the netlist of every example at several moments, prints how far its
/// pressures are from ours, and says whether they all agree. Throws if ngspice does not run.
bool compareWithNgspice();

} // namespace hardstart::bench
