#pragma once

#include <QJsonValue>

namespace hardstart {

/// Reads JSON with comments, in UTF-8 or any encoding that has a byte-order mark. Throws InputError
/// with the line of a fault of syntax, or with the place of a repeated key or of anything that is
/// past one of the `limits`, where it stops at once.
QJsonValue parseJson(const QByteArray &bytes);

} // namespace hardstart
