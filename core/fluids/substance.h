#pragma once

#include <QString>

namespace hardstart {

struct Substance {
    QString name;
    QString label;
    quint32 colour = 0;
};

} // namespace hardstart
