#include "views/explorer/guide.h"

#include "core/explorer/generation/ship_designs.h"
#include "core/explorer/pursuit.h"
#include "core/explorer/rules/repairs.h"
#include "views/theme/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QSettings>

namespace hardstart {
namespace {

using namespace explorer;

constexpr auto knownKey = "explorer/guided";

struct Topic {
    QString name;
    bool applies = false;
    QString title;
    QString text;
};

/// The most pressing first.
std::vector<Topic> topicsFor(Expedition &expedition)
{
    constexpr double shortLead = 4 * 3600; // s
    const GameState &game = expedition.game();
    const bool isUnderWay = expedition.cruise().isUnderWay();
    const Contact *beside = isUnderWay ? nullptr : expedition.beside();
    const auto isAt = [&](Contact::Kind kind) { return beside && beside->kind == kind; };
    const bool leaks = expedition.document().plan().map.partIndex(leakId) >= 0;
    const std::vector<const Fault *> faults = faultsAtHand(game);
    const bool hasTasks = !checklistOf(game).empty();
    const bool isInDanger = std::ranges::any_of(faults, &Fault::isEmergency);
    const bool hasLiftedAFault =
        std::ranges::any_of(fittedEngines(game), [&](const Dossier *engine) {
            return std::ranges::count(faults, engine->nozzle, &Fault::engine) > 0;
        });
    return {
        {"emergency", isInDanger, Guide::tr("An emergency"),
         Guide::tr(
             "Space pauses. Mend it before the braking burn: click its event to find it. Delete a "
             "leaking pipe and lay it again with P. Then press Hurry under Sector.")},
        {"feeds", hasTasks && !isUnderWay, Guide::tr("Pipe it up"),
         Guide::tr("Salvage comes with its feeds cut, and the checklist on the right names each "
                   "one. Press P, click one port and then the other: the pipe finds its own way. "
                   "Set its bore in the inspector.")},
        {"fault", hasLiftedAFault && !isUnderWay, Guide::tr("Find the fault"),
         Guide::tr("Every wreck has one. Fire the engine on the Test Stand, and follow the "
                   "pressure from tank to nozzle until it drops. Drop a spare on the bad part, or "
                   "overhaul it. A Hint costs lead.")},
        {"leak", leaks && !isUnderWay, Guide::tr("The tub leaks"),
         Guide::tr("The vent called “leak” has seized open, and is losing the gas that you steer "
                   "with. Drag it off the ship into the hold, or click it and press Delete.")},
        {"burn", !isUnderWay && !beside, Guide::tr("The first burn"),
         Guide::tr("Click a contact on the sector chart: a derelict has parts and propellant for "
                   "the taking. Set a cruising speed and press Go. A faster crossing gains lead, "
                   "but both its burns cost more delta-v.")},
        {"approach", isUnderWay, Guide::tr("The approach"),
         Guide::tr("The autopilot burns, coasts, turns round and burns again to stop. Thrusters "
                   "close the last few metres. Time hurries by itself; Take Over gives you the "
                   "ship at any moment.")},
        {"salvage", isAt(Contact::Kind::Derelict), Guide::tr("Salvage"),
         Guide::tr("Point at the derelict's parts to read them. Drag one to your ship or to the "
                   "hold, and pump its tanks from the list on the right. For a better drive, take "
                   "your own off and Lift theirs. All work costs a little lead.")},
        {"store", isAt(Contact::Kind::Store), Guide::tr("A store"),
         Guide::tr("Sell what you have salvaged, and fill your tanks under Services. What you buy "
                   "goes to the hold: drag it from there to the ship.")},
        {"asteroid", isAt(Contact::Kind::Asteroid), Guide::tr("An asteroid"),
         Guide::tr("A powered drill digs ore to sell, and ice that a melter turns to water. Speed "
                   "time up while it works, and watch your lead.")},
        {"adversary",
         isPursued(game) && (campaignOf(game).route.size() > 1 || lead(game) < shortLead),
         Guide::tr("The Adversary"),
         Guide::tr("The hatched front on the chart sweeps outward, faster in each region. Your "
                   "lead is how long it needs to reach you. It shoots in the last half hour. Only "
                   "the Gate, at the Rim, shakes it off.")}};
}

} // namespace

Guide::Guide(Expedition &expedition, QWidget *parent)
    : QFrame(parent), m_expedition(expedition), m_title(theme::plainLabel({}, theme::accent)),
      m_text(theme::plainLabel()), m_known(QSettings().value(knownKey).toStringList())
{
    setObjectName("guide");
    setStyleSheet("#guide { background: " + theme::mix(theme::panel, theme::accent, 0.13).name() +
                  "; }");
    setFixedHeight(46);
    m_title->setFont(theme::font(1.08, QFont::Bold));
    m_text->setWordWrap(true);
    m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto *next = new QPushButton(tr("Got It"));
    auto *skip = new QPushButton(tr("Skip Guidance"));
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(14, 0, 10, 0);
    row->addWidget(m_title);
    row->addSpacing(12);
    row->addWidget(m_text, 1);
    for (QPushButton *button : {next, skip}) {
        button->setFocusPolicy(Qt::TabFocus);
        row->addWidget(button);
    }
    connect(next, &QPushButton::clicked, this, [this] {
        markKnown({m_topic});
        refresh();
    });
    connect(skip, &QPushButton::clicked, this, &Guide::skipAll);
    connect(&expedition, &Expedition::surveyed, this, &Guide::refresh);
    connect(&expedition.document(), &Document::replaced, this, [this] { m_topic.clear(); });
    hide();
}

void Guide::markKnown(const QStringList &topics)
{
    m_known << topics;
    m_known.removeDuplicates();
    QSettings().setValue(knownKey, m_known);
}

void Guide::skipAll()
{
    for (const Topic &each : topicsFor(m_expedition))
        markKnown({each.name});
    refresh();
}

void Guide::replay()
{
    m_known.clear();
    markKnown({});
    refresh();
}

void Guide::refresh()
{
    const QString last = std::exchange(m_topic, {});
    for (const Topic &each :
         m_expedition.isLive() ? topicsFor(m_expedition) : std::vector<Topic>()) {
        if (each.name == last && !each.applies)
            markKnown({last});
        if (each.applies && m_topic.isEmpty() && !m_known.contains(each.name)) {
            m_topic = each.name;
            m_title->setText(each.title);
            m_text->setText(each.text);
        }
    }
    setVisible(!m_topic.isEmpty());
}

} // namespace hardstart
