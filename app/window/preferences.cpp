#include "app/window/preferences.h"

#include "app/window/actions.h"
#include "app/window/edit_menu.h"
#include "app/window/main_window.h"
#include "app/window/settings_dialog.h"
#include "views/canvas/hex_canvas.h"
#include "views/keyboard/pane_focus.h"
#include "views/keyboard/tile_cursor.h"
#include "views/settings/key_bindings.h"
#include "views/settings/settings.h"
#include "views/sound/sound.h"

#include <QMenuBar>

namespace hardstart {
namespace {

struct Preferences {
    Q_DECLARE_TR_FUNCTIONS(Preferences)
};

void addKeyboardCommands(MainWindow &window, Document &document, QMenu *menu)
{
    auto *cursor = new TileCursor(document, window.canvas());
    addCommand(menu, "next-pane", Preferences::tr("Go to the &Next Pane"), {Qt::Key_F3},
               [&window] { focusNextPane(window, 1); });
    addCommand(menu, "previous-pane", Preferences::tr("Go to the Pre&vious Pane"),
               {Qt::SHIFT | Qt::Key_F3}, [&window] { focusNextPane(window, -1); });
    menu->addSeparator();
    addCommand(menu, "cursor-part", Preferences::tr("Cursor to the Next &Part"),
               {Preferences::tr("Q")}, [cursor] { cursor->visitNextPart(); });
    addCommand(menu, "cursor-corner", Preferences::tr("Cursor to the Next Port or C&orner"),
               {Preferences::tr("C")}, [cursor] { cursor->visitNextCorner(); });
    addCommand(menu, "cursor-click", Preferences::tr("&Click at the Cursor (Enter)"), {},
               [cursor] { cursor->click(); });
    addCommand(menu, "cursor-double-click", Preferences::tr("&Double-click at the Cursor"),
               {Qt::ALT | Qt::Key_Return}, [cursor] { cursor->doubleClick(); });
    addCommand(menu, "cursor-grab", Preferences::tr("&Grab or Let Go at the Cursor"),
               {Preferences::tr("G")}, [cursor] { cursor->grab(); });
}

} // namespace

QAction *attachPreferences(MainWindow &window, Document &document)
{
    settings::restoreMotion();
    auto *sound = new Sound(document, &window);
    const EditMenu *edit = window.editMenu();
    edit->toolsMenu()->addSeparator();
    addKeyboardCommands(window, document, edit->toolsMenu()->addMenu(Preferences::tr("&Keyboard")));

    const auto opener = [&window, &document, sound](SettingsDialog::Page page) {
        return [&window, &document, sound, page] {
            (new SettingsDialog(window, document, *sound, page))->open();
        };
    };
    QMenu *menu = edit->toolsMenu();
    QAction *mute = addCommand(menu, "mute", Preferences::tr("&Mute"), {Preferences::tr("Ctrl+M")},
                               [sound](bool muted) { sound->setMuted(muted); });
    mute->setCheckable(true);
    mute->setChecked(settings::isMuted());
    QObject::connect(sound, &Sound::mutedChanged, mute, &QAction::setChecked);
    addCommand(menu, "units", Preferences::tr("Display &Units…"), {Preferences::tr("Ctrl+U")},
               opener(SettingsDialog::Units));
    QAction *open = addCommand(menu, "settings", Preferences::tr("Se&ttings…"),
                               {Qt::CTRL | Qt::Key_Comma}, opener(SettingsDialog::General));

    const KeyBindings restored(*window.menuBar());
    return open;
}

} // namespace hardstart
