#include "views/lessons/progress.h"

#include <QFileInfo>
#include <QSettings>
#include <QUrl>

namespace hardstart::progress {
namespace {

QString keyOf(const QString &path, const QString &what)
{
    const QFileInfo file(path);
    const QString name = path.startsWith(':')
                             ? file.baseName()
                             : QString(QUrl::toPercentEncoding(file.absoluteFilePath()));
    return "lessons/" + name + '/' + what;
}

std::optional<double> bestOf(const QString &path)
{
    bool isNumber = false;
    const double value = QSettings().value(keyOf(path, "best")).toDouble(&isNumber);
    return isNumber && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

} // namespace

bool isDone(const QString &path)
{
    return QSettings().value(keyOf(path, "done")).toBool();
}

void markDone(const Lesson &lesson)
{
    QSettings().setValue(keyOf(lesson.path, "done"), true);
}

QString best(const QString &path)
{
    const std::optional<double> value = bestOf(path);
    const QString reading = QSettings().value(keyOf(path, "reading")).toString();
    return value ? formatValue(*value, quantityOfName(reading)) : QString();
}

void offer(const Lesson &lesson, double score)
{
    const std::optional<double> before = bestOf(lesson.path);
    if (!lesson.score || (before && !lesson.score->beats(score, *before)))
        return;
    QSettings settings;
    settings.setValue(keyOf(lesson.path, "best"), score);
    settings.setValue(keyOf(lesson.path, "reading"), lesson.score->figure.value);
}

} // namespace hardstart::progress
