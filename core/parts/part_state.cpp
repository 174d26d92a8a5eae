#include "core/parts/part_state.h"

#include <QCoreApplication>

#include <array>

namespace hardstart {
namespace {

struct StatusWords {
    const char *name;
    const char *label;
    const char *warning = nullptr; ///< its cause and its cure
};

/// In the order of PartStatus.
constexpr std::array<StatusWords, 19> statusWords{{
    {"idle", QT_TRANSLATE_NOOP("PartStatus", "Idle")},
    {"working", QT_TRANSLATE_NOOP("PartStatus", "Working")},
    {"flowing", QT_TRANSLATE_NOOP("PartStatus", "Flowing")},
    {"shut", QT_TRANSLATE_NOOP("PartStatus", "Shut")},
    {"blocked", QT_TRANSLATE_NOOP("PartStatus", "Blocked"),
     QT_TRANSLATE_NOOP("PartStatus",
                       "It pumps against a closed line. Open what follows it, or stop it.")},
    {"isolated", QT_TRANSLATE_NOOP("PartStatus", "Isolated")},
    {"empty", QT_TRANSLATE_NOOP("PartStatus", "Empty")},
    {"no-power", QT_TRANSLATE_NOOP("PartStatus", "No power"),
     QT_TRANSLATE_NOOP("PartStatus",
                       "It has too little electricity. Charge a battery, or switch one in.")},
    {"cavitating", QT_TRANSLATE_NOOP("PartStatus", "Cavitating"),
     QT_TRANSLATE_NOOP("PartStatus",
                       "The liquid boils at its inlet. Raise the tank's pressure, or slow it.")},
    {"unsettled", QT_TRANSLATE_NOOP("PartStatus", "Unsettled"),
     QT_TRANSLATE_NOOP("PartStatus",
                       "Its liquid has floated off the port. Settle it with a little thrust.")},
    {"unlit", QT_TRANSLATE_NOOP("PartStatus", "Unlit"),
     QT_TRANSLATE_NOOP("PartStatus", "Propellant flows through it, and does not burn. Stop the "
                                     "engine, and start it with its igniter on.")},
    {"burning", QT_TRANSLATE_NOOP("PartStatus", "Burning")},
    {"stalled", QT_TRANSLATE_NOOP("PartStatus", "Stalled"),
     QT_TRANSLATE_NOOP("PartStatus", "It meets the air too steeply to lift. Lower the nose.")},
    {"no-air", QT_TRANSLATE_NOOP("PartStatus", "No air"),
     QT_TRANSLATE_NOOP("PartStatus", "It has no air to burn its fuel with. Fly lower.")},
    {"near-limit", QT_TRANSLATE_NOOP("PartStatus", "Near its limit"),
     QT_TRANSLATE_NOOP(
         "PartStatus",
         "It is near the most pressure, heat, speed or load that it can take. Ease it.")},
    {"at-limit", QT_TRANSLATE_NOOP("PartStatus", "Cannot reach its target"),
     QT_TRANSLATE_NOOP("PartStatus", "The setting that it trims is at the end of its range.")},
    {"stopped", QT_TRANSLATE_NOOP("PartStatus", "Script stopped"),
     QT_TRANSLATE_NOOP("PartStatus",
                       "Its script has met an error. Mend that, and click the part.")},
    {"mod-missing", QT_TRANSLATE_NOOP("PartStatus", "Its mod is missing"),
     QT_TRANSLATE_NOOP("PartStatus", "It does nothing until its mod is switched on again.")},
    {"broken", QT_TRANSLATE_NOOP("PartStatus", "Broken"),
     QT_TRANSLATE_NOOP("PartStatus", "It has failed, and leaks at every port.")},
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
    return statusWords[static_cast<size_t>(status)].warning != nullptr;
}

QString statusHelp(PartStatus status)
{
    return QCoreApplication::translate("PartStatus",
                                       statusWords[static_cast<size_t>(status)].warning);
}

double PartState::fluidMass() const
{
    double total = 0;
    for (const Parcel &store : stores)
        total += store.mass();
    return total;
}

} // namespace hardstart
