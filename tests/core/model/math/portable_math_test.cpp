#include "tests/support/seeded.h"
#include "tests/support/suite.h"
#include "tests/support/systems.h"

namespace dabble::test {

class PortableMathTest : public QObject {
    Q_OBJECT

    /// The C library is the independent reference. It is within one unit in the last place.
    static bool isClose(double ours, double theirs) {
        return std::abs(ours - theirs) <= 4 * std::abs(std::nextafter(theirs, 0.0) - theirs);
    }

private slots:
    void itAgreesWithTheCLibrary() {
        SKIP_ON_WINDOWS("The C library of MinGW is less exact than we are");
        Seeded random(1);
        for (int i = 0; i < 100'000; ++i) {
            const double x = random.between(-1, 1) * std::pow(10, random.between(-12, 6));
            const double y = random.between(-1, 1) * std::pow(10, random.between(-6, 6));
            const double power = std::fmod(x, 700);
            QVERIFY2(isClose(portable::sin(x), std::sin(x)) &&
                         isClose(portable::cos(x), std::cos(x)) &&
                         isClose(portable::atan2(y, x), std::atan2(y, x)) &&
                         isClose(portable::exp(power), std::exp(power)) &&
                         isClose(portable::expm1(power), std::expm1(power)),
                     qPrintable(QString("%1, %2").arg(x, 0, 'g', 17).arg(y, 0, 'g', 17)));
        }
    }

    void logarithmsAndPowersAgreeWithTheCLibrary() {
        Seeded random(2);
        for (int i = 0; i < 100'000; ++i) {
            const double x = std::pow(10, random.between(-8, 8));
            const double y = random.between(-8, 8);
            const double allowed = (4 + std::abs(y * std::log(x))) * 2.3e-16;
            QVERIFY2(isClose(portable::log(x), std::log(x)) &&
                         std::abs(portable::pow(x, y) / std::pow(x, y) - 1) <= allowed,
                     qPrintable(QString("%1, %2").arg(x, 0, 'g', 17).arg(y, 0, 'g', 17)));
        }
        for (const double x : {-3.0, -1.0, -0.0, 0.0, 1.0, 2.0, 10.0, HUGE_VAL})
            for (const double y : {0.0, 1.0, 2.0, 3.0, 15.0, -1.0})
                QVERIFY(portable::pow(x, y) == std::pow(x, y));
        QVERIFY(portable::pow(9, 0.5) == 3 && portable::log(1) == 0);
        QVERIFY(std::isnan(portable::pow(-1, 0.5)) && std::isnan(portable::log(-1)));
    }

    void axesAndDiagonalsAreExact() {
        for (const double y : {-1.0, -0.0, 0.0, 1.0})
            for (const double x : {-1.0, -0.0, 0.0, 1.0})
                QVERIFY(portable::atan2(y, x) == std::atan2(y, x));
        QVERIFY(portable::sin(pi / 2) == 1 && portable::cos(pi) == -1 && portable::exp(0) == 1);
    }

    void extremesStayInRange() {
        QVERIFY(portable::exp(-1e300) == 0 && std::isinf(portable::exp(1e300)));
        QVERIFY(std::isnan(portable::sin(HUGE_VAL)) && std::isnan(portable::atan2(NAN, 1)));
        COMPARE_NEAR(portable::sin(1e9), std::sin(1e9), 1e9 * 4e-17);
        QVERIFY(std::abs(portable::cos(1e300)) <= 1);
    }
};

DABBLE_SUITE(PortableMathTest);

} // namespace dabble::test

#include "portable_math_test.moc"
