#pragma once

#include "core/base/input_error.h"

#include <QTest>

namespace hardstart::testing {

/// The message of the InputError that `action` throws; empty if it throws none.
template <class Action>
QString refusalOf(Action action)
{
    try {
        action();
    } catch (const InputError &error) {
        return error.message();
    }
    return {};
}

} // namespace hardstart::testing

#define VERIFY_MENTIONS(text, words)                                                               \
    do {                                                                                           \
        const QString &gotText = (text);                                                           \
        QVERIFY2(gotText.contains(words),                                                          \
                 qPrintable("'" + gotText + "' lacks '" + (words) + "'"));                         \
    } while (false)

/// Passes when `statement` throws an InputError whose message holds `words`.
#define VERIFY_REFUSED(statement, words)                                                           \
    VERIFY_MENTIONS(hardstart::testing::refusalOf([&] { statement; }), words)
