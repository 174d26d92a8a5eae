#include "views/explorer/alongside_panel.h"

#include "core/base/input_error.h"
#include "core/base/names.h"
#include "core/explorer/grades.h"
#include "core/explorer/pursuit.h"
#include "core/explorer/rule_book.h"
#include "core/explorer/rules/hails.h"
#include "core/explorer/rules/mooring.h"
#include "core/explorer/rules/rescue.h"
#include "core/explorer/rules/salvage_hose.h"
#include "core/explorer/rules/scanner.h"
#include "core/explorer/rules/trade.h"
#include "editor/explorer/drive_swap.h"
#include "editor/operations.h"
#include "views/explorer/salvage_dragger.h"
#include "views/explorer/store_offers.h"
#include "views/explorer/wording.h"
#include "views/spacemap/lead_text.h"
#include "views/theme/theme.h"
#include "views/widgets/dialogs.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QTabBar>

namespace hardstart {

using namespace explorer;
using Kind = Contact::Kind;

namespace {

/// For each tank that can take anything, the hose that would bring it most.
std::vector<Pump> bestPumps(const GameState &game, int fromShip, int toShip)
{
    std::vector<Pump> best;
    for (const Pump &order : possiblePumps(game, fromShip, toShip)) {
        const auto same = std::ranges::find(best, order.toTank, &Pump::toTank);
        if (same == best.end())
            best.push_back(order);
        else if (pumpLoad(game, order).mass > pumpLoad(game, *same).mass)
            *same = order;
    }
    return best;
}

/// Those that are worth the time that a hose takes, and are not at work already.
std::vector<Pump> worthwhilePumps(const GameState &game, int fromShip)
{
    constexpr double leastMass = 0.1; // kg
    std::vector<Pump> orders = bestPumps(game, fromShip, game.player().id);
    std::erase_if(orders, [&](const Pump &order) {
        return pumpLoad(game, order).mass < leastMass ||
               std::ranges::count(campaignOf(game).transfers, order.toTank, &Transfer::toTank) > 0;
    });
    return orders;
}

} // namespace

AlongsidePanel::AlongsidePanel(Expedition &expedition, SalvageDragger &dragger, QWidget *parent)
    : QWidget(parent), m_expedition(expedition), m_dragger(dragger), m_name(theme::plainLabel()),
      m_about(theme::plainLabel({}, theme::dimText)), m_moveOn(new QPushButton(tr("Move On"))),
      m_pages(new QTabBar), m_list(new OfferList)
{
    m_name->setFont(theme::font(1.3, QFont::DemiBold));
    m_about->setFont(theme::font(0.92));
    m_about->setWordWrap(true);
    m_moveOn->setObjectName("move-on");
    m_moveOn->setFocusPolicy(Qt::TabFocus);
    m_pages->setAccessibleName(tr("Counters"));
    for (const QString &page : {tr("Services"), tr("Buy"), tr("Sell")})
        m_pages->addTab(page);
    auto *header = new QGridLayout;
    header->setContentsMargins(10, 6, 10, 2);
    header->setColumnStretch(0, 1);
    header->addWidget(m_name, 0, 0);
    header->addWidget(m_moveOn, 0, 1);
    header->addWidget(m_about, 1, 0, 1, 2);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addLayout(header);
    column->addWidget(m_pages);
    column->addWidget(m_list, 1);

    connect(m_moveOn, &QPushButton::clicked, this, &AlongsidePanel::finished);
    connect(m_pages, &QTabBar::currentChanged, this, &AlongsidePanel::refresh);
    connect(&expedition, &Expedition::surveyed, this, &AlongsidePanel::refresh);
    connect(&expedition, &Expedition::arrived, m_pages,
            [this] { m_pages->setCurrentIndex(Services); });
}

void AlongsidePanel::showEvent(QShowEvent * /*event*/)
{
    refresh();
}

void AlongsidePanel::refresh()
{
    if (!isVisible() || !m_expedition.document().campaign())
        return;
    const GameState &game = m_expedition.game();
    const Contact *contact = m_expedition.beside();
    const Scan seen = contact ? scan(game, *contact) : Scan();
    m_name->setText(contact ? seen.name : tr("Open space"));
    m_about->setText(contact ? (QStringList(labelOf(seen.kind)) + seen.lines).join(" · ")
                     : tumblingNear(game) ? tr("A tumbling wreck is within reach.")
                                          : tr("Nothing is alongside."));
    m_pages->setVisible(contact && dealer(game));
    Offers offers = callsAtHand();
    std::ranges::move(contact ? offersOf(*contact) : Offers(), std::back_inserter(offers));
    m_list->setOffers(offers);
}

Offers AlongsidePanel::callsAtHand()
{
    const GameState &game = m_expedition.game();
    if (const Contact *wreck = tumblingNear(game)) {
        return {
            {.key = "grapple",
             .title = tr("It turns at %1, and you at %2")
                          .arg(formatValue(game.ship(wreck->ship).body.spin, Quantity::SpinRate),
                               formatValue(std::round(game.player().body.spin * 1e3) / 1e3 + 0.0,
                                           Quantity::SpinRate)),
             .detail =
                 tr("Match that with the turning keys of the Fly layout, or spend %1 on a grapple.")
                     .arg(formatSpan(rules().grappleLabour)),
             .actions = {{tr("Grapple"), [this] { m_expedition.order(Grapple{}); }}}}};
    }
    if (const Contact *adrift = shipInDistress(game)) {
        return {
            {.key = "rescue",
             .title =
                 tr("Their engine is dead. They offer %1").arg(creditsText(adrift->crew.reward)),
             .detail =
                 tr("Find the fault on their ship, and cure it with pipes or your own spares."),
             .actions = {{tr("Go Aboard"), [this] { m_expedition.goAboard(); },
                          m_expedition.isLive(), true}}}};
    }
    const std::optional<Hail> hail = hailAlongside(game);
    if (!hail)
        return {};
    Offers offers{{.title = hail->title}, {"hail", hail->text}};
    for (int index = 0; index < std::ssize(hail->choices); ++index) {
        const Hail::Choice &choice = hail->choices[index];
        const QString obstacle = whyNot(game, choice);
        offers.push_back(
            {.key = QString("answer-%1").arg(index),
             .title = choice.label,
             .detail = (termsOf(game, choice) + ' ' + obstacle).trimmed(),
             .actions = {{tr("Choose"), [this, index] { m_expedition.order(Answer{index}); },
                          obstacle.isEmpty()}}});
    }
    return offers;
}

Offers AlongsidePanel::offersOf(const Contact &contact)
{
    const bool deals = dealer(m_expedition.game()) != nullptr;
    if (deals && m_pages->currentIndex() == Buy)
        return offersToBuy(m_expedition, contact);
    if (deals && m_pages->currentIndex() == Sell)
        return offersToSell(m_expedition, contact);
    if (contact.taken || contact.kind == Kind::Gate)
        return {};
    if (contact.kind == Kind::Store)
        return servicesOf(m_expedition, contact);
    if (contact.kind == Kind::Asteroid) {
        return {{"mining", tr("Mining"),
                 tr("Fit a drill and switch it on. Ore goes to the hold. A melter that touches the "
                    "drill gives water, which an electrolyser splits into hydrogen and oxygen.")}};
    }
    Offers offers;
    if (contact.crew.mood == Crew::Mood::Pleading && !contact.crew.wants.isEmpty())
        addHoses(offers, contact, true);
    addHoses(offers, contact, false);
    if (contact.kind == Kind::Derelict) {
        addSalvage(offers, contact);
        addHoses(offers, contact, true);
    }
    return offers;
}

void AlongsidePanel::addHoses(Offers &offers, const Contact &contact, bool giving)
{
    const GameState &game = m_expedition.game();
    const Ship &own = game.player();
    const bool isCrewed = contact.kind == Kind::WorkingShip;
    const bool robs = isCrewed && !giving;
    offers.push_back(
        {.title = robs       ? tr("Take their propellant")
                  : isCrewed ? tr("They offer %1 for gas").arg(creditsText(contact.crew.reward))
                  : giving   ? tr("Fill its tanks, before taking them")
                             : tr("Propellant")});
    const size_t before = offers.size();
    const size_t worthwhile = giving || isCrewed ? 0 : worthwhilePumps(game, contact.ship).size();
    if (worthwhile > 1) {
        const auto pumpAll = [this, ship = contact.ship] {
            for (const Pump &order : worthwhilePumps(m_expedition.game(), ship))
                m_expedition.order(order);
        };
        offers.push_back({.key = "pump-all",
                          .title = tr("Fill your tanks"),
                          .detail = tr("Hoses: %1").arg(worthwhile),
                          .actions = {{tr("Pump All"), pumpAll, true, true}}});
    }
    for (Pump order :
         giving ? bestPumps(game, own.id, contact.ship) : bestPumps(game, contact.ship, own.id)) {
        if (isCrewed && giving) {
            if (order.toTank != contact.crew.wants)
                continue;
            order.most = contact.crew.wanted;
        }
        const PumpLoad flow = pumpLoad(game, order);
        if (flow.mass == 0)
            continue;
        const bool isRunning =
            std::ranges::count(campaignOf(game).transfers, order.toTank, &Transfer::toTank) > 0;
        const auto pump = [this, order, robs] {
            if (!robs || confirm(this, tr("Rob Them"),
                                 tr("The crew will run or shoot. Word will get round, and every "
                                    "store will charge you more.")))
                m_expedition.order(order);
        };
        const QString &ownTank = giving ? order.fromTank : order.toTank;
        offers.push_back(
            {.key = "pump-" + order.toTank,
             .title = tr("%1 %2 · %3")
                          .arg(game.catalogue->fluids[flow.fluid].label,
                               formatValue(flow.mass, Quantity::Mass),
                               formatSpan(hoseTime(game, order))),
             .detail = (giving ? tr("from your %1 to its %2") : tr("from its %1 to your %2"))
                           .arg(game.nameOf(order.fromTank), game.nameOf(order.toTank)),
             .picture = own.design().parts[own.plan->map.partIndex(ownTank)].type,
             .actions = {{robs ? tr("Rob…") : (giving ? tr("Give") : tr("Pump")), pump, !isRunning,
                          isCrewed && giving}}});
    }
    if (offers.size() > before)
        return;
    if (giving && !isCrewed)
        offers.pop_back();
    else
        offers.push_back({giving ? "none-given" : "none", tr("Nothing to pump"),
                          tr("A tank takes only the fluid that it is built for, and needs room.")});
}

void AlongsidePanel::addSalvage(Offers &offers, const Contact &contact)
{
    const GameState &game = m_expedition.game();
    const Ship &wreck = game.ship(contact.ship);
    if (!contact.goods.empty() || contact.kits > 0) {
        QStringList names(contact.kits, tr("Repair kit"));
        double worth = contact.kits * rules().kitPrice;
        for (const Goods &goods : contact.goods) {
            names << goodsText(goods);
            worth += goods.mass * rules().goodsKind(goods.kind).price * rules().resale;
        }
        offers.push_back({.title = tr("Valuables")});
        offers.push_back(
            {.key = "valuables",
             .title = names.join(", "),
             .detail = tr("worth about %1").arg(creditsText(qRound(worth))),
             .actions = {{tr("Take"), [this] { m_expedition.order(Take{.valuables = true}); }, true,
                          true}}});
    }
    if (const QStringList drive = drivePartsOf(wreck.design());
        !contact.drive.isEmpty() && !drive.isEmpty()) {
        QStringList engine;
        for (const Engine &each : wreck.plan->engines()) {
            for (const int part : each.parts)
                engine << wreck.design().parts[part].id;
        }
        engine.removeIf([&](const QString &id) { return !drive.contains(id); });
        const Dossier *dossier = campaignOf(game).dossier(contact.engine);
        offers.push_back({.title = tr("Its drive")});
        Offer whole{.key = "drive",
                    .title = rules().recipe(contact.drive).label,
                    .detail = dossier ? tr("Built for %1 at %2")
                                            .arg(formatValue(dossier->thrust, Quantity::Force),
                                                 formatValue(dossier->pressure, Quantity::Pressure))
                                      : QString(),
                    .toolTip =
                        tr("Lift puts the engine and its tanks in your hand, to place yourself."),
                    .actions = {{tr("Lift"), [this, drive] { m_dragger.lift(drive); }}}};
        if (isAssisted(game))
            whole.actions.push_back({tr("Swap…"), [this] { swapDrives(); }});
        offers.push_back(whole);
        if (!engine.isEmpty()) {
            offers.push_back(
                {.key = "engine",
                 .title = tr("The engine alone"),
                 .detail = tr("Without its tanks"),
                 .actions = {{tr("Lift"), [this, engine] { m_dragger.lift(engine); }}}});
        }
        if (!drivePartsOf(game.player().design()).isEmpty()) {
            Document *document = &m_expedition.document();
            const auto stow = [document] { erase(*document, wholeDriveOf(document->plan())); };
            offers.push_back(
                {.key = "own-drive",
                 .title = tr("Your own drive"),
                 .detail = tr("Take it off to make room"),
                 .actions = {{tr("Select"), [this] { selectDrive(); }}, {tr("Stow"), stow}}});
        }
    }
    addParts(offers, wreck);
}

void AlongsidePanel::addParts(Offers &offers, const Ship &wreck)
{
    const GameState &game = m_expedition.game();
    std::multimap<int, Item, std::greater<>> byWorth;
    for (int part = 0; part < std::ssize(wreck.parts); ++part) {
        const Item item = itemOf(game, wreck, part);
        byWorth.emplace(usualWorth(game, item), item);
    }
    offers.push_back({.title = tr("Its parts")});
    for (const auto &[worth, item] : byWorth) {
        const QStringList ids{item.design.id};
        offers.push_back({"part-" + item.design.id,
                          tr("%1 · %2").arg(nameOf(item), creditsText(worth)),
                          sizeText(game, item),
                          item.design.type,
                          itemText(game, item),
                          {{tr("Fit"), [this, ids] { m_dragger.lift(ids); }},
                           {tr("Stow"), [this, ids] { m_expedition.order(Take{ids}); }}}});
    }
}

void AlongsidePanel::selectDrive()
{
    Document &document = m_expedition.document();
    document.selection().set(wholeDriveOf(document.plan()));
}

void AlongsidePanel::swapDrives()
{
    Document &document = m_expedition.document();
    try {
        GameState game = document.prediction().latestGame();
        const DriveSwap swap = planDriveSwap(game);
        Ship &old = game.player();
        old.flight.rating = rateEngines(game, old);
        const Ship &next = swap.outcome.player();
        const auto change = [&](const QString &what, Quantity quantity, const auto &figure) {
            return tr("%1: %2 → %3")
                .arg(what, formatValue(figure(old), quantity), formatValue(figure(next), quantity));
        };
        QStringList lines{
            tr("The ship is laid out anew round the derelict's drive, with what is in its tanks."),
            {},
            change(tr("Delta-v"), Quantity::Speed,
                   [](const Ship &ship) { return deltaVLeft(ship); }),
            change(tr("Thrust"), Quantity::Force,
                   [](const Ship &ship) { return ship.flight.rating.thrust.length(); }),
            change(tr("Mass"), Quantity::Mass, [](const Ship &ship) { return ship.mass(); })};
        if (isPursued(game))
            lines << tr("Lead: %1").arg(leadText(lead(swap.outcome), lead(game)));
        QStringList broken;
        for (size_t part = 0; part < next.parts.size(); ++part) {
            if (next.parts[part].broken)
                broken << plainName(next.design().parts[part].id);
        }
        if (!broken.isEmpty())
            lines << ""
                  << tr("Broken: %1. Drop a spare on each to replace it.").arg(broken.join(", "));
        QStringList junk;
        for (const QString &id : swap.junk.parts)
            junk << plainName(id);
        if (!junk.isEmpty())
            lines << "" << tr("Thrown away: %1.").arg(junk.join(", "));
        if (confirm(this, tr("Swap Drives"), lines.join('\n')) &&
            (swap.junk.parts.isEmpty() || m_expedition.order(swap.junk)) &&
            document.history().apply(swap.refit, tr("Swap drives")))
            emit refitted();
    } catch (const InputError &error) {
        emit document.refused(error.message());
    }
}

} // namespace hardstart
