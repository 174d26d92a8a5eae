#pragma once

#include <QByteArrayView>

namespace hardstart {

/// Throws InputError, with the place, if JSON text is past one of the `limits` on sizes, or repeats
/// a key, which the parser would hide. It takes one pass and little memory, so do it before
/// parsing. Faults of syntax are let through.
void surveyJson(QByteArrayView json);

} // namespace hardstart
