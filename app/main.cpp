#include "app/cli/command_line.h"
#include "app/window/actions.h"
#include "app/window/display_units.h"
#include "app/window/file_menu.h"
#include "app/window/flight_deck.h"
#include "app/window/layouts.h"
#include "app/window/lesson_deck.h"
#include "app/window/main_window.h"
#include "app/window/screenshot.h"
#include "core/base/input_error.h"
#include "core/base/names.h"
#include "core/lessons/syllabus.h"
#include "core/mods/carry_over.h"
#include "core/storage/ship_file.h"
#include "translations/translator.h"
#include "views/gallery/contact_sheet.h"
#include "views/gallery/poster.h"
#include "views/render/sprite_renderer.h"
#include "views/settings/settings.h"
#include "views/theme/theme.h"

#include <QAction>
#include <QApplication>
#include <QCommandLineParser>
#include <QDir>
#include <QFontDatabase>
#include <QMessageBox>
#include <QTextStream>

using namespace hardstart;

namespace {

constexpr double screenshotSeconds = 3;
constexpr double filmSeconds = 4;

struct WindowOptions {
    QString file;
    QString screenshot;
    std::optional<Layouts::Kind> layout;
    QStringList panes;
    QString film;
    QStringList mods;
    QString poster;
    QString contactSheet;

