#include "core/parts/part_behaviour.h"

#include "core/base/names.h"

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

QStringList Wiring::nodeNames() const
{
    QStringList names;
    for (size_t node = 0; node < nodes.size(); ++node)
        names << (node == 0 ? "inside" : QString("inside %1").arg(node + 1));
    return names;
}

QStringList Wiring::elementNames(const PartType &type) const
{
    const auto nameOf = [&, own = nodeNames()](End end) -> QString {
        if (end.kind == End::Kind::Ground)
            return "outside";
        return end.kind == End::Kind::Port ? type.ports[end.index].name : own[end.index];
    };
    QStringList names;
    QHash<QString, int> counts;
    for (const Element &element : elements) {
        const QString name = nameOf(element.from) + " to " + nameOf(element.to);
        const int count = ++counts[name];
        names << (count == 1 ? name : QString("%1 %2").arg(name).arg(count));
    }
    return names;
}

Duty PartBehaviour::duty(const std::vector<double> &, const Catalogue &) const
{
    return {};
}

Build PartBehaviour::build(const Part &) const
{
    return {};
}

Outflow PartBehaviour::offer(const Part &part, int element, double mass, std::span<Arrival>) const
{
    if (element >= wiring.stores.size())
        return {};
    return {Parcel(part.state().stores[element]).take(mass), part.outflow(element)};
}

Parcel PartBehaviour::draw(Part &part, int element, double mass) const
{
    return element < wiring.stores.size() ? part.state().stores[element].take(mass) : Parcel();
}

void PartBehaviour::deliver(Part &part, int, const Parcel &parcel) const
{
    part.expel(parcel);
}

} // namespace hardstart
