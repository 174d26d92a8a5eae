#include "views/explorer/wording.h"

#include "core/explorer/rules.h"
#include "core/explorer/sector.h"
#include "core/explorer/trade.h"

#include <QCoreApplication>

namespace hardstart {
namespace {

struct Text {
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
            sizes << Text::tr("%1 %2").arg(spec.label, spec.format(size.found));
        }
    }
    return sizes;
}

/// The fluid that it has most of, if that is worth a word.
QStringList contentsOf(const WorldState &world, const explorer::Item &item)
{
    double most = 0.2; // kg
    QStringList text;
    for (const Parcel &store : item.state.stores) {
        for (const auto &[species, mass] : store.components()) {
            if (species.burnt || mass < most)
                continue;
            most = mass;
            text = {Text::tr("%1 %2").arg(world.catalogue->fluids[species.fluid].label,
                                          formatValue(mass, Quantity::Mass))};
        }
    }
    return text;
}

} // namespace

QString creditsText(int credits)
{
    return Text::tr("%L1 cr").arg(credits);
}

QString leadText(double then, double now)
{
    if (then <= 0)
        return Text::tr("caught on the way");
    if (std::abs(then - now) < 60)
        return Text::tr("%1, as now").arg(formatSpan(then));
    return (then > now ? Text::tr("%1, gaining %2") : Text::tr("%1, losing %2"))
        .arg(formatSpan(then), formatSpan(std::abs(then - now)));
}

QString sizeText(const WorldState &world, const explorer::Item &item)
{
    const QStringList contents = contentsOf(world, item);
    return ((item.state.broken ? QStringList(Text::tr("Broken")) : QStringList()) +
            (contents.isEmpty() ? sizesOf(item).mid(0, 1) : contents) +
            QStringList(formatValue(item.mass(), Quantity::Mass)))
        .join(separator);
}

QString conditionText(const WorldState &world, const explorer::Item &item)
{
    QStringList words;
    if (item.state.broken)
        words << Text::tr("Broken");
    if (item.grade.seized)
        words << Text::tr("Seized");
    words << Text::tr("Wear %1%").arg(qRound(100 * item.grade.wear))
          << Text::tr("worth about %1").arg(creditsText(explorer::usualWorth(world, item)));
    return words.join(separator);
}

QString itemText(const WorldState &world, const explorer::Item &item)
{
    const PartType &type = *item.design.type;
    QStringList lines{Text::tr("%1 (%2)").arg(type.label, item.design.id)};
    lines << sizesOf(item).mid(0, 4);
    if (const int rating = type.tunableIndex(u"rating_pa");
        rating >= 0 && std::ranges::count(item.grade.sizes, QString("rating_pa"),
                                          &explorer::Grade::Size::tunable) == 0) {
        const TunableSpec &spec = type.tunables[rating];
        lines << Text::tr("%1 %2").arg(spec.label, spec.format(item.design.tuning[rating]));
    }
    lines << contentsOf(world, item)
          << Text::tr("Mass %1").arg(formatValue(item.mass(), Quantity::Mass))
          << conditionText(world, item);
    return lines.join('\n');
}

QString goodsText(const explorer::Goods &goods)
{
    return explorer::rules().goodsKind(goods.kind).label + separator +
           formatValue(goods.mass, Quantity::Mass);
}

QString regionOf(const WorldState &world)
{
    const explorer::Rules &rules = explorer::rules();
    return rules.tiers[rules.tierOfBand(std::max(explorer::nextBand(world) - 1, 0))].label;
}

} // namespace hardstart
