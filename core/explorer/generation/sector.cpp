#include "core/explorer/generation/sector.h"

#include "core/explorer/generation/drives.h"
#include "core/explorer/generation/layout_builder.h"
#include "core/explorer/generation/ship_designs.h"
#include "core/explorer/grades.h"
#include "core/explorer/pursuit.h"
#include "core/explorer/rule_book.h"
#include "core/explorer/tanks.h"
#include "core/piloting/rating.h"
#include "core/state/damage.h"
#include "core/state/editing.h"

#include <QCryptographicHash>
#include <QtEndian>

namespace hardstart::explorer {
namespace {

constexpr int lanes = 3;
constexpr int bandsInSight = 2;

quint32 keyOf(qint64 value)
{
    return static_cast<quint32>(value);
}

/// A ship that waits to be started.
Ship &launch(GameState &game, ShipDesign design)
{
    game.addShip(std::move(design));
    Ship &ship = game.ships.back();
    ship.holdSequence();
    ship.isSilent = ship.id != game.playerId;
    return ship;
}

/// The last band of a tier already has some of the next one's drives, and haste brings more.
const Recipe &chooseDrive(int band, double haste, Dice &dice)
{
    const Rules &all = rules();
    const int tier = all.tierOfBand(band);
    const double early = (all.tierOfBand(band + 1) > tier ? 0.55 : 0.05) + 0.3 * haste;
    const int chosen =
        std::min<int>(tier + (dice.chance(early) ? 1 : 0), std::ssize(all.tiers) - 1);
    return all.recipe(dice.anyOf(all.tiers[chosen].drives));
}

void drainTanks(GameState &game, Ship &ship, Range share, Dice &dice)
{
    const double propellant = dice.within(share);
    for (int part = 0; part < std::ssize(ship.parts); ++part) {
        const PartDesign &design = ship.design().parts[part];
        const bool isPressurant = design.id.startsWith(pressurantId);
        if (design.type->capabilities.tank && !isPressurant)
            drainTo(game, ship, part,
                    design.tags.contains(driveTag) ? propellant : dice.within(share));
    }
}

void ruin(GameState &game, Ship &ship, Contact &contact, const DesignBrief &brief, double haste)
{
    Dice &dice = brief.dice;
    drainTanks(game, ship, {0.35 + 0.25 * haste, 1}, dice);
    if (dice.chance(rules().difficulty(campaignOf(game).difficulty).damage * (1 - haste / 2))) {
        const int blows = 1 + dice.below(7);
        for (int blow = 0; blow < blows; ++blow)
            wreck(game, ship, dice.below(std::ssize(ship.parts)));
        refreshReadingsAndMass(game, ship);
    }
    if (dice.chance(0.55)) {
        const GoodsKind &kind = rules().goods[1 + dice.below(std::ssize(rules().goods) - 1)];
        contact.goods.push_back({kind.name, dice.within(brief.tier.valuables) / kind.price});
    }
}

void putOnSale(GameState &game, Contact &contact, const ShipDesign &stock)
{
    Ship bare{.id = -1, .plan = std::make_shared<ShipPlan>(ShipDesign{}, *game.catalogue)};
    const Ship shelf = refit(bare, stock, *game.catalogue).ship;
    for (int part = 0; part < std::ssize(shelf.parts); ++part)
        contact.stock.push_back(itemOf(game, shelf, part));
}

void crewUp(GameState &game, Ship &ship, Contact &contact, const DesignBrief &brief)
{
    Dice &dice = brief.dice;
    drainTanks(game, ship, {0.6, 1}, dice);
    contact.crew.fierce = dice.chance(0.5);
    if (dice.chance(0.6))
        return;
    const QString wants = "steering-gas" + brief.suffix;
    drainTo(game, ship, ship.plan->map.partIndex(wants), 0);
    contact.crew.mood = Crew::Mood::Pleading;
    contact.crew.wants = wants;
    contact.crew.wanted = std::round(dice.within({6, 12}));
    contact.crew.reward = static_cast<int>(dice.within(brief.tier.valuables));
}

void setAdrift(Ship &ship, const Tier &tier, int band, int lane, Dice &dice)
{
    const Vec2 scatter{dice.within({-0.1, 0.1}), dice.within({-0.18, 0.18})};
    ship.body.position =
        Vec2{0, rules().depthOf(band)} + (scatter + Vec2{0.3 * (lane - 1), 0}) * tier.spacing;
    const double drift = dice.within({0, 0.02}) * tier.pace;
    ship.body.velocity = Vec2{0, drift}.rotated(dice.within({0, 2 * std::numbers::pi}));
    ship.body.heading = dice.within({-0.6, 0.6});
    ship.flight.dormant = true;
}

void revealBand(GameState &game, int band)
{
    const Campaign &campaign = campaignOf(game);
    const double paced = pacedTime(std::max(0.0, game.player().body.position.y));
    const double haste =
        std::clamp(2 * (paced / (game.time + campaign.labour + 1) - 0.7), 0.0, 1.0);
    Dice dice{keyOf(campaign.seed), keyOf(band)};
    const int sureWreck = dice.below(lanes);
    bool hasStore = false;
    for (int lane = 0; lane < lanes; ++lane) {
        auto kind = static_cast<Contact::Kind>(
            dice.weighted(rules().tiers[rules().tierOfBand(band)].encounters));
        if (lane == sureWreck || (kind == Contact::Kind::Store && hasStore))
            kind = Contact::Kind::Derelict;
        hasStore |= kind == Contact::Kind::Store;
        addContact(game, kind, band, lane, haste);
    }
}

bool forgetBehind(GameState &game, int nextBand)
{
    Campaign &campaign = campaignOf(game);
    const auto isGone = [&](const Contact &contact) {
        return contact.band < nextBand - 2 && contact.ship != campaign.alongside &&
               contact.ship != game.player().flight.course.ship && !game.isDocked(contact.ship) &&
               game.ship(contact.ship).flight.dormant;
    };
    const auto gone = std::ranges::find_if(campaign.contacts, isGone);
    if (gone == campaign.contacts.end())
        return false;
    game.removeShip(gone->ship);
    campaign.contacts.erase(gone);
    return true;
}

} // namespace

quint32 seedFrom(const QString &typed)
{
    const QString text = typed.trimmed().toCaseFolded();
    bool isNumber = false;
    const quint32 number = text.toUInt(&isNumber);
    return isNumber ? number
                    : qFromBigEndian<quint32>(
                          QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256)
                              .constData());
}

