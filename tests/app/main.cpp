#include "tests/support/registry.h"
#include "views/render/sprite_renderer.h"
#include "views/theme/theme.h"

#include <QApplication>
#include <QFile>

int main(int argc, char **argv)
{
    // Tests must not sound or open on the desktop of whoever runs them.
    const QString folder = hardstart::testing::isolateFromUser();
    qputenv("PULSE_SERVER", "unix:" + QFile::encodeName(folder + "/no-sound"));
    qputenv("QT_QPA_PLATFORM", "xcb");
    QLocale::setDefault(QLocale::c());

    QSurfaceFormat::setDefaultFormat(hardstart::SpriteRenderer::surfaceFormat());
    const QApplication application(argc, argv);
    hardstart::theme::apply();
    return hardstart::testing::runRegisteredTests(QCoreApplication::arguments());
}
