#pragma once

#include <QMap>
#include <QString>

namespace hardstart::testing {

/// Volts by node. Throws if ngspice is missing or fails.
QMap<QString, double> solveWithNgspice(const QString &netlist);

/// The largest difference, as a share of our highest pressure. Throws unless the nodes are the
/// same.
double disagreement(const QMap<QString, double> &ours, const QMap<QString, double> &theirs);

} // namespace hardstart::testing
