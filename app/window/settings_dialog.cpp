#include "app/window/settings_dialog.h"

#include "app/window/display_units.h"
#include "translations/translator.h"
#include "views/settings/keys_page.h"
#include "views/settings/settings.h"
#include "views/sound/sound.h"
#include "views/theme/theme.h"
#include "views/widgets/controls.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QMainWindow>
#include <QPushButton>
#include <QScreen>
#include <QSlider>
#include <QTabWidget>

namespace hardstart {
namespace {

constexpr int fieldWidth = 260;            // px
constexpr QSize smallestScreen(1200, 680); // px that the main window needs

QLabel *note(const QString &text)
{
    return theme::paragraph(text, theme::dimText);
}

} // namespace

SettingsDialog::SettingsDialog(QMainWindow &window, Document &document, Sound &sound, Page page)
    : QDialog(&window)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setObjectName("settingsDialog");
    setWindowTitle(tr("Settings"));
    auto *tabs = new QTabWidget;
    tabs->setDocumentMode(true);
    tabs->tabBar()->setAccessibleName(tr("Pages of settings"));
    tabs->addTab(createGeneralPage(document, sound), tr("&General"));
    tabs->addTab(createUnitsPage(document, &window), tr("&Units"));
    tabs->addTab(new KeysPage(*window.menuBar()), tr("&Keys"));
    tabs->setCurrentIndex(page);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::finished, &document.session(),
            &Session::refreshed); // keys on the cockpit
    connect(this, &QDialog::finished, &document, [&document] {
        if (const QString fault = settings::flush(); !fault.isEmpty())
            emit document.refused(fault);
    });

    auto *layout = new QVBoxLayout(this);
    layout->addWidget(tabs);
    layout->addWidget(buttons);
    tabs->setFocus();
    resize(QSize(720, 500).boundedTo(screen()->availableSize()));
}

QWidget *SettingsDialog::createScaleBox()
{
    // A scale at which the window would not fit the screen is not offered.
    const double present = qEnvironmentVariable("QT_SCALE_FACTOR").toDouble();
    const QSize room = screen()->size() * (present > 0 ? present : 1);
    Choices choices;
    for (const int percent : settings::interfaceScales()) {
        const QSize needed = smallestScreen * (percent / 100.0);
        if (needed.boundedTo(room) == needed || percent <= settings::interfaceScale())
            choices.push_back({QString::number(percent), tr("%1 %").arg(percent)});
    }
    auto *box = new ChoiceBox(choices);
    box->choose(QString::number(settings::interfaceScale()));
    connect(box, &QComboBox::currentIndexChanged, this,
            [box] { settings::setInterfaceScale(box->chosen().toInt()); });
    return box;
}

QWidget *SettingsDialog::createGeneralPage(Document &document, Sound &sound)
{
    auto *page = new QWidget;
    auto *form = new QFormLayout(page);
    form->setVerticalSpacing(9);
    const auto addField = [form](const QString &name, const QString &label, QWidget *field) {
        field->setObjectName(name);
        field->setAccessibleName(label);
        field->setFixedWidth(fieldWidth);
        form->addRow(label, field);
    };
    const auto addSwitch = [form](const QString &name, const QString &label, bool on) {
        auto *box = new QCheckBox(label);
        box->setObjectName(name);
        box->setChecked(on);
        form->addRow(QString(), box);
        return box;
    };

    form->addRow(theme::heading(tr("Interface")));
    Choices choices{{QString(), tr("As the system")}};
    for (const Language &each : languages())
        choices.push_back({each.code, each.ownName});
    auto *language = new ChoiceBox(choices);
    language->choose(chosenLanguage());
    connect(language, &QComboBox::currentIndexChanged, this,
            [language] { chooseLanguage(language->chosen()); });
    addField("language", tr("Language"), language);
    addField("scale", tr("Interface scale"), createScaleBox());
    form->addRow(QString(), note(tr("Language and scale change when the game next starts.")));
    connect(addSwitch("reducedMotion", tr("Reduced motion"), settings::reducedMotion()),
            &QCheckBox::toggled, &document, [&document](bool reduced) {
                settings::setReducedMotion(reduced);
                emit document.session().published();
            });
    form->addRow(QString(), note(tr("Stills the stars, flames, rotors and flow marks, and leaves "
                                    "out sparks, flashes and the camera's glide.")));

    form->addRow(theme::heading(tr("Sound")));
    auto *volume = new QSlider(Qt::Horizontal);
    volume->setRange(0, 100);
    volume->setSingleStep(5);
    volume->setValue(settings::volume());
    connect(volume, &QSlider::valueChanged, &sound, &Sound::setVolume);
    addField("volume", tr("Volume"), volume);
    connect(addSwitch("muted", tr("Mute"), settings::isMuted()), &QCheckBox::toggled, &sound,
            &Sound::setMuted);
    return page;
}

} // namespace hardstart
