#include "core/model/checks/check.h"
#include "editor/document/edits/art/palette_edits.h"
#include "editor/document/palette_family.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace dabble::test {

class PaletteEditsTest : public QObject {
    Q_OBJECT

    /// A row with each index once, and one past the palette's end.
    static void addStrip(Project& project, const std::string& name, int colors, unsigned seed) {
        Image image = Image::indexed(colors + 1, 1);
        Palette palette;
        for (int i = 0; i <= colors; ++i)
            image.indices()[std::size_t(i)] = std::uint8_t(i);
        for (int i = 0; i < colors; ++i)
            palette.colors.emplace_back(std::uint32_t(RandomKey().with(seed + unsigned(i)).bits()) |
                                        0xff);
        project.sprites[name] =
            Sprite{.palette = name, .frames = {{.width = colors + 1}}, .image = image};
        project.palettes[name] = palette;
    }

    /// "a" is shown through "b", which has a sprite of its own, and through the shorter "c".
    /// "d" has nothing to do with them, but shares four colours with "a".
    static Project tangle() {
        Project project = projectWith(R"(
            {"id": "plain", "sprite": {"name": "a", "fit": "natural", "recolor": [{"index": 2, "color": "ff0000"}]}},
            {"id": "mapped", "transform": {"position": [1, 0]}, "sprite": {"name": "a", "color_map": "b", "fit": "natural"}},
            {"id": "b", "transform": {"position": [2, 0]}, "sprite": {"name": "b", "fit": "natural"}},
            {"id": "d", "transform": {"position": [3, 0]}, "sprite": {"name": "d", "fit": "natural"}},
            {"id": "sparks", "transform": {"position": [0, 2]},
             "emitters": [{"spawn_rate": 600, "texture": ["a"], "color_map": ["c"], "scale": 1}]})");
        addStrip(project, "a", 8, 0);
        addStrip(project, "b", 10, 100);
        addStrip(project, "c", 5, 200);
        addStrip(project, "d", 6, 4);
        project.palettes["a"].edit().animations = {{.interval = 0.1, .indices = {3, 4, 5}}};
        project.palettes["d"].edit().animations = {{.kind = ColorEffect::Fade, .colors = {white}}};
        return project;
    }

    static std::vector<Canvas> picturesOf(const Project& project) {
        Game game(project);
        std::vector<Canvas> pictures;
        for (const int tick : {5, 11, 17}) {
            game.seek(tick);
            pictures.push_back(game.draw());
        }
        return pictures;
    }

    static QList<int> pixelsOf(const Project& project, const std::string& sprite) {
        const auto indices = project.sprites.at(sprite)->image->indices();
        return {indices.begin(), indices.end()};
    }

private slots:
    void noMoveOrSortChangesThePicture() {
        Project project = tangle();
        const std::vector<Canvas> before = picturesOf(project);
        for (unsigned round = 0; round < 40; ++round) {
            const RandomKey key = RandomKey().with(round);
            const std::string name(1, char('a' + key.bits() % 4));
            const std::size_t count = project.palettes.at(name)->colors.size();
            ColorIndices chosen;
            for (std::size_t i = 0; i < count; ++i)
                if (key.with(i).fraction() < 0.4)
                    chosen.push_back(int(i));
            if (round % 2 == 0)
                moveColors(project, name, chosen, int(key.with(99).bits() % (count + 1)));
            else
                sortColors(project, name, chosen, ColorOrder(round % 3));
            QVERIFY2(picturesOf(project) == before, qPrintable(QString::number(round)));
        }
        QVERIFY(pixelsOf(project, "a") != pixelsOf(tangle(), "a"));
    }

