#include "translations/translator.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace hardstart {
namespace {

bool install(const QString &name, const QString &folder)
{
    auto *translator = new QTranslator(QCoreApplication::instance());
    return translator->load(QLocale(), name, "_", folder) &&
           QCoreApplication::installTranslator(translator);
}

} // namespace

void installTranslators()
{
    // Qt's alone would put translated buttons in an English game.
    if (install("hardstart", ":/translations"))
        install("qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

} // namespace hardstart
