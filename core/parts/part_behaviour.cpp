#include "core/parts/part_behaviour.h"

#include "core/units/names.h"

#include <QCoreApplication>

namespace hardstart {

Tunable tunableOf(const PartType &type, const QString &name)
{
    return {findNamed(type.tunables, name, QCoreApplication::translate("PartType", "tunable"))};
}

Reading readingOf(const PartType &type, const QString &name)
{
    return {findNamed(type.readings, name, QCoreApplication::translate("PartType", "reading"))};
}

PartBehaviour::PartBehaviour(const PartType &type, Wiring circuit)
    : wiring(std::move(circuit)), wallTemperature{type.readingIndex(u"wall_temperature_k")},
      speed{type.readingIndex(u"speed_rad_s")}, speedShare{type.readingIndex(u"speed_share")},
      charge{type.readingIndex(u"charge_j")}, rating{type.tunableIndex(u"rating_pa")},
      material{type.tunableIndex(u"material")}
{
}

Duty PartBehaviour::duty(const std::vector<double> &, const Catalogue &) const
{
    return {};
}

Build PartBehaviour::build(const Part &) const
{
    return {};
}

Parcel PartBehaviour::draw(Part &, int, double) const
{
    return {};
}

void PartBehaviour::deliver(Part &part, int, const Parcel &parcel) const
{
    part.expel(parcel);
}

} // namespace hardstart
