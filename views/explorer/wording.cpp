#include "views/explorer/wording.h"

#include "core/explorer/grades.h"
#include "core/explorer/regions.h"
#include "core/explorer/rule_book.h"
#include "core/explorer/rules/repairs.h"
#include "core/explorer/rules/trade.h"

#include <QCoreApplication>

namespace hardstart {
namespace {

struct WordingText {
    Q_DECLARE_TR_FUNCTIONS(ExplorerWording)
};

const QString separator = QStringLiteral(" · ");

QStringList sizesOf(const explorer::Item &item)
{
    QStringList sizes;
    const PartType &type = *item.design.type;
    for (const explorer::Grade::Size &size : item.grade.sizes) {
        if (const int index = type.tunableIndex(size.tunable); index >= 0 && size.found != 0) {
            const TunableSpec &spec = type.tunables[index];
            sizes << WordingText::tr("%1 %2").arg(spec.label, spec.format(size.found));
        }
    }
    return sizes;
}

/// The fluid that it has most of, if that is worth a word.
QStringList contentsOf(const GameState &game, const explorer::Item &item)
{
    double most = 0.2; // kg
    QStringList text;
    for (const Parcel &store : item.state.stores) {
        for (const auto &[species, mass] : store.components()) {
            if (species.burnt || mass < most)
                continue;
            most = mass;
            text = {WordingText::tr("%1 %2").arg(game.catalogue->fluids[species.fluid].label,
                                                 formatValue(mass, Quantity::Mass))};
        }
    }
    return text;
}

} // namespace

QString creditsText(int credits)
{
    return WordingText::tr("%L1 cr").arg(credits);
}

QString nameOf(const explorer::Item &item)
{
    const explorer::Gear *rare = explorer::rarityOf(item.grade.origin);
    return rare ? rare->label : item.design.type->label;
}

QString sizeText(const GameState &game, const explorer::Item &item)
{
    const QStringList contents = contentsOf(game, item);
    return ((item.state.broken ? QStringList(WordingText::tr("Broken")) : QStringList()) +
            (contents.isEmpty() ? sizesOf(item).mid(0, 1) : contents) +
            QStringList(formatValue(item.mass(), Quantity::Mass)))
        .join(separator);
}

QString conditionText(const GameState &game, const explorer::Item &item)
{
    QStringList words;
    if (item.state.broken)
        words << WordingText::tr("Broken");
    if (explorer::isKnownSeized(game, item.grade))
        words << WordingText::tr("Seized");
    words << WordingText::tr("Wear %1%").arg(qRound(100 * item.grade.wear))
          << WordingText::tr("worth about %1").arg(creditsText(explorer::usualWorth(game, item)));
    return words.join(separator);
}

QString itemText(const GameState &game, const explorer::Item &item)
{
    const PartType &type = *item.design.type;
    QStringList lines{WordingText::tr("%1 (%2)").arg(nameOf(item), game.nameOf(item.design.id))};
    if (const explorer::Gear *rare = explorer::rarityOf(item.grade.origin))
        lines << rare->quirk;
    lines << sizesOf(item).mid(0, 4);
    if (const int rating = type.capabilities.rating.index;
        rating >= 0 && std::ranges::count(item.grade.sizes, type.tunables[rating].name,
                                          &explorer::Grade::Size::tunable) == 0) {
        const TunableSpec &spec = type.tunables[rating];
        lines << WordingText::tr("%1 %2").arg(spec.label, spec.format(item.design.tuning[rating]));
    }
    lines << contentsOf(game, item)
          << WordingText::tr("Mass %1").arg(formatValue(item.mass(), Quantity::Mass))
          << conditionText(game, item);
    return lines.join('\n');
}

QString goodsText(const explorer::Goods &goods)
{
    return explorer::rules().goodsKind(goods.kind).label + separator +
           formatValue(goods.mass, Quantity::Mass);
}

} // namespace hardstart
