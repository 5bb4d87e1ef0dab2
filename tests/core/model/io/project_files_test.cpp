#include "core/model/checks/check.h"
#include "core/model/io/project_files.h"
#include "core/model/schema/schema.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <nlohmann/json_fwd.hpp>
#include <rapidcheck.h>

namespace dabble::test {

class ProjectFilesTest : public QObject {
    Q_OBJECT

    static std::string levelText(const Project& project) {
        return writeProject(project).written.at("levels/main.json");
    }

    static void randomise(const Slot& slot, int depth = 0) {
        const auto number = [] { return *rc::gen::inRange(-3000, 3000) / 70.0; };
        const auto range = [&] { return Range{number(), number()}; };
        const auto formula = [&] {
            return number() > 0 ? Formula(number()) : Formula::ofLua("self.x .. \"a\"");
        };
        for (const Property& property : slot.type->properties)
            if (!property.hints.hidden && *rc::gen::arbitrary<bool>())
                randomise(slot.field(property), depth + 1);
        for (int n = slot.type->item && depth < 8 ? *rc::gen::inRange(0, 3) : 0; n > 0; --n)
            randomise(slot.append(), depth + 1);
        if (!slot.type->get)
            return;
        const int choices = slot.type->choices.empty() ? 100 : int(slot.type->choices.size());
        const std::array<Value, std::variant_size_v<Value>> values = {
            *rc::gen::arbitrary<bool>(),
            *rc::gen::inRange(0, choices),
            number(),
            *rc::gen::element<std::string>("", "a \"b\"\\\n", "魚", "%1"),
            Color(*rc::gen::arbitrary<std::uint32_t>()),
            Vec2{number(), number()},
            range(),
            Range2{range(), range()},
            number() > 0 ? RandomSize(range()) : RandomSize{range(), range()},
            formula(),
            Formula2(formula(), formula()),
            *rc::gen::element(VariableValue(number()), VariableValue::ofFlag(true),
                              VariableValue::ofText("=1"), VariableValue::ofEntity("a"))};
        slot.set(values[slot.type->get(slot.data).index()]);
    }

private slots:
    void savesOnlyWhatDiffersFromTheDefaults() {
        const Project project = projectWith(R"({"mass": {"kg": 1}, "id": "a",
            "buoyancy": {"upthrust": 1}, "emitters": [{"opacity": [0.2, 1.0], "enabled": true}]})");
        QCOMPARE(levelText(project), R"({
  "format": 2,
  "entities": [
    {
      "id": "a",
      "mass": {},
      "buoyancy": {
        "upthrust": 1
      },
      "emitters": [
        {
          "opacity": [0.2, 1]
        }
      ]
    }
  ]
}
)");
    }

    void anyEntitySurvivesASave() {
        QVERIFY(rc::check([] {
            Project project = projectWith(R"({"id": "a"})");
            randomise(Slot::of(*project.levels["main"].edit().edit("a")));
            RC_LOG() << levelText(project);
            RC_ASSERT(readProject(writeProject(project).written) == project);
        }));
    }

    void unknownKeysSurviveAndAreReported() {
        const Project project = projectOf(
            R"({"tool": {"a": [1, 2]}, "entities": [{"id": "a", "mass": {"kgs": 3}, "ai": 7}]})");
        for (const char* kept : {R"("tool": {"a":[1,2]})", R"("kgs": 3)", R"("ai": 7)"})
            VERIFY_CONTAINS(levelText(project), kept);
        const auto problems = checkProject(project);
        QCOMPARE(problems.size(), 3U);
        QCOMPARE(problems[2].place, "a.mass.kgs");
        QVERIFY(!problems[2].isError);
    }

    void badInputNamesFilePlaceAndCause_data() {
        QTest::addColumn<QString>("level");
        QTest::addColumn<QString>("message");
        const auto entity = [](const char* rest) {
            return QString(R"({"entities": [{"id": "a", %1}]})").arg(rest);
        };
        QTest::newRow("syntax") << "{\n  \"gravity\": [0,, 1]}"
                                << "line 2, column 17: syntax error";
        constexpr int jsonVersion = NLOHMANN_JSON_VERSION_MINOR * 100 + NLOHMANN_JSON_VERSION_PATCH;
        QTest::newRow("empty") << ""
                               << (jsonVersion < 1103
                                       ? "line 1, column 1: syntax error"
                                       : "line 1, column 1: attempting to parse an empty input");
        QTest::newRow("newer") << R"({"format": 3})" << "format: format 3 needs a newer Dabble";
        QTest::newRow("type") << entity(R"("mass": {"kg": "x"})")
                              << R"(a.mass.kg: expected a number, but found "x")";
        QTest::newRow("range") << entity(R"("emitters": [{"opacity": 2}])")
                               << "a.emitters.0.opacity: expected a number from 0 to 1";
        QTest::newRow("order") << entity(R"("emitters": [{"duration": [2, 1]}])")
                               << "a.emitters.0.duration: expected [min, max] with the smaller";
        QTest::newRow("choice") << entity(R"("collider": {"shape": "blob"})")
                                << R"(a.collider.shape: expected one of "box", "circle")";
        QTest::newRow("dot") << R"({"entities": [{"id": "a.b"}]})"
                             << "entities.0.id: expected an id without dots";
        QTest::newRow("twice") << R"({"entities": [{"id": "a"}, {"id": "a"}]})"
                               << R"(entities.1.id: the id "a" is used twice)";
        QTest::newRow("overflow") << R"({"gravity": [0, 1e999]})" << "number overflow";
        QTest::newRow("deep") << QString(100'000, '[') + QString(100'000, ']')
                              << "nested more than 64 deep";
    }

    void badInputNamesFilePlaceAndCause() {
        QFETCH(QString, level);
        QFETCH(QString, message);
        VERIFY_CONTAINS(errorOf([&] { projectOf(level.toStdString()); }),
                        "levels/main.json: " + message.toStdString());
    }

    void readsByteOrderMarksLineEndsAndLetterCase() {
        QVERIFY(projectOf("\xEF\xBB\xBF{\r\n\"ambient\": \"#FFAA00\",\r\n\"entities\": [{\"id\": "
                          "\"a\", \"collider\": {\"shape\": \"Circle\"}}]}\r\n") ==
                projectOf(R"({"ambient": "ffaa00ff",
                              "entities": [{"id": "a", "collider": {"shape": "circle"}}]})"));
    }

    void packsMostSignificantBitFirst() {
        Image image = Image::indexed(4, 2);
        for (std::size_t i = 0; i < 8; ++i)
            image.indices()[i] = (i + 1) % 8;
        QCOMPARE(image.bitsPerPixel(), 3);
        // 001 010 011 100 101 110 111 000
        QCOMPARE(image.pack(), "\x29\xCB\xB8");
    }

    void anyImageSurvivesBothStorages() {
        QVERIFY(rc::check([] {
            const int bits = *rc::gen::element(1, 2, 3, 4, 5, 6, 7, 8, 32);
            const int width = *rc::gen::inRange(1, 12);
            Project project;
            addTestSprite(project, "s", width, 3, 1);
            Image image = bits == 32 ? Image::fullColor(width, 3) : Image::indexed(width, 3);
            for (auto& index : image.indices())
                index = *rc::gen::resize(100, rc::gen::inRange(0, 1 << bits));
            for (auto& color : image.colors())
                color = *rc::gen::resize(100, rc::gen::arbitrary<std::uint32_t>());
            project.sprites["s"].edit().image = image;
            for (const auto storage : {PixelStorage::Rows, PixelStorage::Packed})
                RC_ASSERT(readProject(writeProject(project, nullptr, storage).written) == project);
        }));
    }

    void refusesSpritesThatReachOutside() {
        Project project;
        addTestSprite(project, "s", 2, 2, 1);
        const auto reread = [&] { readProject(writeProject(project).written); };
        project.sprites["s"].edit().sequences[0].steps[0].frame = 1;
        QCOMPARE(errorOf(reread), "sprites/s.json: sequences.0: there is no frame 1");
        project.sprites["s"].edit().frames[0].x = 1;
        VERIFY_CONTAINS(errorOf(reread), "frames.0: the frame reaches outside");
    }

    void checkFindsMissingAssets() {
        const auto problems =
            checkProject(projectWith(R"({"id": "a", "emitters": [{"texture": ["gone"]}]})"));
        QCOMPARE(problems.size(), 1U);
        QVERIFY(problems[0].isError);
        VERIFY_CONTAINS(problems[0].text(), "levels/main.json: a.emitters.0.texture.0: \"gone\"");
    }

    void revertingAnOverrideStopsOverriding() {
        Entity entity;
        Slot::of(entity).find("buoyancy.waterline").set(5.0);
        const Buoyancy liquid{.upthrust = 7, .waterline = 0.1};
        QCOMPARE(overridden(liquid, *entity.buoyancy).waterline, 1.0); // Clamped to its maximum.
        QCOMPARE(overridden(liquid, *entity.buoyancy).upthrust, 7.0);
        Slot::of(entity).revert("buoyancy.waterline");
        QCOMPARE(overridden(liquid, *entity.buoyancy).waterline, 0.1);
    }

    void sequencesKeepTimeForAnHour() {
        const std::array ticks = {9, 15, 9, 6, 9, 24, 6, 6};
        Sequence swim;
        std::vector<std::size_t> frames;
        for (const double seconds : {0.15, 0.25, 0.15, 0.1, 0.15, 0.4, 0.1, 0.1}) {
            frames.insert(frames.end(), ticks[swim.steps.size()], swim.steps.size());
            swim.steps.push_back({.frame = int(swim.steps.size()), .duration = seconds});
        }
        for (int tick = 0; tick < 3600 * 60; ++tick)
            QCOMPARE(swim.frameAt(tick), frames[tick % frames.size()]);
        swim.mode = PlayMode::Once;
        QCOMPARE(swim.frameAt(84), 7U);
    }
};

DABBLE_SUITE(ProjectFilesTest);

} // namespace dabble::test

#include "project_files_test.moc"
