#include "core/explorer/hail_book.h"

#include "core/base/data_file.h"
#include "core/base/names.h"
#include "core/explorer/rule_book.h"

#include <QJsonArray>

namespace hardstart::explorer {
namespace {

Hail::Lot lotIn(const QJsonValue &lot)
{
    return {lot["credits"].toInt(), lot["reputation"].toInt(), lot["kits"].toInt(),
            lot["lead_s"].toDouble()};
}

Hail::Choice choiceIn(const QJsonValue &choice)
{
    const QJsonValue needs = choice["needs"];
    const QJsonValue pays = choice["pays"];
    const QJsonValue gets = choice["gets"];
    return {dataText(choice["name"]),
            needs["part"].toString(),
            needs["thrust_n"].toDouble(),
            needs["reputation"].toInt(),
            lotIn(pays),
            pays["fluid"].toString(),
            pays["mass_kg"].toDouble(),
            pays["charge_j"].toDouble(),
            pays["risk"].toDouble(),
            lotIn(gets),
            gets["part"].toString(),
            gets["survey"].toBool()};
}

/// A list that is known to have the right shape.
void addHails(std::vector<Hail> &hails, const QJsonArray &list, const QString &prefix)
{
    static const QStringList places{"derelict", "store", "working-ship", "asteroid"};
    for (const auto &item : list) {
        const QJsonValue entry = item;
        Hail &hail = hails.emplace_back(
            Hail{prefix + entry["hail"].toString(),
                 static_cast<Contact::Kind>(places.indexOf(entry["at"].toString())),
                 dataText(entry["name"]), dataText(entry["description"])});
        for (const auto &choice : entry["choices"].toArray())
            hail.choices.push_back(choiceIn(choice));
    }
}

} // namespace

std::vector<Hail> hailsOf(const Catalogue &catalogue)
{
    static const std::vector<Hail> own = [] {
        std::vector<Hail> read;
        addHails(read, readDataFile(":/hails.json"), {});
        return read;
    }();
    std::vector<Hail> hails = own;
    for (const Mod &mod : catalogue.mods)
        addHails(hails, mod.content["hails"].toArray(), mod.fullName({}));
    return hails;
}

void checkHails(const Mod &mod, const Catalogue &catalogue)
{
    std::vector<Hail> hails;
    addHails(hails, mod.content["hails"].toArray(), {});
    for (const Hail &hail : hails) {
        try {
            for (const Hail::Choice &choice : hail.choices) {
                if (!choice.needsPart.isEmpty())
                    catalogue.partType(choice.needsPart);
                if (!choice.paysFluid.isEmpty() && choice.paysFluid != "propellant")
                    catalogue.fluids.find(choice.paysFluid);
                if (!choice.getsPart.isEmpty() && choice.getsPart != "rare")
                    rules().gearCalled(choice.getsPart);
            }
        } catch (const InputError &error) {
            throw error.within(inQuotes(hail.name));
        }
    }
}

QString dealHail(GameState &game, Contact::Kind kind, Dice &dice)
{
    constexpr double odds = 0.6;
    QStringList &dealt = campaignOf(game).hails;
    QStringList open;
    for (const Hail &hail : hailsOf(*game.catalogue)) {
        if (hail.at == kind && !dealt.contains(hail.name))
            open << hail.name;
    }
    if (open.isEmpty() || !dice.chance(odds))
        return {};
    dealt << dice.anyOf(open);
    return dealt.back();
}

} // namespace hardstart::explorer
