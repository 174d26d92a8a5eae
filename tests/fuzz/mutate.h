#pragma once

#include <QByteArray>

namespace hardstart::testing {

/// Changes one value of a JSON text, drops it or repeats it, and keeps the text valid, so that the
/// change gets past the parser. Anything else has one byte changed.
QByteArray mutated(const QByteArray &bytes, quint32 seed);

} // namespace hardstart::testing
