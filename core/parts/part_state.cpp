#include "core/parts/part_state.h"

#include <QCoreApplication>

#include <array>

namespace hardstart {
namespace {

struct StatusWords {
    const char *name;
    const char *label;
    bool warning = false;
};

/// In the order of PartStatus.
constexpr std::array<StatusWords, 19> statusWords{{
    {"idle", QT_TRANSLATE_NOOP("PartStatus", "Idle")},
    {"working", QT_TRANSLATE_NOOP("PartStatus", "Working")},
    {"flowing", QT_TRANSLATE_NOOP("PartStatus", "Flowing")},
    {"shut", QT_TRANSLATE_NOOP("PartStatus", "Shut")},
    {"blocked", QT_TRANSLATE_NOOP("PartStatus", "Blocked"), true},
    {"isolated", QT_TRANSLATE_NOOP("PartStatus", "Isolated")},
    {"empty", QT_TRANSLATE_NOOP("PartStatus", "Empty")},
    {"no-power", QT_TRANSLATE_NOOP("PartStatus", "No power"), true},
    {"cavitating", QT_TRANSLATE_NOOP("PartStatus", "Cavitating"), true},
    {"unsettled", QT_TRANSLATE_NOOP("PartStatus", "Unsettled"), true},
    {"unlit", QT_TRANSLATE_NOOP("PartStatus", "Unlit"), true},
    {"burning", QT_TRANSLATE_NOOP("PartStatus", "Burning")},
    {"stalled", QT_TRANSLATE_NOOP("PartStatus", "Stalled"), true},
    {"no-air", QT_TRANSLATE_NOOP("PartStatus", "No air"), true},
    {"near-limit", QT_TRANSLATE_NOOP("PartStatus", "Near its limit"), true},
    {"at-limit", QT_TRANSLATE_NOOP("PartStatus", "Cannot reach its target"), true},
    {"stopped", QT_TRANSLATE_NOOP("PartStatus", "Script stopped"), true},
    {"mod-missing", QT_TRANSLATE_NOOP("PartStatus", "Its mod is missing"), true},
    {"broken", QT_TRANSLATE_NOOP("PartStatus", "Broken"), true},
}};
static_assert(statusWords.size() == static_cast<size_t>(PartStatus::Broken) + 1);

} // namespace

QString statusName(PartStatus status)
{
    return statusWords[static_cast<size_t>(status)].name;
}

QString statusLabel(PartStatus status)
{
    return QCoreApplication::translate("PartStatus",
                                       statusWords[static_cast<size_t>(status)].label);
}

bool isWarning(PartStatus status)
{
    return statusWords[static_cast<size_t>(status)].warning;
}

double PartState::fluidMass() const
{
    double total = 0;
    for (const Parcel &store : stores)
        total += store.mass();
    return total;
}

} // namespace hardstart
