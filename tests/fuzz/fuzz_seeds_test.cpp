#include "tests/fuzz/targets.h"
#include "tests/support/suite.h"

namespace dabble::test {

/// A fuzzer whose seeds are all refused tests nothing but the refusal.
class FuzzSeedsTest : public QObject {
    Q_OBJECT

private slots:
    void eachTargetTakesMostOfItsSeedsAndRefusesNonsense() {
        for (const FuzzTarget& target : fuzzTargets()) {
            const std::vector<std::string> seeds = target.seeds();
            const auto taken = std::count_if(seeds.begin(), seeds.end(), target.run);
            qInfo() << target.name << "takes" << taken << "of" << seeds.size();
            QVERIFY2(2 * taken > std::ssize(seeds), target.name);
            QVERIFY2(!target.run("levels/a.json\n{\"nonsense"), target.name);
        }
    }
};

DABBLE_SUITE(FuzzSeedsTest);

} // namespace dabble::test

#include "fuzz_seeds_test.moc"
