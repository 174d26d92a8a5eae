#pragma once

#include <QString>

namespace hardstart {

/// A lead over a pursuer, in s, and how it differs from the present one.
QString leadText(double then, double now);

} // namespace hardstart
