#include "translations/translator.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>
#include <QTranslator>

#include <algorithm>

namespace hardstart {
namespace {

bool install(const QString &language, const QString &name, const QString &folder)
{
    auto *translator = new QTranslator(QCoreApplication::instance());
    return translator->load(name + '_' + language, folder) &&
           QCoreApplication::installTranslator(translator);
}

bool isOffered(const QString &code)
{
    return std::ranges::count(languages(), code, &Language::code) > 0;
}

/// English counts too: someone who lists it before German does not want German.
QString systemLanguage()
{
    const QStringList wanted = QLocale().uiLanguages();
    for (const QString &tag : wanted) {
        if (QString code = tag.section('-', 0, 0); isOffered(code))
            return code;
    }
    return "en";
}

} // namespace

QList<Language> languages()
{
    return {{"en", "English"}, {"de", "Deutsch"}, {"es", "Español"}};
}

QString chosenLanguage()
{
    const QString code = QSettings().value("interface/language").toString();
    return isOffered(code) ? code : QString();
}

void chooseLanguage(const QString &code)
{
    QSettings().setValue("interface/language", code);
}

void installTranslators()
{
    const QString language = chosenLanguage().isEmpty() ? systemLanguage() : chosenLanguage();
    if (language != systemLanguage()) // "8.000 km" would be misread in German
        QLocale::setDefault(QLocale(language));
    // Qt's alone would put translated buttons in an English game.
    if (install(language, "hardstart", ":/translations"))
        install(language, "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

} // namespace hardstart
