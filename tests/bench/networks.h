#pragma once

#include <QStringList>

namespace hardstart::bench {

/// Times our solve beside plain Newton's and, given its toolkit library, EPANET's. Says whether all
/// their flows agree.
bool compareNetworks(const QStringList &sizes, bool withMeshes, const QString &epanet);

} // namespace hardstart::bench
