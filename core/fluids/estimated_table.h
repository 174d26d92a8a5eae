#pragma once

#include "core/fluids/property_table.h"

#include <QJsonObject>

namespace hardstart {

/// The table of a fluid that has no equation of state, from its entry in fluids.json. It gives no
/// viscosity. Throws InputError.
std::vector<PropertyTable::Isobar> estimatedIsobars(const QJsonObject &data);

/// Gives each node that has no viscosity an estimate, from the same entry.
void estimateViscosities(std::vector<PropertyTable::Isobar> &isobars, const QJsonObject &data);

} // namespace hardstart
