#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <random>

namespace dabble::test {

class TerrainTest : public QObject {
    Q_OBJECT

    /// A cell is one unit, and each tile's id is its collision.
    static Project withTiles(const std::string& entities) {
        Project project = projectOf(R"({"layers": [{"name": "a", "tilesets": ["t"]},
            {"name": "b", "tilesets": ["t"]}], "entities": [)" +
                                    entities + "]}");
        for (int id = 0; id < 9; ++id)
            project.tilesets["t"].edit().tiles.push_back(
                {.id = id, .collision = TileCollision(id)});
        return project;
    }

    static void paint(Project& project, int from, int to, int row, TileCollision shape,
                      const char* layer = "a", Flips flips = {}) {
        for (int x = from; x <= to; ++x)
            project.levels["main"].edit().editLayer(layer)->grid.set(x, row,
                                                                     Cell(int(shape), 0, flips));
    }

    static std::string hero() {
        return R"({"id": "p", "transform": {"position": [0.5, 0.75], "size": [0.75, 1.5]},
                   "collider": {}, "mass": {}, "player": {}, "agility": {"jump_height": 3}})";
    }

    static std::string crate(const std::string& id, double x, double y) {
        return QString(
                   R"({"id": "%1", "transform": {"position": [%2, %3]}, "collider": {}, "mass": {}})")
            .arg(id.c_str())
            .arg(x)
            .arg(y)
            .toStdString();
    }

    /// A floor at y = 0 that changes layer, and between solid and one-way, every few cells.
    static void patchwork(Project& project) {
        for (int x = -5; x < 400; ++x)
            paint(project, x, x, 0, x % 7 == 3 ? TileCollision::OneWay : TileCollision::Solid,
                  x % 5 < 2 ? "a" : "b");
    }

    static std::vector<TerrainEdge> allEdges(const Project& project) {
        Terrain terrain(Cast(project, "main"));
        std::vector<TerrainEdge> all;
        for (const Terrain::Patch& patch : terrain.patchesIn({{-99, -99}, {99, 99}}))
            for (const TerrainEdge& edge : terrain.edgesOf(patch))
                all.push_back(edge);
        return all;
    }

