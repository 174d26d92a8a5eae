#include "core/base/data_file.h"

#include "core/base/input_error.h"

#include <QCoreApplication>
#include <QFile>
#include <QJsonDocument>

namespace hardstart {

QJsonArray readDataFile(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw InputError(file.errorString()).within(path);
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(file.readAll(), &error);
    if (document.isNull())
        throw InputError(error.errorString()).within(path);
    return document.array();
}

double dataNumber(const QJsonObject &object, const char *key)
{
    const QJsonValue value = object[QLatin1String(key)];
    if (!value.isDouble())
        throw InputError(QCoreApplication::translate("DataFile", "a number is needed")).within(key);
    return value.toDouble();
}

QString dataText(const QJsonValue &value)
{
    return QCoreApplication::translate("data", value.toString().toUtf8());
}

quint32 dataColour(const QJsonValue &value)
{
    return 0xff000000 | value.toString().mid(1).toUInt(nullptr, 16);
}

} // namespace hardstart
