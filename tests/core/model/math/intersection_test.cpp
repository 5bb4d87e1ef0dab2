#include "core/model/math/broad_phase.h"
#include "core/model/math/intersection.h"
#include "tests/support/seeded.h"
#include "tests/support/suite.h"

namespace dabble::test {

class IntersectionTest : public QObject {
    Q_OBJECT

    static Box randomBox(Seeded& random) {
        return {random.point(3),
                {random.between(0.1, 3), random.between(0.1, 3)},
                random.fraction() < 0.5 ? 0 : random.between(-3, 3)};
    }

private slots:
    void theBroadPhaseFindsWhatLookingAtEverythingDoes() {
        Seeded random(2);
        const auto randomBounds = [&] {
            const Vec2 corner = random.point(random.fraction() < 0.9 ? 30 : 1e10);
            const double size = std::pow(10, random.between(-2, random.fraction() < 0.9 ? 1 : 9));
            return Bounds{corner, corner + Vec2(random.fraction(), random.fraction()) * size};
        };
        BroadPhase places;
        std::map<std::size_t, Bounds> all;
        for (int turn = 0; turn < 3000; ++turn) {
            if (const std::size_t item = random.below(400); random.fraction() < 0.2) {
                places.remove(item);
                all.erase(item);
            } else {
                places.set(item, all[item] = randomBounds());
            }
            const Bounds area = randomBounds();
            std::vector<std::size_t> found, expected;
            places.forEachIn(area, [&](std::size_t item) { found.push_back(item); });
            std::sort(found.begin(), found.end());
            for (const auto& [item, bounds] : all)
                if (bounds.meets(area))
                    expected.push_back(item);
            QCOMPARE(found, expected);
            QCOMPARE(places.size(), all.size());
        }
    }

    void aSweepOverlapsWhenItsSamplesDo() {
        Seeded random(3);
        for (int turn = 0; turn < 500; ++turn) {
            const Box a = randomBox(random), b = randomBox(random);
            const Vec2 motion(random.between(-8, 8), turn % 3 == 0 ? 0 : random.between(-8, 8));
            const auto times = overlapTimes(a, b, motion);
            for (int sample = 0; sample <= 50; ++sample) {
                const double time = sample / 50.0;
                QCOMPARE(overlap({a.centre + motion * (time - 1), a.size, a.rotation}, b),
                         times && times->min < time && time < times->max);
            }
        }
    }

    void aLineEntersWhereItsSamplesFirstLieInside() {
        Seeded random(4);
        for (int turn = 0; turn < 500; ++turn) {
            const Box box = randomBox(random);
            const Vec2 from = random.point(5), to = random.point(5);
            const auto check = [&](const std::optional<LineHit>& hit, const auto& isInside) {
                int first = 0;
                while (first <= 200 && !isInside(from + (to - from) * (first / 200.0)))
                    ++first;
                if (first == 0)
                    return !hit;
                return first > 200 ? !hit || isInside(from + (to - from) * (hit->share + 1e-9))
                                   : hit && std::ceil(hit->share * 200) == first &&
                                         dot(hit->normal, to - from) < 0;
            };
            QVERIFY(check(enterConvex(box.corners(), from, to),
                          [&](Vec2 point) { return box.contains(point); }));
            QVERIFY(check(enterCircle(box.centre, box.size.x, from, to),
                          [&](Vec2 point) { return length(point - box.centre) < box.size.x; }));
        }
    }
};

DABBLE_SUITE(IntersectionTest);

} // namespace dabble::test

#include "intersection_test.moc"
