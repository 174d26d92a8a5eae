#include "editor/flight_keys.h"

#include "core/base/names.h"

#include <QCoreApplication>
#include <QKeySequence>

namespace hardstart {
namespace {

struct FlightKeysText {
    Q_DECLARE_TR_FUNCTIONS(FlightKeys)
};

/// By usual key.
QHash<int, int> &reboundKeys()
{
    static QHash<int, int> keys;
    return keys;
}

QStringList keyNamesOf(const ControlGroup &group)
{
    QStringList names{group.key};
    if (group.action == ControlGroup::Action::Lever)
        names << group.lessKey;
    names.removeAll(QString());
    return names;
}

bool answersTo(const ControlGroup &group, int key)
{
    return key != 0 && std::ranges::count(keyNamesOf(group), key, keyNamed) > 0;
}

QString clashOf(int key, const ControlGroups &groups, const ControlGroup &group)
{
    const QString label = labelOfKey(key);
    for (const ControlGroup &other : groups) {
        const bool takeTurns = other.main && group.main;
        if (&other != &group && !takeTurns && answersTo(other, key))
            return FlightKeysText::tr("%1 also works %2").arg(label, inQuotes(other.name));
    }
    if (std::ranges::count(steeringKeys(), key, &SteeringKey::key) > 0)
        return FlightKeysText::tr("%1 no longer steers").arg(label);
    if (key == holdHeadingKey())
        return FlightKeysText::tr("%1 no longer holds the heading").arg(label);
    const QList<int> timeKeys{Qt::Key_Space, Qt::Key_Period, Qt::Key_BracketLeft,
                              Qt::Key_BracketRight, Qt::Key_Backslash};
    return timeKeys.contains(key)
               ? FlightKeysText::tr("%1 no longer controls time in flight").arg(label)
               : QString();
}

} // namespace

std::vector<FlightBinding> flightBindings()
{
    return {{"turn-left", FlightKeysText::tr("Turn left"), Qt::Key_A},
            {"turn-left-2", FlightKeysText::tr("Turn left, second key"), Qt::Key_Left},
            {"turn-right", FlightKeysText::tr("Turn right"), Qt::Key_D},
            {"turn-right-2", FlightKeysText::tr("Turn right, second key"), Qt::Key_Right},
            {"slide-ahead", FlightKeysText::tr("Slide toward the nose"), Qt::Key_I},
            {"slide-back", FlightKeysText::tr("Slide toward the tail"), Qt::Key_K},
            {"slide-left", FlightKeysText::tr("Slide to the ship's left"), Qt::Key_J},
            {"slide-right", FlightKeysText::tr("Slide to the ship's right"), Qt::Key_L},
            {"hold-heading", FlightKeysText::tr("Hold the heading"), Qt::Key_H}};
}

int boundKey(int usual)
{
    return reboundKeys().value(usual, usual);
}

void bindKey(int usual, int key)
{
    reboundKeys().insert(usual, key);
}

std::vector<SteeringKey> steeringKeys()
{
    return {{boundKey(Qt::Key_A), {.turn = 1}},        {boundKey(Qt::Key_Left), {.turn = 1}},
            {boundKey(Qt::Key_D), {.turn = -1}},       {boundKey(Qt::Key_Right), {.turn = -1}},
            {boundKey(Qt::Key_I), {.slide = {0, 1}}},  {boundKey(Qt::Key_K), {.slide = {0, -1}}},
            {boundKey(Qt::Key_J), {.slide = {-1, 0}}}, {boundKey(Qt::Key_L), {.slide = {1, 0}}}};
}

int keyNamed(const QString &name)
{
    const QKeySequence keys(name, QKeySequence::PortableText);
    if (keys.count() != 1 || keys[0].keyboardModifiers() != Qt::NoModifier ||
        keys[0].key() == Qt::Key_unknown)
        return 0;
    return keys[0].key() == Qt::Key_Enter ? Qt::Key_Return : keys[0].key();
}

QString nameOfKey(int key)
{
    return QKeySequence(key).toString(QKeySequence::PortableText);
}

QString labelOfKey(int key)
{
    return QKeySequence(key).toString(QKeySequence::NativeText);
}

std::vector<const Rigging::Control *> controlsOn(int key, const Rigging &rigging)
{
    std::vector<const Rigging::Control *> found;
    bool hasMain = false;
    for (const Rigging::Control &control : rigging.controls) {
        if (!answersTo(control.group, key))
            continue;
        const bool isMain = control.group.main && control.findsAnything;
        if (!isMain || !hasMain)
            found.push_back(&control);
        hasMain |= isMain;
    }
    return found;
}

QString keyClash(const ControlGroups &groups, int index)
{
    const ControlGroup &group = groups[index];
    const QStringList names = keyNamesOf(group);
    for (const QString &name : names) {
        const int key = keyNamed(name);
        if (key == 0)
            return FlightKeysText::tr("%1 is not a single key").arg(inQuotes(name));
        if (std::ranges::count(names, key, keyNamed) > 1)
            return FlightKeysText::tr("%1 both raises and lowers it").arg(labelOfKey(key));
        if (QString clash = clashOf(key, groups, group); !clash.isEmpty())
            return clash;
    }
    return {};
}

} // namespace hardstart