    bool opensWindow() const
    {
        return screenshot.isEmpty() && poster.isEmpty() && contactSheet.isEmpty();
    }
};

void describeApplication()
{
    QCoreApplication::setOrganizationName("hardstart");
    QCoreApplication::setApplicationName("hardstart");
    QCoreApplication::setApplicationVersion(HARDSTART_VERSION);
}

/// The archive carries the font. Any other installation has it from the system.
void loadBundledFonts()
{
    const QDir folder(QCoreApplication::applicationDirPath() + "/../share/hardstart/fonts");
    for (const QFileInfo &font : folder.entryInfoList(QDir::Files))
        QFontDatabase::addApplicationFont(font.filePath());
}

int fail(const QString &message)
{
    QTextStream(stderr) << "hardstart: " << message << '\n';
    return exitBadInput;
}

WindowOptions readOptions(const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.addOption({"screenshot", {}, "PNG"});
    parser.addOption({"film", {}, "FOLDER"});
    parser.addOption({"layout", {}, "NAME"});
    parser.addOption({"show", {}, "PANE"});
    parser.addOption({"mods", {}, "DIR"});
    parser.addOption({"poster", {}, "FILE"});
    parser.addOption({"contact-sheet", {}, "PNG"});
    if (!parser.parse(arguments))
        throw InputError(parser.errorText());
    if (parser.positionalArguments().size() > 1)
        throw InputError(QObject::tr("Only one ship can be opened at a time. Try --help."));
    if (parser.isSet("screenshot") && parser.value("screenshot").isEmpty())
        throw InputError(QObject::tr("--screenshot needs the name of a file."));
    if (parser.isSet("film") && (parser.value("film").isEmpty() || !parser.isSet("screenshot")))
        throw InputError(QObject::tr("--film needs the name of a folder, and --screenshot too."));
    if (parser.isSet("poster") &&
        (parser.value("poster").isEmpty() || parser.positionalArguments().isEmpty()))
        throw InputError(QObject::tr("--poster needs the name of a file, and a ship to show."));
    if (parser.isSet("contact-sheet") && parser.value("contact-sheet").isEmpty())
        throw InputError(QObject::tr("--contact-sheet needs the name of a file."));
    const std::optional<Layouts::Kind> layout = Layouts::named(parser.value("layout"));
    if (parser.isSet("layout") && !layout)
        throw InputError(QObject::tr("--layout must be design, fly or debug."));
    return {parser.positionalArguments().value(0),
            parser.value("screenshot"),
            layout,
            parser.values("show"),
            parser.value("film"),
            parser.values("mods"),
            parser.value("poster"),
            parser.value("contact-sheet")};
}

/// Qt aborts when it finds no display, so this is asked first.
bool hasDisplay()
{
#ifdef Q_OS_LINUX
    return !qEnvironmentVariableIsEmpty("DISPLAY") ||
           !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return true;
#endif
}

/// The path of a ship or else a scenario. Empty for no file, and for a lesson.
QString shipNamed(const QString &file, const Catalogue &catalogue)
{
    if (file.isEmpty() || !findLesson(file, catalogue).isEmpty())
        return {};
    try {
        return findShip(file, catalogue);
    } catch (const InputError &unknownShip) {
        try {
            return findScenario(file, catalogue);
        } catch (const InputError &) {
            throw unknownShip;
        }
    }
}

int explainMissingDisplay()
{
    const WindowOptions options = readOptions(QCoreApplication::arguments());
    const ModLibrary mods = ModLibrary::load(options.mods);
    mods.requireNamed();
    if (const QString ship = shipNamed(options.file, *mods.catalogue); !ship.isEmpty())
        Document(mods.catalogue).file().open(ship); // a fault in the file matters more
    return fail(QObject::tr("There is no display to open the window on. --help lists the commands "
                            "that need none."));
}

int explainMissingOpenGl(bool inDialog)
{
    const QString message =
        QObject::tr("Hardstart needs OpenGL 3.3, which this display does not offer. Update the "
                    "graphics driver or, on Linux, install Mesa and set LIBGL_ALWAYS_SOFTWARE=1.");
    const int status = fail(message);
    if (inDialog)
        QMessageBox::critical(nullptr, QObject::tr("No OpenGL 3.3"), message);
    return status;
}

/// Throws InputError for a name that no pane has.
void bringUp(const MainWindow &window, const QString &pane)
{
    QMap<QString, QAction *> commands;
    for (QAction *action : commandsOf(window)) {
        const QString name = action->objectName();
        if (name.startsWith("show-") ||
            QStringList{"schematic", "blueprints", "script", "mods", "size", "examples", "craft",
                        "scenarios", "whole-map", "whole-schematic"}
                .contains(name))
            commands.insert(QString(name).remove("show-"), action);
    }
    if (!commands.contains(pane)) {
        if (!nearestName(pane, commands.keys()).isEmpty())
            throw unknownName(QObject::tr("pane"), pane, commands.keys());
        throw InputError(QObject::tr("--show must be one of: %1").arg(commands.keys().join(", ")));
    }
    if (!commands[pane]->isChecked())
        commands[pane]->trigger();
}

int runWindow()
{
    const WindowOptions options = readOptions(QCoreApplication::arguments());
    const ModLibrary mods = ModLibrary::load(options.mods);
    mods.requireNamed();
    Document document(mods.catalogue);
    const QString ship = shipNamed(options.file, *mods.catalogue);
    const bool mustAsk = options.opensWindow() && !modsMissingFrom(*mods.catalogue, ship).isEmpty();
    if (!ship.isEmpty() && !mustAsk)
        document.file().open(ship);

    QGuiApplication::setApplicationDisplayName("Hardstart");
    QGuiApplication::setDesktopFileName("org.hardstart.Hardstart");
    theme::apply();
    if (!SpriteRenderer::isSupported()) {
        const bool seen =
            !QStringList{"offscreen", "minimal"}.contains(QGuiApplication::platformName());
        return explainMissingOpenGl(seen && options.opensWindow());
    }

    if (!options.poster.isEmpty())
        Poster::of(document.snapshot().game).save(options.poster);
    if (!options.contactSheet.isEmpty())
        savePicture(contactSheet(mods.catalogue), options.contactSheet);
    if (!options.opensWindow() && options.screenshot.isEmpty())
        return 0;

    if (options.screenshot.isEmpty())
        restoreDisplayUnits();
    MainWindow window(document, mods);
    if (options.screenshot.isEmpty())
        window.restoreLayout();
    if (!options.file.isEmpty() && !window.lessonDeck()->open(options.file))
        window.flightDeck()->chooseLayout();
    if (options.layout)
        window.layouts()->choose(*options.layout);
    QStringList panes = options.panes;
    const bool replays = !options.screenshot.isEmpty() && panes.removeAll("replay") > 0;
    for (const QString &pane : std::as_const(panes))
        bringUp(window, pane);
    if (options.file.isEmpty() && !options.layout && options.panes.isEmpty())
        window.showTitle();
    if (!options.screenshot.isEmpty()) {
        if (!options.film.isEmpty())
            film(window, document, filmSeconds, options.film);
        savePicture(photograph(window, document, screenshotSeconds, replays), options.screenshot);
        return 0;
    }
    window.show();
    document.session().setPaused(window.isShowingTitle());
    QTimer::singleShot(0, &window, [&] {
        if (mustAsk)
            window.fileMenu()->open(ship);
        window.offerRecovery();
    });
    return QApplication::exec();
}

} // namespace

int main(int argc, char **argv)
{
    describeApplication();
    QStringList arguments;
    for (int index = 0; index < argc; ++index)
        arguments << QString::fromLocal8Bit(argv[index]);

    try {
        if (needsFonts(arguments)) {
            qputenv("QT_QPA_PLATFORM", "offscreen");
            qunsetenv("QT_QPA_PLATFORMTHEME"); // a desktop's theme would look for its display
            const QGuiApplication application(argc, argv);
            installTranslators();
            loadBundledFonts();
            return runHeadlessCommand(QCoreApplication::arguments());
        }
        const bool headless = isHeadlessCommand(arguments);
        if (headless || !hasDisplay()) {
            const QCoreApplication application(argc, argv);
            installTranslators();
            return headless ? runHeadlessCommand(QCoreApplication::arguments())
                            : explainMissingDisplay();
        }
        settings::applyInterfaceScale();
        QSurfaceFormat::setDefaultFormat(SpriteRenderer::surfaceFormat());
        const QApplication application(argc, argv);
        installTranslators();
        loadBundledFonts();
        return runWindow();
    } catch (const InputError &error) {
        return fail(error.message());
    }
}
