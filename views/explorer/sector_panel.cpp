#include "views/explorer/sector_panel.h"

#include "core/explorer/generation/sector.h"
#include "core/explorer/pursuit.h"
#include "core/explorer/regions.h"
#include "core/explorer/rule_book.h"
#include "core/explorer/rules/escape.h"
#include "core/explorer/rules/trade.h"
#include "views/explorer/sector_chart.h"
#include "views/explorer/wording.h"
#include "views/spacemap/lead_text.h"
#include "views/spacemap/map_marks.h"
#include "views/theme/figures.h"
#include "views/widgets/controls.h"
#include "views/widgets/dialogs.h"

#include <QAbstractItemView>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QSlider>

namespace hardstart {
namespace {

using namespace explorer;

constexpr int sliderSteps = 100;
constexpr double closeBy = 5e3; // m within which there is no crossing to plan

QLabel *paragraph(int lines)
{
    QLabel *label = theme::paragraph({}, theme::dimText, theme::font(0.92));
    label->setFixedHeight(lines * label->fontMetrics().lineSpacing() + 2);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return label;
}

QString speedText(double speed)
{
    return formatValue(speed, Quantity::Speed);
}

} // namespace

SectorPanel::SectorPanel(Expedition &expedition, QWidget *parent)
    : QWidget(parent), m_expedition(expedition),
      m_chart(new SectorChart(expedition.document(), SectorChart::Span::Ahead)),
      m_contacts(new ChoiceBox), m_scan(paragraph(4)), m_slider(new QSlider(Qt::Horizontal)),
      m_speed(new Readout(tr("Cruise at"))), m_deltaV(new Readout(tr("Delta-v"))),
      m_burnTime(new Readout(tr("Burn time"))), m_propellant(new Readout(tr("Propellant"))),
      m_arrival(new Readout(tr("Arrives in"))), m_lead(new Readout(tr("Lead on arrival"))),
      m_advice(paragraph(2)), m_go(addButton("voyage-go", tr("Go"), true)),
      m_hurry(addButton("voyage-hurry", tr("Hurry"), true)),
      m_takeOver(addButton("voyage-take-over", tr("Take Over"), false)),
      m_escape(addButton("voyage-escape", tr("Escape!"), true)),
      m_salvor(addButton("voyage-salvor", tr("Salvor…"), false))
{
    m_contacts->setAccessibleName(tr("Contact"));
    m_contacts->setFocusPolicy(Qt::TabFocus);
    m_contacts->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_scan->setAlignment(Qt::AlignTop);
    m_slider->setAccessibleName(tr("Cruising speed"));
    m_slider->setRange(0, sliderSteps);
    m_slider->setFocusPolicy(Qt::TabFocus);
    m_go->setMinimumWidth(84);

    auto *buttons = new QHBoxLayout;
    buttons->setSpacing(4);
    buttons->addWidget(m_advice, 1);
    for (QPushButton *button : {m_salvor, m_takeOver, m_hurry, m_go, m_escape})
        buttons->addWidget(button);
    auto *card = new QGridLayout;
    card->setContentsMargins(10, 4, 10, 6);
    card->setHorizontalSpacing(18);
    card->setVerticalSpacing(2);
    card->setColumnStretch(0, 1);
    card->setColumnStretch(1, 1);
    card->addWidget(m_contacts, 0, 0, 1, 2);
    card->addWidget(m_scan, 1, 0, 1, 2);
    card->addWidget(m_speed, 2, 0);
    card->addWidget(m_slider, 2, 1);
    card->addWidget(m_deltaV, 3, 0);
    card->addWidget(m_burnTime, 3, 1);
    card->addWidget(m_propellant, 4, 0);
    card->addWidget(m_arrival, 4, 1);
    card->addWidget(m_lead, 5, 0, 1, 2);
    card->addLayout(buttons, 6, 0, 1, 2);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(m_chart, 1);
    column->addLayout(card);

    Cruise &cruise = expedition.cruise();
    connect(m_chart, &SectorChart::contactChosen, this, &SectorPanel::choose);
    connect(m_contacts, &QComboBox::activated, this,
            [this] { choose(m_contacts->chosen().toInt()); });
    connect(m_slider, &QSlider::valueChanged, this, [this](int at) {
        if (m_speeds) {
            m_wantedSpeed = std::lerp(m_speeds->least, m_speeds->most, 1.0 * at / sliderSteps);
            showVoyage();
        }
    });
    connect(m_go, &QPushButton::clicked, this, &SectorPanel::go);
    connect(m_hurry, &QPushButton::clicked, &cruise, [&cruise] { cruise.setHurrying(true); });
    connect(m_takeOver, &QPushButton::clicked, &cruise, &Cruise::takeOver);
    connect(m_escape, &QPushButton::clicked, this, &SectorPanel::escape);
    connect(m_salvor, &QPushButton::clicked, this, &SectorPanel::callSalvor);
    connect(&expedition, &Expedition::surveyed, this, &SectorPanel::refresh);
    connect(&expedition, &Expedition::arrived, this, [this] { choose(-1); });
    connect(&expedition.document(), &Document::replaced, this, [this] { m_chosen = -1; });
}

QPushButton *SectorPanel::addButton(const QString &name, const QString &text, bool primary)
{
    auto *button = new QPushButton(text, this);
    button->setObjectName(name);
    button->setProperty("primary", primary);
    button->setFocusPolicy(Qt::TabFocus);
    button->hide();
    return button;
}

void SectorPanel::choose(int ship)
{
    m_chosen = ship;
    m_wantedSpeed.reset();
    refresh();
}

void SectorPanel::go()
{
    refresh();
    if (m_canGo)
        m_expedition.cruise().flyTo(m_chosen, m_duration);
    else
        emit m_expedition.document().refused(m_advice->text());
}

void SectorPanel::escape()
{
    if (const QString reason = whyNoEscape(m_expedition.game()); reason.isEmpty())
        m_expedition.cruise().escape();
    else
        emit m_expedition.document().refused(reason);
}

void SectorPanel::callSalvor()
{
    if (const double left = lead(m_expedition.game()); left <= rules().salvorLabour)
        emit m_expedition.document().refused(
            tr("The salvor takes %1, and the Adversary is only %2 away")
                .arg(formatSpan(rules().salvorLabour), formatSpan(left)));
    else if (confirm(this, tr("Call the Salvor"), lastResort(m_expedition.game())))
        m_expedition.order(CallSalvor{});
}

void SectorPanel::advise(const QString &text, const QColor &colour)
{
    m_advice->setText(text);
    theme::setTextColour(m_advice, colour);
}

void SectorPanel::listContacts()
{
    const GameState &game = m_expedition.game();
    Choices choices{{"-1", tr("Choose a contact")}};
    QStringList listed;
    for (const Contact &contact : campaignOf(game).contacts) {
        const Scan seen = scan(game, contact);
        const bool isBlip = seen.level == Scan::Level::Blip;
        if (isBlip && contact.ship != m_chosen)
            continue;
        choices.push_back({QString::number(contact.ship),
                           isBlip ? seen.name : tr("%1 · %2").arg(seen.name, labelOf(seen.kind))});
        listed << choices.back().name << choices.back().label;
    }
    if (m_contacts->view()->isVisible())
        return;
    if (m_listed != listed) {
        m_listed = listed;
        m_contacts->setChoices(choices);
    }
    m_contacts->choose(QString::number(m_chosen));
}

void SectorPanel::refresh()
{
    const GameState &game = m_expedition.game();
    const Cruise &cruise = m_expedition.cruise();
    const bool isUnderWay = cruise.isUnderWay();
    if (isUnderWay && m_chosen < 0)
        m_chosen = game.player().flight.course.ship;
    const Contact *contact = campaignOf(game).contact(m_chosen);
    if (!contact)
        m_chosen = -1;
    m_chart->setChosen(m_chosen);
    listContacts();
    m_scan->clear();
    if (contact) {
        const Scan seen = scan(game, *contact);
        const RigidBody &own = game.player().body;
        const RigidBody &other = game.ship(m_chosen).body;
        QStringList lines(tr("%1 away").arg(lengthText(seen.range)));
        if (seen.range < closeBy && contact != m_expedition.beside())
            lines << tr("closing at %1")
                         .arg(speedText(dot(own.velocity - other.velocity,
                                            (other.position - own.position).unit())));
        lines << seen.lines;
        const Region &there =
            regionOf(campaignOf(game).seed, tierAt(other.position.y), other.position.x >= 0);
        if (&there != &regionOf(game))
            lines << there.help;
        if (seen.level < Scan::Level::Systems)
            lines << tr("The scanner will tell more from nearer");
        m_scan->setText(lines.join(" · "));
    }
    for (Readout *readout : {m_speed, m_deltaV, m_burnTime, m_propellant, m_arrival, m_lead})
        readout->setValue(QStringLiteral("–"));
    m_lead->setVisible(isPursued(game));
    m_canGo = false;
    m_speeds.reset();
    if (isUnderWay)
        showProgress();
    else
        plan();

    const Objective::Kind objective = m_expedition.objective().kind;
    const bool isFree = m_expedition.isLive() && !isUnderWay;
    m_slider->setEnabled(m_speeds.has_value());
    m_go->setEnabled(m_canGo);
    m_go->setHidden(isUnderWay);
    m_hurry->setVisible(isUnderWay && !cruise.isHurrying());
    m_takeOver->setVisible(isUnderWay);
    m_escape->setVisible(isFree && objective == Objective::Kind::Escape);
    m_salvor->setVisible(isFree && objective == Objective::Kind::Stranded);
}

void SectorPanel::plan()
{
    const GameState &game = m_expedition.game();
    const Contact *contact = campaignOf(game).contact(m_chosen);
    const Scan seen = contact ? scan(game, *contact) : Scan();
    if (!m_expedition.isLive()) {
        advise(m_expedition.isOnTrial() ? tr("Leave the test stand first.")
                                        : tr("The run is over."),
               theme::dimText);
    } else if (!contact) {
        advise(tr("Click a contact on the chart."), theme::dimText);
    } else if (contact == m_expedition.beside()) {
        advise(tr("You are alongside it."), theme::dimText);
    } else if (seen.level == Scan::Level::Blip) {
        advise(tr("It is too far off to plot a course to."), theme::caution);
    } else if (!game.player().flight.rating.known) {
        advise(tr("Trying the engines…"), theme::dimText);
    } else if (seen.range < closeBy) {
        m_duration.reset();
        m_canGo = true;
        advise(tr("It is close by. The autopilot will close in."), theme::dimText);
    } else if (m_speeds = cruisingSpeeds(game, m_chosen); m_speeds) {
        showVoyage();
    } else {
        advise(tr("The ship has too little delta-v to get there and stop."), theme::caution);
    }
}

void SectorPanel::showVoyage()
{
    const GameState &game = m_expedition.game();
    if (!m_speeds || !game.findShip(m_chosen))
        return;
    const auto [least, most] = *m_speeds;
    const double speed =
        std::clamp(m_wantedSpeed.value_or(suggestedSpeed(game, m_chosen)), least, most);
    if (!m_slider->isSliderDown()) {
        const QSignalBlocker blocker(m_slider);
        m_slider->setValue(most > least ? qRound(sliderSteps * (speed - least) / (most - least))
                                        : 0);
    }
    const Voyage voyage = planVoyage(game, m_chosen, durationAt(game, m_chosen, speed));
    const bool isCosted = std::isfinite(voyage.cost.duration);
    m_duration = voyage.duration;
    m_canGo = true;
    m_speed->setValue(speedText(speed));
    m_deltaV->setValue(speedText(voyage.cost.deltaV));
    if (isCosted) {
        m_burnTime->setValue(formatSpan(voyage.cost.duration));
        m_propellant->setValue(formatValue(voyage.cost.propellant, Quantity::Mass));
    }
    m_arrival->setValue(formatSpan(voyage.burns.back().time - game.time));
    if (isPursued(game))
        m_lead->setValue(leadText(voyage.leadOnArrival, lead(game)));
    const double left = deltaVLeft(game.player()) - voyage.cost.deltaV;
    if (voyage.leadOnArrival <= 0)
        advise(tr("At this speed the Adversary catches you first."), theme::caution);
    else if (const double gas = thrusterDeltaVLeft(game.player()); gas < steeringForACrossing)
        advise(tr("The thrusters have %1, and coming alongside takes up to %2.")
                   .arg(speedText(gas), speedText(steeringForACrossing)),
               theme::caution);
    else if (!isCosted || left < 0)
        advise(tr("The main engine cannot fly this, so the thrusters must."), theme::caution);
    else if (left < voyage.cost.deltaV / 3)
        advise(tr("Leaves only %1: you will need propellant there.").arg(speedText(left)),
               theme::caution);
    else
        advise(tr("Leaves %1 of delta-v.").arg(speedText(left)), theme::dimText);
}

void SectorPanel::showProgress()
{
    using Stage = Autopilot::Stage;
    const GameState &game = m_expedition.game();
    const Ship &ship = game.player();
    const std::vector<Burn> &burns = ship.flight.course.burns;
    const Stage stage = ship.flight.autopilot.stage;
    m_speed->setValue(speedText(ship.body.velocity.length()));
    if (!burns.empty()) {
        const double wait = std::max(burns.back().time - game.time, 0.0);
        m_deltaV->setValue(speedText(costOf(ship, burns).deltaV));
        m_arrival->setValue(formatSpan(wait));
        if (const Ship *target = game.findShip(ship.flight.course.ship); target && isPursued(game))
            m_lead->setValue(leadText(leadAt(game, target->body.position.y) - wait, lead(game)));
    }
    advise(stage == Stage::Closing   ? tr("Closing in on the thrusters…")
           : stage == Stage::Waiting ? tr("Coasting…")
                                     : tr("Burning…"),
           theme::info);
}

} // namespace hardstart
