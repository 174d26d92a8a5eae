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

struct UnitChoice {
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

std::vector<UnitChoice> unitChoices()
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
    for (const UnitChoice &choice : unitChoices())
        setDisplayUnit(choice.quantity, choice.remembered());
}

QWidget *createUnitsPage(Document &document, QWidget *window)
{
    auto *page = new QWidget;
    auto *form = new QFormLayout(page);
    for (const UnitChoice &choice : unitChoices()) {
        Choices choices{{QString(), choice.usual}};
        for (const QString &symbol : choice.symbols)
            choices.push_back({symbol, symbol});
        auto *box = new ChoiceBox(choices);
        box->setObjectName(choice.name);
        box->setAccessibleName(choice.label);
        box->setFixedWidth(260);
        box->choose(choice.remembered());
        form->addRow(choice.label, box);
        QObject::connect(box, &QComboBox::currentIndexChanged, &document, [=, &document] {
            QSettings().setValue(choice.key(), box->chosen());
            setDisplayUnit(choice.quantity, box->chosen());
            emit document.session().refreshed();
            window->update();
        });
    }
    form->addRow(theme::plainLabel(
        DisplayUnits::tr("Any unit can still be typed. Files stay in SI."), theme::dimText));
    return page;
}

} // namespace hardstart
