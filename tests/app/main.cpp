#include "tests/support/registry.h"
#include "views/render/sprite_renderer.h"
#include "views/theme/theme.h"

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>

int main(int argc, char **argv)
{
    // Tests must not read or write the settings of whoever runs them, nor open on their desktop.
    const QTemporaryDir settings;
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, settings.path());
    qputenv("XDG_DATA_HOME", QFile::encodeName(settings.filePath("data")));
    QCoreApplication::setOrganizationName("hardstart");
    qputenv("PULSE_SERVER", "unix:" + QFile::encodeName(settings.filePath("no-sound")));
    qputenv("QT_QPA_PLATFORM", "xcb");
    QLocale::setDefault(QLocale::c());

    QSurfaceFormat::setDefaultFormat(hardstart::SpriteRenderer::surfaceFormat());
    const QApplication application(argc, argv);
    hardstart::theme::apply();
    return hardstart::testing::runRegisteredTests(QCoreApplication::arguments());
}
