// PROGRAM SUITE [Qt Test's arguments]

#include "tests/support/suite.h"
#include "tests/support/test_application.h"

#include <QFileInfo>
#include <iostream>
#include <map>

namespace {

auto& suites() {
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> all;
    return all;
}

} // namespace

bool dabble::test::addSuite(const char* file, std::function<std::unique_ptr<QObject>()> make) {
    return suites().emplace(QFileInfo(file).baseName(), std::move(make)).second;
}

int main(int argc, char** argv) {
    if (qEnvironmentVariableIsEmpty("RC_PARAMS"))
        qputenv("RC_PARAMS", "seed=1 max_success=60");
    const dabble::test::TestApplication application(argc, argv);

    QStringList arguments = QApplication::arguments();
    const auto suite = suites().find(arguments.value(1));
    if (suite == suites().end()) {
        for (const auto& entry : suites())
            std::cerr << entry.first.toStdString() << '\n';
        return 2;
    }
    arguments.removeAt(1);
    return QTest::qExec(suite->second().get(), arguments);
}
