#include "tests/support/Suite.h"

#include <map>

namespace terrastage {

namespace {

std::map<QString, SuiteMaker>& suites() {
    static std::map<QString, SuiteMaker> all;
    return all;
}

} // namespace

bool registerSuite(const char* name, SuiteMaker make) {
    return suites().emplace(name, std::move(make)).second;
}

int runSuite(QStringList arguments) {
    const auto suite = suites().find(arguments.value(1));
    if (suite == suites().end()) {
        for (const auto& known : suites())
            qInfo("%s", qPrintable(known.first));
        qInfo("Name one of these suites.");
        return 2;
    }
    arguments.remove(1);
    qputenv("QTEST_FUNCTION_TIMEOUT", "3600000"); // ctest's limit is the one that counts
    return QTest::qExec(suite->second().get(), arguments);
}

} // namespace terrastage
