#pragma once

#include "core/explorer/campaign.h"
#include "core/storage/stored_names.h"

namespace hardstart::explorer {

// As in stored_names.h, whose storedName() finds them here by the namespace of its argument.
inline const QStringList &storedNames(Outcome)
{
    static const QStringList names{"open", "escaped", "caught", "destroyed"};
    return names;
}

inline const QStringList &storedNames(Contact::Kind)
{
    static const QStringList names{"derelict", "store", "working-ship", "asteroid", "gate"};
    return names;
}

inline const QStringList &storedNames(Crew::Mood)
{
    static const QStringList names{"calm", "pleading", "robbed", "fighting", "leaving"};
    return names;
}

inline const QStringList &storedNames(Contact::Berth)
{
    static const QStringList names{"clear", "tumbling", "in-debris"};
    return names;
}

inline const QStringList &storedNames(Escape::Stage)
{
    static const QStringList names{"thrust", "endurance", "relight", "gate"};
    return names;
}

} // namespace hardstart::explorer
