#pragma once

#include <QObject>
#include <QTest>
#include <functional>
#include <memory>

namespace dabble::test {

bool addSuite(const char* file, std::function<std::unique_ptr<QObject>()> make);

} // namespace dabble::test

/// Makes `Class` the suite that is named after this file.
#define DABBLE_SUITE(Class)                                                                        \
    const bool added##Class =                                                                      \
        ::dabble::test::addSuite(__FILE__, [] { return std::make_unique<Class>(); })

#define COMPARE_NEAR(actual, expected, tolerance)                                                  \
    do {                                                                                           \
        const double actualValue = (actual);                                                       \
        const double expectedValue = (expected);                                                   \
        QVERIFY2(std::abs(actualValue - expectedValue) <= (tolerance),                             \
                 qPrintable(QString(#actual " is %1, not within %2 of %3")                         \
                                .arg(actualValue, 0, 'g', 10)                                      \
                                .arg(double(tolerance))                                            \
                                .arg(expectedValue, 0, 'g', 10)));                                 \
    } while (false)

#define VERIFY_CONTAINS(text, part)                                                                \
    do {                                                                                           \
        const std::string wholeText{std::string_view(text)};                                       \
        QVERIFY2(wholeText.find(part) != std::string::npos, wholeText.c_str());                    \
    } while (false)

/// Declares `name` as a path in the `shared` folder beside the checkout, or skips the test.
#define SHARED_OR_SKIP(name, path)                                                                 \
    const QString name = DABBLE_SOURCE_DIR "/../shared/" path;                                     \
    if (!QFile::exists(name))                                                                      \
    QSKIP("../shared/" path " is absent")
