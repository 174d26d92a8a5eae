#include "views/mods/mods_screen.h"

#include "core/base/files.h"
#include "core/base/names.h"
#include "core/storage/ship_file.h"
#include "views/art/part_art.h"
#include "views/theme/theme.h"
#include "views/widgets/controls.h"
#include "views/widgets/dialogs.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDesktopServices>
#include <QDialogButtonBox>
#include <QDirIterator>
#include <QLabel>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>
#include <QScrollBar>

namespace hardstart {
namespace {

QLabel *selectableText(const QString &text, const QColor &colour)
{
    QLabel *label = theme::paragraph(text, colour);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setMinimumWidth(1); // a long path must not widen the card
    return label;
}

} // namespace

ModsScreen::ModsScreen(ModKeeper &mods, QWidget *parent)
    : QDialog(parent), m_mods(mods), m_list(new QScrollArea)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Mods"));
    m_list->setWidgetResizable(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setFocusPolicy(Qt::NoFocus);

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton *folder =
        buttons->addButton(tr("Open the Mods &Folder"), QDialogButtonBox::ResetRole);
    connect(folder, &QPushButton::clicked, this,
            [] { QDesktopServices::openUrl(QUrl::fromLocalFile(ModLibrary::usualFolder())); });
    for (QPushButton *button : {folder, buttons->button(QDialogButtonBox::Close)})
        button->setAutoDefault(false);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto *layout = new QVBoxLayout(this);
    layout->addWidget(
        selectableText(tr("A mod is a folder in %1. Saving any of its files reloads it at once.")
                           .arg(QDir::toNativeSeparators(ModLibrary::usualFolder())),
                       theme::dimText));
    layout->addWidget(m_list, 1);
    layout->addWidget(buttons);
    resize(QSize(720, 520).boundedTo(screen()->availableSize()));
    // Later, as one of the list's own controls may be what asked for the change.
    connect(&mods, &ModKeeper::reloaded, this, &ModsScreen::rebuild, Qt::QueuedConnection);
    rebuild();
}

void ModsScreen::rebuild()
{
    const QString focused = focusWidget() ? focusWidget()->objectName() : QString();
    const int scrolled = m_list->verticalScrollBar()->value();
    m_switches.clear();
    auto *page = new QWidget;
    auto *cards = new QVBoxLayout(page);
    cards->setContentsMargins(0, 4, 0, 4);
    for (const ModLibrary::Entry &entry : m_mods.library().entries)
        cards->addWidget(cardFor(entry));
    cards->addStretch();
    m_list->setWidget(page);
    m_list->verticalScrollBar()->setValue(scrolled);
    if (QWidget *again = m_switches.value(focused))
        again->setFocus();
}

QString ModsScreen::contentsOf(const Mod &mod) const
{
    const auto listed = [&](const char *list) {
        return static_cast<int>(mod.content[list].toArray().size());
    };
    const auto files = [&](const char *folder) {
        return static_cast<int>(
            std::ranges::count_if(fromMods(*m_mods.library().catalogue, folder),
                                  [&](const Example &each) { return modOf(each.id) == mod.id; }));
    };
    const std::array<std::pair<QString, int>, 9> counts{{{tr("Parts"), listed("parts")},
                                                         {tr("Kinds of pipe"), listed("pipes")},
                                                         {tr("Fluids"), listed("fluids")},
                                                         {tr("Propellants"), listed("reactions")},
                                                         {tr("Materials"), listed("materials")},
                                                         {tr("Explorer finds"), listed("finds")},
                                                         {tr("Ships"), files("ships")},
                                                         {tr("Lessons"), files("lessons")},
                                                         {tr("Scenarios"), files("scenarios")}}};
    QStringList words;
    for (const auto &[label, count] : counts) {
        if (count > 0)
            words << tr("%1: %2").arg(label).arg(count);
    }
    return words.join(" · ");
}

QWidget *ModsScreen::cardFor(const ModLibrary::Entry &entry)
{
    using Source = ModLibrary::Source;
    const Mod &mod = entry.mod;
    auto *card = new QFrame;
    card->setObjectName("modCard");
    auto *lines = new QVBoxLayout(card);
    lines->setContentsMargins(14, 12, 14, 12);

    auto *on = new QCheckBox(menuText(mod.name.simplified().left(60)));
    on->setObjectName("mod " + mod.id);
    m_switches.insert(on->objectName(), on);
    on->setFont(theme::font(1.15, QFont::DemiBold));
    on->setChecked(entry.enabled);
    on->setEnabled(entry.source != Source::Named && !mod.id.isEmpty());
    connect(on, &QCheckBox::toggled, this,
            [this, id = mod.id](bool checked) { m_mods.setEnabled(id, checked); });
    const bool failed = entry.enabled && !entry.error.isEmpty();
    const QString state = !entry.enabled ? tr("Off")
                          : !failed      ? tr("Loaded")
                          : entry.loaded ? tr("Running as last loaded")
                                         : tr("Not loaded");
    auto *head = new QHBoxLayout;
    head->addWidget(on);
    head->addWidget(
        theme::plainLabel((mod.id + ' ' + mod.version.left(20)).trimmed(), theme::dimText), 1);
    head->addWidget(theme::plainLabel(state, failed          ? theme::fault
                                             : entry.enabled ? theme::good
                                                             : theme::dimText));
    lines->addLayout(head);
    if (!mod.description.isEmpty())
        lines->addWidget(selectableText(mod.description, theme::text));
    if (!entry.error.isEmpty())
        lines->addWidget(
            selectableText(theme::capitalised(QString(entry.error).remove(mod.folder + ": "))
                               .remove(mod.folder + '/'),
                           theme::fault));

    constexpr int mostIcons = 8;
    auto *adds = new QHBoxLayout;
    for (const PartType &type : m_mods.library().catalogue->partTypes) {
        if (!entry.loaded || modOf(type.name) != mod.id || adds->count() == mostIcons)
            continue;
        auto *icon = new QLabel;
        icon->setPixmap(PartArt::icon(type, 40, devicePixelRatio()));
        icon->setToolTip(theme::plainToolTip(type.label));
        adds->addWidget(icon);
    }
    if (entry.loaded && !failed)
        adds->addWidget(selectableText(contentsOf(mod), theme::dimText), 1);
    else
        adds->addStretch();
    lines->addLayout(adds);

    auto *foot = new QHBoxLayout;
    const QString folder = QDir::toNativeSeparators(mod.folder);
    foot->addWidget(selectableText(entry.source == Source::Named ? tr("From --mods: %1").arg(folder)
                                   : entry.source == Source::Bundled ? tr("Comes with the game.")
                                                                     : folder,
                                   theme::dimText),
                    1);
    if (entry.source == Source::Bundled) {
        auto *edit = new QPushButton(tr("Copy to My Mods"));
        edit->setAutoDefault(false);
        edit->setToolTip(tr("The copy takes its place, and is yours to edit"));
        connect(edit, &QPushButton::clicked, this, [this, mod] { copy(mod); });
        foot->addWidget(edit);
    }
    lines->addLayout(foot);
    return card;
}

void ModsScreen::copy(const Mod &mod)
{
    QString target = ModLibrary::usualFolder() + '/' + mod.id;
    while (QFileInfo::exists(target))
        target += "-copy";
    try {
        for (QDirIterator files(mod.folder, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString path = target + files.next().sliced(mod.folder.size());
            QDir().mkpath(QFileInfo(path).path());
            writeFile(path, readFile(files.filePath()));
        }
    } catch (const InputError &error) {
        QDir(target).removeRecursively(); // which was not there before
        complain(this, tr("Cannot copy the mod"), error.message());
        return;
    }
    m_mods.setEnabled(mod.id, true);
}

} // namespace hardstart
