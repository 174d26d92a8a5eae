#pragma once

#include <QObject>
#include <QTest>

#include <cmath>
#include <memory>

namespace hardstart::testing {

using TestFactory = std::unique_ptr<QObject> (*)();

/// Files a test class under the stem of its source file's name.
bool registerTest(const char *sourceFile, TestFactory factory);

/// Until the program ends, keeps tests from the settings, saves and mods of whoever runs them.
/// Call it before the application object is made. Gives a folder that lasts as long.
QString isolateFromUser();

/// Runs the test named by the first argument, or all of them; the rest goes to Qt Test.
int runRegisteredTests(QStringList arguments);

} // namespace hardstart::testing

#define HARDSTART_TEST(Class)                                                                      \
    static const bool registered = hardstart::testing::registerTest(                               \
        __FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });

/// Passes when `actual` is within `margin` of `expected`. NaN fails.
#define VERIFY_WITHIN(actual, expected, margin)                                                    \
    do {                                                                                           \
        const double gotValue = (actual);                                                          \
        const double wantedValue = (expected);                                                     \
        QVERIFY2(std::abs(gotValue - wantedValue) <= (margin),                                     \
                 qPrintable(QString::asprintf("got %.12g, wanted %.12g", gotValue, wantedValue))); \
    } while (false)

/// Passes when `actual` is within the fraction `share` of `expected`.
#define VERIFY_CLOSE(actual, expected, share)                                                      \
    VERIFY_WITHIN(actual, expected, std::abs(wantedValue) * (share))
