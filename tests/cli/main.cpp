#include "tests/support/registry.h"

#include <QCoreApplication>

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    return hardstart::testing::runRegisteredTests(QCoreApplication::arguments());
}
