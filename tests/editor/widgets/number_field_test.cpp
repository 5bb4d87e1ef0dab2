#include "editor/widgets/expression.h"
#include "editor/widgets/number_field.h"
#include "tests/support/suite.h"

#include <QSignalSpy>
#include <QWheelEvent>

namespace dabble::test {

class NumberFieldTest : public QObject {
    Q_OBJECT

private slots:
    void evaluatesArithmetic() {
        QCOMPARE(evaluate("1 + 2 * 3"), 7);
        QCOMPARE(evaluate("-(1 - 4) / 2e1"), 0.15);
        QCOMPARE(evaluate(" 0,5 + .25 "), 0.75);
        QCOMPARE(evaluate("PI/2"), pi / 2);
        for (const char* mistake : {"", "1 +", "(1", "1 2", "1/0", "abc", "1.2.3"})
            QVERIFY2(!evaluate(mistake), mistake);
    }

    void showsDegreesAndGivesRadiansWithinLimits() {
        NumberField field({.unit = Unit::Angle, .max = 3});
        const QSignalSpy entered(&field, &NumberField::entered);
        field.setValue(pi / 2);
        QCOMPARE(field.text(), "90");
        for (const char* typed : {"90/2", "720", "nonsense"}) {
            field.selectAll();
            QTest::keyClicks(&field, typed);
            QTest::keyClick(&field, Qt::Key_Return);
        }
        QCOMPARE(entered.size(), 2);
        QCOMPARE(entered[0][0].toDouble(), pi / 4);
        QCOMPARE(entered[1][0].toDouble(), 3.0);
    }

    void theWheelLeavesAnUnfocusedFieldAlone() {
        NumberField field({});
        const QSignalSpy entered(&field, &NumberField::entered);
        QWheelEvent wheel({}, {}, {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&field, &wheel);
        QVERIFY(entered.isEmpty());
    }
};

DABBLE_SUITE(NumberFieldTest);

} // namespace dabble::test

#include "number_field_test.moc"