GameState newRun(std::shared_ptr<const Catalogue> catalogue, DriveExamples examples, quint32 seed,
                 const QString &difficulty)
{
    const Difficulty &chosen = rules().difficulty(difficulty);
    GameState game(WorldState{.catalogue = std::move(catalogue)});
    Campaign &campaign =
        game.modeState.emplace<Campaign>(Campaign{.seed = seed,
                                                  .difficulty = chosen.name,
                                                  .credits = chosen.credits,
                                                  .examples = std::move(examples)});
    Dice dice{1}; // every run starts in the same ship
    Ship &ship =
        launch(game, designTub({game.catalogue, campaign.examples, dice, rules().tiers.front()}));
    for (int part = 0; part < std::ssize(ship.parts); ++part) {
        Grade grade = gradeOf(game, ship, part);
        grade.seized = grade.part == leakId;
        campaign.grades.push_back(grade);
    }
    applyCampaign(game);
    ship.flight.rating = rateEngines(game, ship);
    const double thrust = ship.flight.rating.thrust.length();
    campaign.route.push_back({.mass = ship.mass(),
                              .thrust = thrust,
                              .impulse = thrust / ship.flight.rating.flow / standardGravity,
                              .parts = static_cast<int>(ship.parts.size())});
    updateSector(game);
    return game;
}

void addContact(GameState &game, Contact::Kind kind, int band, int lane, double haste)
{
    const qint64 seed = campaignOf(game).seed;
    Dice dice{keyOf(seed), keyOf(band), keyOf(lane)};
    const DesignBrief brief{game.catalogue, campaignOf(game).examples,
                            dice,           rules().tiers[rules().tierOfBand(band)],
                            seed,           QString("-%1").arg(band * lanes + lane + 1)};
    const DesignBrief shop{brief.catalogue, brief.examples, dice,
                           brief.tier,      seed,           brief.suffix + 's'};
    Contact contact{.kind = kind, .band = band, .markup = dice.within(rules().markup)};
    if (kind == Contact::Kind::Asteroid) {
        Ship &rock = launch(game, designAsteroid(brief));
        rock.cargo = 1e3 * static_cast<double>(rock.design().hull.size());
        refreshReadingsAndMass(game, rock);
        contact.deposit = {dice.within({2e3, 2e4}), dice.within({0.15, 0.6}),
                           dice.within({0.03, 0.15})};
    } else if (kind == Contact::Kind::Store) {
        Ship &store = launch(game, designStore(brief));
        store.cargo = 5e4;
        refreshReadingsAndMass(game, store);
        putOnSale(game, contact, designStock(shop, 1, 12));
    } else {
        const Recipe &recipe = chooseDrive(band, haste, dice);
        contact.drive = recipe.name;
        Ship &ship = launch(game, designShip(brief, recipe));
        if (kind == Contact::Kind::Derelict) {
            ruin(game, ship, contact, brief, haste);
        } else {
            crewUp(game, ship, contact, brief);
            putOnSale(game, contact, designStock(shop, 0.3, 4));
        }
    }
    setAdrift(game.ships.back(), brief.tier, band, lane, dice);
    contact.ship = game.ships.back().id;
    campaignOf(game).contacts.push_back(std::move(contact));
}

int nextBand(const GameState &game)
{
    const double depth = game.player().body.position.y;
    // A contact may lie a little short of the middle of its band.
    const double slack =
        0.35 * rules().tiers[rules().tierOfBand(rules().bandBeyond(depth))].spacing;
    return rules().bandBeyond(depth + slack);
}

bool updateSector(GameState &game)
{
    const int next = nextBand(game);
    bool changed = forgetBehind(game, next);
    for (int band = std::max(campaignOf(game).bands, next - 1); band < next + bandsInSight;
         ++band) {
        GameState revealed = game;
        revealBand(revealed, band);
        campaignOf(revealed).bands = band + 1;
        game = std::move(revealed);
        changed = true;
    }
    return changed;
}

} // namespace hardstart::explorer
