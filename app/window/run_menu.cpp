#include "app/window/run_menu.h"

#include "app/window/actions.h"
#include "core/ship/rigging.h"

#include <QActionGroup>
#include <QComboBox>
#include <QToolBar>
#include <QToolButton>

namespace hardstart {
namespace {

void addWithText(QToolBar *toolBar, QAction *action, const QString &text)
{
    action->setIconText(text);
    toolBar->addAction(action);
    qobject_cast<QToolButton *>(toolBar->widgetForAction(action))
        ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
}

constexpr auto &speeds = Calculator::speeds;

/// The speed so many places up or down the list from the present one.
double speedAfter(const Document &document, int places)
{
    const auto index =
        std::ranges::lower_bound(speeds, document.session().speed()) - speeds.begin();
    return speeds[std::clamp<qsizetype>(index + places, 0, speeds.size() - 1)];
}

QComboBox *makeSpeedBox(Document &document)
{
    auto *box = new QComboBox;
    box->setFocusPolicy(Qt::NoFocus);
    box->setToolTip(RunMenu::tr("Speed of time"));
    box->setAccessibleName(box->toolTip());
    box->setObjectName("speedBox");
    box->setMaxVisibleItems(speeds.size());
    for (const double speed : speeds) {
        box->addItem(speed < 1000 ? RunMenu::tr("%L1×").arg(speed)
                                  : RunMenu::tr("%L1k×").arg(speed / 1000),
                     speed);
    }
    const auto show = [box, &document] {
        box->setCurrentIndex(box->findData(document.session().speed()));
        const bool warps = document.session().speed() > Calculator::fastestSpeed;
        box->setStyleSheet(warps ? "color: " + theme::accent.name() : QString());
    };
    QObject::connect(&document.session(), &Session::paceChanged, box, show);
    QObject::connect(box, &QComboBox::activated, &document, [box, &document] {
        document.session().setSpeed(box->currentData().toDouble());
    });
    show();
    return box;
}

} // namespace

RunMenu::RunMenu(Document &document, QWidget *window)
    : QMenu(tr("&Run"), window), m_document(document), m_firing(document)
{
    addSequences();
    addSeparator();
    addTime();
    addSeparator();
    addRules();
    connect(&document.session(), &Session::paceChanged, this, &RunMenu::showPace);
    connect(&document.session(), &Session::refreshed, this, &RunMenu::showWorld);
    showPace();
    showWorld();
}

void RunMenu::addSequences()
{
    const auto run = [this](SequenceKind kind) {
        const bool start = kind == SequenceKind::Start;
        const ShipPlan &plan = m_document.plan();
        const Ship &ship = m_document.snapshot().player();
        const bool hasSteps = std::ranges::any_of(
            start ? plan.design.startSequence : plan.design.stopSequence,
            [&](const SequenceStep &step) { return plan.findTunable(step.target).has_value(); });
        const Rigging::Control *main = plan.rigging().mainControl();
        if (!hasSteps && !main) {
            emit m_document.refused(tr("That sequence has no steps yet. Add some under Sequences, "
                                       "or double-click a valve to work it by hand."));
            return;
        }
        if (ship.flight.autopilot.mode >= Autopilot::Mode::Burn)
            begin(Engage{ship.id, Autopilot::Mode::Heading});
        if (hasSteps)
            begin(RunSequence{ship.id, kind});
        // Engines with no steps answer to the lever.
        if (main && (!hasSteps || (main->group.sequenced && !main->members.empty())))
            begin(SetGroup{ship.id, main->group.name, start ? 1.0 : 0.0});
    };
    m_sequences = {addCommand(this, "ignite", tr("Run the &Start Sequence"), {tr("S")},
                              [run] { run(SequenceKind::Start); }),
                   addCommand(this, "stop", tr("Run the St&op Sequence"), {tr("X")},
                              [run] { run(SequenceKind::Stop); }),
                   addCommand(this, "restart", tr("&Restart with Full Tanks"), {tr("Ctrl+R")},
                              [this] { m_document.session().post(Restart{}); })};
    addCommand(this, "rewind", tr("&Back to Before the Firing"), {tr("Ctrl+Shift+R")},
               [this] { m_firing.rewind(); });
}

void RunMenu::addTime()
{
    m_pause = addCommand(this, "pause", tr("&Pause"), {Qt::Key_Space},
                         [this](bool paused) { m_document.session().setPaused(paused); });
    m_pause->setCheckable(true);
    m_step = addCommand(this, "step", tr("Step One &Tick"), {Qt::Key_Period},
                        [this] { m_document.session().step(); });
    addCommand(this, "slower", tr("S&lower"), {Qt::Key_BracketLeft},
               [this] { m_document.session().setSpeed(speedAfter(m_document, -1)); });
    addCommand(this, "speed", tr("&Faster"), {Qt::Key_BracketRight},
               [this] { m_document.session().setSpeed(speedAfter(m_document, 1)); });
    addCommand(this, "normal-speed", tr("Nor&mal Speed"), {Qt::Key_Backslash},
               [this] { m_document.session().setSpeed(1); });
}

void RunMenu::addRules()
{
    m_stand = addCommand(this, "stand", tr("Hold on the Test Sta&nd"), {tr("T")}, [this] {
        m_document.session().post(SetSurroundings{Surroundings::TestStand});
    });
    m_seaLevel =
        addCommand(this, "sea-level", tr("Hold on the Stand at Se&a Level"), {tr("Ctrl+T")},
                   [this] { m_document.session().post(SetSurroundings{Surroundings::SeaLevel}); });
    m_space = addCommand(this, "space", tr("Fl&y Free"), {tr("Shift+T")}, [this] {
        m_document.session().post(SetSurroundings{Surroundings::Space});
    });
    auto *places = new QActionGroup(this);
    for (QAction *place : {m_stand, m_seaLevel, m_space}) {
        place->setCheckable(true);
        places->addAction(place);
    }
    addSeparator();
    m_unbreakable = addCommand(this, "unbreakable", tr("&Unbreakable Parts"), {tr("U")},
                               [this](bool on) { m_document.session().post(SetUnbreakable{on}); });
    m_unbreakable->setCheckable(true);
    m_repair = addCommand(this, "repair", tr("Repair &Everything"), {tr("Ctrl+E")}, [this] {
        m_document.session().post(Repair{m_document.snapshot().game.playerId});
    });
}

void RunMenu::addTo(QToolBar *toolBar)
{
    addWithText(toolBar, m_sequences[0], tr("Start"));
    addWithText(toolBar, m_sequences[1], tr("Stop"));
    addWithText(toolBar, m_sequences[2], tr("Restart"));
    toolBar->addSeparator();
    toolBar->addActions({m_pause, m_step});
    toolBar->addWidget(makeSpeedBox(m_document));
    toolBar->addSeparator();
    addWithText(toolBar, m_stand, tr("Stand"));
    m_seaLevel->setIconText(tr("Sea level"));
    m_standButton = qobject_cast<QToolButton *>(toolBar->widgetForAction(m_stand));
    addWithText(toolBar, m_space, tr("Free"));
    toolBar->addSeparator();
    toolBar->addActions({m_unbreakable, m_repair});
}

void RunMenu::begin(Command command)
{
    m_document.session().post(std::move(command));
    m_document.session().setPaused(false);
}

void RunMenu::showPace()
{
    m_pause->setChecked(m_document.session().isPaused());
    m_pause->setIcon(theme::icon(m_document.session().isPaused() ? "play" : "pause"));
}

void RunMenu::showWorld()
{
    if (!m_document.session().isCaughtUp())
        return;
    const Snapshot &snapshot = m_document.snapshot();
    const Surroundings place = snapshot.game.surroundings;
    (place == Surroundings::Space      ? m_space
     : place == Surroundings::SeaLevel ? m_seaLevel
                                       : m_stand)
        ->setChecked(true);
    if (m_standButton)
        m_standButton->setDefaultAction(place == Surroundings::SeaLevel ? m_seaLevel : m_stand);
    m_unbreakable->setChecked(snapshot.game.unbreakable);
    m_repair->setEnabled(std::ranges::any_of(snapshot.player().parts, &PartState::broken));
}

} // namespace hardstart
