#include "views/settings/key_bindings.h"

#include "editor/flight_keys.h"
#include "views/widgets/controls.h"

#include <QMenuBar>
#include <QSettings>
#include <QUrl>

namespace hardstart {
namespace {

/// Set on an action before its keys are first changed.
constexpr const char *usualKeysProperty = "usualKeys";

QString storedAs(const KeyBindings::Binding &binding)
{
    return (binding.flightKey != 0 ? "flightKeys/" : "keys/") +
           QString::fromLatin1(QUrl::toPercentEncoding(binding.name));
}

QList<QKeySequence> listOf(const QKeySequence &key)
{
    return key.isEmpty() ? QList<QKeySequence>() : QList{key};
}

QString inBrackets(const QKeySequence &key)
{
    return key.isEmpty() ? QString() : " (" + key.toString(QKeySequence::NativeText) + ')';
}

} // namespace

QList<QKeySequence> KeyBindings::Binding::keys() const
{
    if (flightKey != 0)
        return {QKeySequence(boundKey(flightKey))};
    return action ? action->shortcuts() : QList<QKeySequence>();
}

KeyBindings::KeyBindings(const QMenuBar &menuBar)
{
    for (const FlightBinding &each : flightBindings())
        m_bindings.push_back(
            {each.name, each.label, tr("In flight"), {QKeySequence(each.usual)}, {}, each.usual});
    for (const QAction *title : menuBar.actions()) {
        if (const QMenu *menu = title->menu())
            addCommands(*menu, plainText(*title));
    }

    const QSettings settings;
    for (const Binding &binding : m_bindings) {
        const QVariant stored = settings.value(storedAs(binding));
        const QKeySequence key(stored.toString(), QKeySequence::PortableText);
        const bool isSound = stored.typeId() == QMetaType::QString &&
                             key.isEmpty() == stored.toString().isEmpty() &&
                             refusal(binding, key).isEmpty();
        apply(binding, isSound ? listOf(key) : binding.usual);
    }
}

void KeyBindings::addCommands(const QMenu &menu, const QString &group)
{
    for (QAction *action : menu.actions()) {
        if (const QMenu *submenu = action->menu()) {
            addCommands(*submenu, group);
        } else if (!action->isSeparator() &&
                   std::ranges::none_of(
                       m_bindings, [&](const Binding &known) { return known.action == action; })) {
            if (!action->property(usualKeysProperty).isValid())
                action->setProperty(usualKeysProperty, QVariant::fromValue(action->shortcuts()));
            const QString label = plainText(*action);
            m_bindings.push_back(
                {action->objectName().isEmpty() ? label : action->objectName(), label, group,
                 action->property(usualKeysProperty).value<QList<QKeySequence>>(), action});
        }
    }
}

QString KeyBindings::refusal(const Binding &binding, const QKeySequence &key)
{
    if (binding.flightKey != 0) {
        return keyNamed(key.toString()) == 0
                   ? tr("A flight key is one key, without Ctrl, Alt or Shift.")
                   : QString();
    }
    if (key.isEmpty())
        return {};
    if (key.count() > 1 || key[0].key() == Qt::Key_unknown)
        return tr("That is not a key.");
    const QList<QKeySequence> kept{Qt::Key_Left, Qt::Key_Right,  Qt::Key_Up,   Qt::Key_Down,
                                   Qt::Key_Tab,  Qt::Key_Return, Qt::Key_Enter};
    return kept.contains(key) ? tr("The arrows, Tab and Enter are kept for moving about.")
                              : QString();
}

void KeyBindings::apply(const Binding &binding, const QList<QKeySequence> &keys)
{
    if (binding.flightKey != 0) {
        bindKey(binding.flightKey, keyNamed(keys.value(0).toString()));
    } else if (binding.action && binding.keys() != keys) {
        QString tip = binding.action->toolTip();
        if (const QString old = inBrackets(binding.action->shortcut()); tip.endsWith(old))
            tip.chop(old.size());
        binding.action->setToolTip(tip + inBrackets(keys.value(0)));
        binding.action->setShortcuts(keys);
    }
}

QString KeyBindings::bind(int index, const QKeySequence &key)
{
    const Binding &binding = m_bindings[index];
    QString reason = refusal(binding, key);
    if (reason.isEmpty()) {
        apply(binding, listOf(key));
        QSettings().setValue(storedAs(binding), key.isEmpty() ? "" : key.toString());
    }
    return reason;
}

void KeyBindings::reset(int index)
{
    apply(m_bindings[index], m_bindings[index].usual);
    QSettings().remove(storedAs(m_bindings[index]));
}

QString KeyBindings::clash(int index) const
{
    const Binding &binding = m_bindings[index];
    const QList<QKeySequence> keys = binding.keys();
    QString hidden;
    for (const Binding &other : m_bindings) {
        const auto isShared = [&](const QKeySequence &key) { return keys.contains(key); };
        if (&other == &binding || std::ranges::none_of(other.keys(), isShared))
            continue;
        if ((binding.flightKey != 0) == (other.flightKey != 0))
            return tr("Clashes with %1").arg(other.label);
        // The usual flight keys hide only building tools, by design.
        if (keys != binding.usual)
            hidden = binding.flightKey != 0 ? tr("Hides %1 in flight").arg(other.label)
                                            : tr("In flight: %1").arg(other.label);
    }
    return hidden;
}

} // namespace hardstart