private slots:
    void aFollowerGoesRoundTiles() {
        Project project = withTiles(
            R"({"id": "duck", "transform": {"size": [0.5, 0.5]}, "follower": {"drift": 0}})");
        project.levels["main"].edit().topDown = true;
        for (int row = -2; row <= 0; ++row)
            paint(project, 2, 3, row, TileCollision::Solid);
        Game game(project);
        game.click({6, 0});
        for (int tick = 0; tick < 400; ++tick) {
            game.step();
            QVERIFY(!(Box{{3, 0.5}, {2.3, 3.3}}.contains(stateOf(game, "duck").position)));
        }
        QVERIFY(length(stateOf(game, "duck").position - Vec2(6, 0)) < 1.0 / 16);
    }

    void aBlockOfTwoLayersIsFourEdges() {
        Project project = withTiles("");
        for (int row = 2; row < 9; ++row)
            paint(project, 3, 20, row, TileCollision::Solid, row % 2 ? "a" : "b");
        QCOMPARE(allEdges(project).size(), 4U);
    }

    void outlinesEncloseTheAreaOfTheirTiles() {
        constexpr std::array areas = {0.0, 1.0, 0.0, 0.5, 0.5, 0.25, 0.75, 0.75, 0.25};
        Project project = withTiles("");
        std::mt19937 random(2);
        double expected = 0;
        for (int at = 0; at < 80 * 80; ++at) {
            const std::size_t shape = random() % 2 ? 1 : random() % 9;
            const auto bits = random();
            paint(project, at % 80 - 40, at % 80 - 40, at / 80 - 40, TileCollision(shape), "a",
                  {(bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0});
            expected += areas[shape];
        }
        double shoelace = 0;
        for (const TerrainEdge& edge : allEdges(project))
            shoelace += edge.oneWay ? 0 : (edge.from.x * edge.to.y - edge.to.x * edge.from.y) / 2;
        QCOMPARE(shoelace, expected);
    }

    void aWalkerNeverSnags() {
        Project project = withTiles(hero());
        patchwork(project);
        Game game(project);
        run(game, 10);
        for (int tick = 0; tick < 1200; ++tick) {
            run(game, 1, {Action::Right});
            COMPARE_NEAR(stateOf(game, "p").velocity.x, Agility().footSpeed, 1e-3);
            COMPARE_NEAR(stateOf(game, "p").position.y, 0.75, 0.01);
        }
    }

    void aSlidingCrateNeverSnags() {
        Project project = withValue(withTiles(crate("c", 0, 0.5)), "c", "collider.friction", "0");
        project.levels["main"].edit().gravity = {2, -30};
        patchwork(project);
        Game game(project);
        run(game, 900);
        COMPARE_NEAR(stateOf(game, "c").velocity.x, 2 * 15, 0.01);
        COMPARE_NEAR(stateOf(game, "c").position.y, 0.5, 0.01);
        COMPARE_NEAR(stateOf(game, "c").rotation, 0, 0.01);
    }

    void climbsSlopesAndStandsOnThem() {
        Project project = withTiles(hero());
        paint(project, -2, 60, 0, TileCollision::Solid);
        paint(project, 3, 3, -1, TileCollision::LowUp);
        paint(project, 4, 4, -1, TileCollision::HighUp);
        paint(project, 5, 60, -1, TileCollision::Solid);
        paint(project, 5, 5, -2, TileCollision::SlopeDown, "b", {.horizontal = true});
        paint(project, 6, 60, -2, TileCollision::Solid);
        Game game(project);
        while (stateOf(game, "p").position.x < 3.5 && game.tick() < 200)
            run(game, 1, {Action::Right});
        run(game, 60);
        const Vec2 rest = stateOf(game, "p").position;
        COMPARE_NEAR(rest.y - 0.75, (rest.x + 0.375 - 3) / 2, 0.02);
        run(game, 120, {Action::Right});
        QVERIFY(stateOf(game, "p").position.x > 10);
        COMPARE_NEAR(stateOf(game, "p").position.y, 2.75, 0.01);
    }

    void jumpsUpThroughAPlatformAndLandsOnIt() {
        Project project = withTiles(hero() + "," + crate("c", 3, 90));
        paint(project, -5, 5, 0, TileCollision::Solid);
        paint(project, -5, 5, -2, TileCollision::OneWay);
        Game game(project);
        run(game, 10);
        run(game, 240, {Action::Jump});
        COMPARE_NEAR(stateOf(game, "p").position.y, 2.75, 0.01);
        QVERIFY(stateOf(game, "p").player.stance == Stance::Grounded);
        COMPARE_NEAR(stateOf(game, "c").position.y, 2.5, 0.01);
    }

    void anEditCollidesAtTheNextTick() {
        Project project = withTiles(crate("c", 0.5, 0.5));
        Game game(project);
        paint(project, 0, 0, 0, TileCollision::Solid);
        game.edit(project);
        run(game, 1);
        COMPARE_NEAR(stateOf(game, "c").velocity.y, 0, 1e-3);
        run(game, 100);
        paint(project, 0, 0, 0, TileCollision::None);
        game.edit(project);
        run(game, 1);
        COMPARE_NEAR(stateOf(game, "c").velocity.y, -30.0 / 60, 1e-3);
    }

    void resumingIsExactAndStacksStand() {
        std::string entities = hero();
        for (int i = 0; i < 8; ++i)
            entities += "," + crate("stack" + std::to_string(i), -32, 0.5 + i) + "," +
                        crate("loose" + std::to_string(i), 20 + 4.3 * i, 3 + 9 * i);
        Project project = withTiles(entities);
        paint(project, -40, 200, 0, TileCollision::Solid);
        paint(project, 30, 40, -1, TileCollision::LowUp);
        Game game(project);
        game.setInput([] {
            Input input;
            input.hold(Action::Right);
            return input;
        }());
        std::vector<std::uint64_t> hashes;
        for (int tick = 0; tick <= 600; ++tick, game.step()) {
            if (tick == 200) {
                paint(project, 33, 36, -1, TileCollision::None);
                game.edit(project);
            }
            hashes.push_back(game.state().hash());
        }
        COMPARE_NEAR(stateOf(game, "stack7").position.x, -32, 0.05);
        for (const int tick : {590, 479, 361, 239, 121, 50}) {
            game.seek(tick);
            QCOMPARE(game.state().hash(), hashes[std::size_t(tick)]);
        }
    }
};

DABBLE_SUITE(TerrainTest);

} // namespace dabble::test

#include "terrain_test.moc"
