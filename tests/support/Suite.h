#pragma once

#include "core/basics/Result.h"

#include <QObject>
#include <QtTest/qtest.h>

#include <functional>
#include <memory>

namespace terrastage {

/// For what is sure to come. The thread sanitizer takes minutes over a mushroom cloud.
constexpr int patienceMs = 600'000;

using SuiteMaker = std::function<std::unique_ptr<QObject>()>;

bool registerSuite(const char* name, SuiteMaker make);
/// Runs the suite that the first argument names, with QtTest's options after it.
int runSuite(QStringList arguments);

/// Ends a suite's file, before its `.moc` is included.
#define TERRASTAGE_SUITE(Suite)                                                                    \
    const bool is##Suite##Known = registerSuite(#Suite, [] { return std::make_unique<Suite>(); })

#define VERIFY_NEAR(actual, expected, tolerance)                                                   \
    QVERIFY2(std::abs((actual) - (expected)) <= (tolerance),                                       \
             qPrintable(QString("%1, and not %2").arg(actual).arg(expected)))

/// The result must be an error whose message holds this text.
#define VERIFY_REFUSED(result, text)                                                               \
    do {                                                                                           \
        const QString message = messageOf(result);                                                 \
        QVERIFY2(message.contains(text), qPrintable(message));                                     \
    } while (false)

template <class T>
QString messageOf(const Result<T>& result) {
    return result ? QString("(accepted)") : result.error().message;
}

} // namespace terrastage
