#include "tests/support/registry.h"

#include <QFileInfo>
#include <QSettings>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <map>

namespace hardstart::testing {
namespace {

std::map<QString, TestFactory> &registry()
{
    static std::map<QString, TestFactory> tests;
    return tests;
}

/// Qt Test reports an exception and throws it on. Left uncaught, it sends Qt's crash handler
/// into an endless loop.
int runTest(TestFactory factory, const QStringList &arguments)
{
    try {
        return QTest::qExec(factory().get(), arguments);
    } catch (const std::exception &error) {
        qCritical("Uncaught exception: %s", error.what());
        return 1;
    }
}

} // namespace

bool registerTest(const char *sourceFile, TestFactory factory)
{
    return registry().emplace(QFileInfo(sourceFile).baseName(), factory).second;
}

QString isolateFromUser()
{
    static const QTemporaryDir folder;
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, folder.path());
    qputenv("XDG_CONFIG_HOME", QFile::encodeName(folder.path()));
    qputenv("XDG_DATA_HOME", QFile::encodeName(folder.filePath("data")));
#ifndef Q_OS_LINUX // where those have no effect
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, folder.path());
#ifndef Q_OS_LINUX // where tests that run at once would share that one folder
    QStandardPaths::setTestModeEnabled(true);
#endif
#endif
    QCoreApplication::setOrganizationName("hardstart");
    return folder.path();
}

int runRegisteredTests(QStringList arguments)
{
    if (arguments.size() > 1 && !arguments[1].startsWith('-')) {
        const QString name = arguments.takeAt(1);
        if (!registry().contains(name)) {
            qCritical("There is no test called %s", qPrintable(name));
            return 2;
        }
        return runTest(registry()[name], arguments);
    }
    int failures = 0;
    for (const auto &[name, factory] : registry())
        failures += runTest(factory, arguments);
    return failures == 0 ? 0 : 1;
}

} // namespace hardstart::testing
