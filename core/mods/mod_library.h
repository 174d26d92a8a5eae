#pragma once

#include "core/parts/catalogue.h"

namespace hardstart {

/// Every mod that can be found, and the catalogue made with those that are on and sound.
struct ModLibrary {
    enum class Source {
        Bundled,   ///< comes with the game, and is off unless switched on
        Installed, ///< in the player's folder, and on unless switched off
        Named,     ///< by `--mods`, and always on
    };
    struct Entry {
        Mod mod; ///< with only its folder, and that for a name, if its manifest cannot be read
        Source source = Source::Installed;
        bool enabled = false;
        bool loaded = false; ///< with an error too, an earlier reading of it stands in
        QString error;
    };

    static QString usualFolder();
    /// Is remembered, and takes effect at the next load.
    static void setEnabled(const QString &id, bool enabled);
    /// `named` are mods, folders of them, or ids of bundled or installed ones. Of two with one id,
    /// the later source wins. A mod that fails gives way to itself in `before`, if it is there.
    static ModLibrary load(const QStringList &named, const Catalogue *before = nullptr);

    /// Throws InputError if a named mod has one, and otherwise lists the errors of those that are
    /// on.
    QStringList requireNamed() const;

    /// Whether it has a mod of this id that is not on.
    bool isSwitchedOff(const QString &id) const;

    QStringList named;
    std::vector<Entry> entries;
    std::shared_ptr<const Catalogue> catalogue;
};

} // namespace hardstart
