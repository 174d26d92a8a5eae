#include "core/sizing/goals.h"

#include "core/base/names.h"

#include <QCoreApplication>

namespace hardstart {

std::vector<std::vector<bool>> locksOf(const ShipDesign &design, const QStringList &kept)
{
    std::vector<std::vector<bool>> locked;
    QStringList ids;
    for (const PartDesign &part : design.parts) {
        locked.emplace_back(part.tuning.size());
        ids << part.id;
    }
    for (const QString &name : kept) {
        if (const int whole = indexOfName(name, ids); whole >= 0) {
            locked[whole].assign(locked[whole].size(), true);
            continue;
        }
        const ValuePath path(name);
        const QString &id = path.part.isEmpty() ? name : path.part;
        const int part = indexOfName(id, ids);
        if (part < 0)
            throw unknownName(QCoreApplication::translate("EngineGoals", "part"), id, ids);
        locked[part][findNamed(design.parts[part].type->tunables, path.value,
                               QCoreApplication::translate("EngineGoals", "tunable"))] = true;
    }
    return locked;
}

} // namespace hardstart
