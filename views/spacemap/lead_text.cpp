#include "views/spacemap/lead_text.h"

#include "core/base/units.h"

#include <QCoreApplication>

#include <cmath>

namespace hardstart {
namespace {

struct LeadText {
    Q_DECLARE_TR_FUNCTIONS(ExplorerWording)
};

} // namespace

QString leadText(double then, double now)
{
    if (then <= 0)
        return LeadText::tr("caught on the way");
    if (std::abs(then - now) < 60)
        return LeadText::tr("%1, as now").arg(formatSpan(then));
    return (then > now ? LeadText::tr("%1, gaining %2") : LeadText::tr("%1, losing %2"))
        .arg(formatSpan(then), formatSpan(std::abs(then - now)));
}

} // namespace hardstart
