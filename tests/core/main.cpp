#include "tests/support/registry.h"

#include <QCoreApplication>

int main(int argc, char **argv)
{
    hardstart::testing::isolateFromUser();
    const QCoreApplication application(argc, argv);
    return hardstart::testing::runRegisteredTests(QCoreApplication::arguments());
}
