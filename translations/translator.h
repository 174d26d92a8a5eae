#pragma once

#include <QList>
#include <QString>

namespace hardstart {

struct Language {
    QString code;
    QString ownName; ///< never translated, so that its speakers can find it
};

QList<Language> languages();
/// The code that the player has chosen; empty to follow the system.
QString chosenLanguage();
/// Takes effect at the next start.
void chooseLanguage(const QString &code);

/// Installs the game's translation for the chosen language, or else the system's, if there is one,
/// and Qt's own with it. Call it once the application object exists and before the catalogue is
/// loaded.
void installTranslators();

} // namespace hardstart
