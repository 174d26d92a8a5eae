#include "core/base/csv.h"

#include <algorithm>

namespace hardstart {

QString csvCell(QString text)
{
    if (!text.isEmpty() && QStringView(u"=+-@\t\r").contains(text.front()))
        text.prepend('\'');
    const auto isSpecial = [](QChar letter) { return QStringView(u",;\"\t\r\n").contains(letter); };
    if (std::ranges::any_of(text, isSpecial))
        return '"' + text.replace('"', "\"\"") + '"';
    return text;
}

} // namespace hardstart