    void tracksAndPrefabsFollowAMoveAndLoseWhatIsRemoved() {
        Project project = tangle();
        const Sequence keyed{.name = "k",
                             .tracks = {{.palette = "b", .property = "colors.2"},
                                        {.palette = "d", .property = "colors.2"}}};
        project.levels["main"].edit().timelines = {keyed};
        project.sprites["d"].edit().sequences = {keyed};
        project.prefabs["p"] = Prefab{.parts = {*project.levels.at("main")->find("plain")}};
        QCOMPARE(moveColors(project, "a", {2}, 6), 5);
        QCOMPARE(pixelsOf(project, "a"), (QList{0, 1, 5, 2, 3, 4, 6, 7, 8}));
        QCOMPARE(project.levels.at("main")->timelines[0].tracks[0].property, "colors.5");
        QCOMPARE(project.levels.at("main")->timelines[0].tracks[1].property, "colors.2");
        QCOMPARE(project.sprites.at("d")->sequences[0].tracks[0].property, "colors.5");
        QCOMPARE(project.prefabs.at("p")->parts[0]->sprite->recolor[0].index, 5);

        QCOMPARE(mergeColors(project, "a", {3, 5, 7}, 7), 5);
        QCOMPARE(pixelsOf(project, "a"), (QList{0, 1, 5, 2, 5, 3, 4, 5, 6}));
        QCOMPARE(project.palettes.at("a")->animations[0].indices, (ColorIndices{2, 3}));
        QCOMPARE(project.levels.at("main")->timelines[0].tracks.size(), 1U);
        QVERIFY(project.prefabs.at("p")->parts[0]->sprite->recolor.empty());
    }

    void aKeyedColourMapIsOfTheFamily() {
        Project project = tangle();
        QVERIFY(familyOf(project, "c") == (PaletteFamily{"a", "b", "c"}));
        project.levels["main"].edit().timelines = {
            {.tracks = {{.target = "d", .property = "sprite.color_map", .keys = {{.text = "c"}}}}}};
        QVERIFY(familyOf(project, "a").contains("d"));
    }

    void aRemovedColourGivesWayToTheNearest() {
        Project project;
        addStrip(project, "a", 4, 0);
        project.palettes["a"].edit().colors = {Color(), Color(0xff0000ff), Color(0x000010ff),
                                               Color(0xc00000ff)};
        removeColors(project, "a", {1});
        QCOMPARE(pixelsOf(project, "a"), (QList{0, 2, 1, 2, 3}));
        appendColors(project, "a", {white, white});
        QCOMPARE(unusedColors(project, "a"), ColorIndices{4});
        sortColors(project, "a", {0, 1, 2, 3, 4}, ColorOrder::Usage);
        QCOMPARE(pixelsOf(project, "a"), (QList{0, 1, 2, 1, 3}));
        removeColors(project, "a", {0, 1, 2, 3, 4});
        QCOMPARE(project.palettes.at("a")->colors.size(), 5U);
    }

    void mergedPalettesKeepThePictureOrAreRefused() {
        for (const auto& [from, into] : {std::pair("a", "d"), {"d", "a"}, {"d", "b"}}) {
            Draft draft{tangle(), {"main"}};
            QVERIFY(mergePalettes(draft, from, into));
            QVERIFY(!draft.project.palettes.contains(from));
            QVERIFY2(picturesOf(draft.project) == picturesOf(tangle()), from);
            requireNoErrors(checkProject(draft.project));
        }
        Draft draft{projectWith(""), {"main"}};
        addStrip(draft.project, "a", 200, 0);
        addStrip(draft.project, "near", 200, 50);
        addStrip(draft.project, "far", 200, 1000);
        const Project before = draft.project;
        QVERIFY(!mergePalettes(draft, "far", "a"));
        QVERIFY(draft.project == before);
        QVERIFY(mergePalettes(draft, "near", "a"));
        QCOMPARE(draft.project.palettes.at("a")->colors.size(), 251U);
    }
};

DABBLE_SUITE(PaletteEditsTest);

} // namespace dabble::test

#include "palette_edits_test.moc"
