#include "app/window/display_units.h"

#include "views/theme/theme.h"
#include "views/widgets/controls.h"

#include <QFormLayout>
#include <QLabel>
#include <QSettings>

namespace hardstart {
namespace {

struct DisplayUnits {
    Q_DECLARE_TR_FUNCTIONS(DisplayUnits)
};

struct Offer {
    Quantity quantity;
    QString name;
    QString label;
    QString usual; ///< the units among which the game picks by size
    QStringList symbols;

    QString key() const { return "units/" + name; }
    QString remembered() const
    {
        const QString symbol = QSettings().value(key()).toString();
        return symbols.contains(symbol) ? symbol : QString();
    }
};

std::vector<Offer> offers()
{
    return {
        {Quantity::Pressure,
         "pressure",
         DisplayUnits::tr("Pressure"),
         "Pa, kPa, MPa",
         {"bar", "psi", "atm"}},
        {Quantity::Temperature, "temperature", DisplayUnits::tr("Temperature"), "K", {"°C", "°F"}},
        {Quantity::Mass, "mass", DisplayUnits::tr("Mass"), "g, kg, t", {"kg", "lb"}},
        {Quantity::MassFlow,
         "massFlow",
         DisplayUnits::tr("Mass flow"),
         "mg/s, g/s, kg/s",
         {"kg/s", "lb/s"}},
        {Quantity::Force, "force", DisplayUnits::tr("Thrust"), "N, kN, MN", {"lbf"}}};
}

} // namespace

void restoreDisplayUnits()
{
    for (const Offer &offer : offers())
        setDisplayUnit(offer.quantity, offer.remembered());
}

QWidget *createUnitsPage(Document &document, QWidget *window)
{
    auto *page = new QWidget;
    auto *form = new QFormLayout(page);
    for (const Offer &offer : offers()) {
        Choices choices{{QString(), offer.usual}};
        for (const QString &symbol : offer.symbols)
            choices.push_back({symbol, symbol});
        auto *box = new ChoiceBox(choices);
        box->setObjectName(offer.name);
        box->setAccessibleName(offer.label);
        box->setFixedWidth(260);
        box->choose(offer.remembered());
        form->addRow(offer.label, box);
        QObject::connect(box, &QComboBox::currentIndexChanged, &document, [=, &document] {
            QSettings().setValue(offer.key(), box->chosen());
            setDisplayUnit(offer.quantity, box->chosen());
            emit document.refreshed();
            window->update();
        });
    }
    form->addRow(theme::plainLabel(
        DisplayUnits::tr("Any unit can still be typed. Files stay in SI."), theme::dimText));
    return page;
}

} // namespace hardstart
