#include "views/settings/settings.h"

#include <QCoreApplication>
#include <QSettings>

namespace hardstart::settings {
namespace {

bool motionIsReduced = false;

bool storedFlag(const char *key)
{
    return QSettings().value(key).toString() == "true";
}

int storedNumber(const char *key, int usual)
{
    bool isNumber = false;
    const int number = QSettings().value(key).toString().toInt(&isNumber);
    return isNumber ? number : usual;
}

} // namespace

QString flush()
{
    QSettings settings;
    settings.sync();
    if (settings.status() == QSettings::NoError && settings.isWritable())
        return {};
    return QCoreApplication::translate(
               "Settings", "Settings and lesson progress cannot be kept, as %1 cannot be written.")
        .arg(settings.fileName());
}

QList<int> interfaceScales()
{
    return {100, 125, 150, 175, 200};
}

int interfaceScale()
{
    const int percent = storedNumber("interface/scale", 100);
    return interfaceScales().contains(percent) ? percent : 100;
}

void setInterfaceScale(int percent)
{
    QSettings().setValue("interface/scale", percent);
}

void applyInterfaceScale()
{
    if (interfaceScale() != 100 && qEnvironmentVariableIsEmpty("QT_SCALE_FACTOR"))
        qputenv("QT_SCALE_FACTOR", QByteArray::number(interfaceScale() / 100.0));
}

bool reducedMotion()
{
    return motionIsReduced;
}

void setReducedMotion(bool reduced)
{
    motionIsReduced = reduced;
    QSettings().setValue("interface/reducedMotion", reduced);
}

void restoreMotion()
{
    motionIsReduced = storedFlag("interface/reducedMotion");
}

int volume()
{
    const int percent = storedNumber("sound/volume", usualVolume);
    return percent >= 0 && percent <= 100 ? percent : usualVolume;
}

void setVolume(int percent)
{
    QSettings().setValue("sound/volume", percent);
}

bool isMuted()
{
    return storedFlag("sound/muted");
}

void setMuted(bool muted)
{
    QSettings().setValue("sound/muted", muted);
}

} // namespace hardstart::settings
