#pragma once

#include <QTest>

namespace dabble::test {

#ifdef Q_OS_WIN
constexpr bool isWindows = true;
#else
constexpr bool isWindows = false;
#endif

} // namespace dabble::test

#define SKIP_ON_WINDOWS(why)                                                                       \
    if (::dabble::test::isWindows)                                                                 \
    QSKIP(why)
