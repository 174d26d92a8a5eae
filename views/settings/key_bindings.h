#pragma once

#include <QAction>
#include <QCoreApplication>
#include <QPointer>

class QMenu;
class QMenuBar;

namespace hardstart {

/// The keys of every command in a menu bar, and the flight keys. Making one takes up the stored
/// choices; a change takes effect, and is stored, at once.
class KeyBindings
{
    Q_DECLARE_TR_FUNCTIONS(KeyBindings)

public:
    struct Binding {
        QString name; ///< under which it is stored
        QString label;
        QString group;
        QList<QKeySequence> usual;
        QPointer<QAction> action;
        int flightKey = 0; ///< its usual key, if it is a flight key and no command

        QList<QKeySequence> keys() const;
    };

    explicit KeyBindings(const QMenuBar &menuBar);

    const std::vector<Binding> &all() const { return m_bindings; }
    /// An empty key leaves a command with none. Gives the reason if it cannot be done.
    QString bind(int index, const QKeySequence &key);
    void reset(int index);
    /// What else answers to the same key, in words; empty if nothing does.
    QString clash(int index) const;

private:
    void addCommands(const QMenu &menu, const QString &group);
    static QString refusal(const Binding &binding, const QKeySequence &key);
    static void apply(const Binding &binding, const QList<QKeySequence> &keys);

    std::vector<Binding> m_bindings;
};

} // namespace hardstart
