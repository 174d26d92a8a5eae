#include "core/storage/stored_names.h"

namespace hardstart {

const QStringList &storedNames(Surroundings)
{
    static const QStringList names{"test-stand", "space", "sea-level", "guided"};
    return names;
}

const QStringList &storedNames(SequenceKind)
{
    static const QStringList names{"start", "stop"};
    return names;
}

const QStringList &storedNames(Event::Kind)
{
    static const QStringList names{"notice", "warning", "failure"};
    return names;
}

const QStringList &storedNames(PartStatus)
{
    static const QStringList names = [] {
        QStringList all;
        for (int status = 0; status <= static_cast<int>(PartStatus::Broken); ++status)
            all << statusName(PartStatus(status));
        return all;
    }();
    return names;
}

const QStringList &storedNames(Situation)
{
    static const QStringList names{"flying", "moving", "parked", "crashed"};
    return names;
}

const QStringList &storedNames(Autopilot::Mode)
{
    static const QStringList names{"off",        "kill-spin", "heading", "prograde",
                                   "retrograde", "target",    "burn",    "approach",
                                   "dock",       "hover",     "land",    "ascend"};
    return names;
}

const QStringList &storedNames(Autopilot::Stage)
{
    static const QStringList names{"waiting", "settling", "firing",
                                   "tailing", "trimming", "closing"};
    return names;
}

const QStringList &storedNames(ControlGroup::Action)
{
    static const QStringList names{"toggle", "hold", "lever"};
    return names;
}

} // namespace hardstart
