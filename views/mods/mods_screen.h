#pragma once

#include "editor/mod_keeper.h"

#include <QDialog>

class QScrollArea;

namespace hardstart {

/// Lists the mods with what each adds or why it fails, and switches them on and off.
class ModsScreen : public QDialog
{
    Q_OBJECT

public:
    ModsScreen(ModKeeper &mods, QWidget *parent);

private:
    void rebuild();
    QWidget *cardFor(const ModLibrary::Entry &entry);
    QString contentsOf(const Mod &mod) const;
    /// Puts a bundled mod where the player can edit it.
    void copy(const Mod &mod);

    ModKeeper &m_mods;
    QScrollArea *m_list;
    QHash<QString, QWidget *> m_switches; ///< by object name
};

} // namespace hardstart
