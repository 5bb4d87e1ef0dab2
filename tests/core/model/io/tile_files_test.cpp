#include "core/model/checks/check.h"
#include "core/model/io/project_files.h"
#include "editor/document/storage/file_io.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <random>

namespace dabble::test {

class TileFilesTest : public QObject {
    Q_OBJECT

    static Project withRows(const std::string& rows) {
        return projectOf(R"({"layers": [{"name": "g", "tilesets": ["a", "b"]}], "tiles": {"g": [)" +
                         rows + "]}}");
    }

    static TileGrid& gridOf(Project& project) {
        return project.levels["main"].edit().editLayer("g")->grid;
    }

    static std::string levelText(const Project& project) {
        return writeProject(project).written.at("levels/main.json");
    }

private slots:
    void customPropertiesOfOneNameAreReported() {
        const CustomProperties twins{{.name = "hp", .flag = true}, {.name = "hp", .flag = false}};
        Project project;
        project.levels["a"] = Level{.properties = twins};
        project.levels["a"].edit().layers.emplace_back(Layer{.name = "l", .properties = twins});
        project.levels["a"].edit().entities.emplace_back(Entity{.id = "e", .properties = twins});
        std::set<std::string> places;
        for (const Problem& problem : checkProject(project))
            if (problem.cause == "two custom properties are named \"hp\"" && !problem.isError)
                places.insert(problem.place);
        QVERIFY(places ==
                (std::set<std::string>{"properties", "layers.0.properties", "e.properties"}));
    }

    void readsRowsAsTheManualDescribes() {
        Project project = withRows(R"("-2: @-1 5 . 1/3002dhv @900 0h", "7: 4")");
        const TileGrid& grid = gridOf(project);
        QCOMPARE(grid.count(), 4U);
        QVERIFY(grid.at(-1, -2) == Cell(5));
        QVERIFY(grid.at(1, -2) == Cell(3002, 1, {true, true, true}));
        QVERIFY(grid.at(900, -2) == Cell(0, 0, {.horizontal = true}));
        QVERIFY(grid.at(0, 7) == Cell(4));
        VERIFY_CONTAINS(levelText(project), "\"-2: @-1 5 . 1/3002dhv @900 0h\",\n\n");
    }

    void randomEditsMatchAMapSurviveASaveAndUndoToTheSameBytes() {
        const Project blank = withRows("");
        Project project = blank;
        std::map<std::pair<int, int>, Cell> model;
        std::mt19937 random(1);
        const auto below = [&](unsigned end) { return int(random() % end); };
        for (int i = 0; i < 8000; ++i) {
            const int x = below(140) - 70;
            const int y = below(140) - 70;
            const Flips flips{below(2) == 0, below(2) == 0, below(2) == 0};
            gridOf(project).set(
                x, y, model[{x, y}] = below(4) ? Cell(below(1'000'000), below(2), flips) : Cell());
        }
        Project read = readProject(writeProject(project).written);
        QVERIFY(read == project);
        for (const auto& [at, cell] : model) {
            QVERIFY(gridOf(read).at(at.first, at.second) == cell);
            gridOf(read).set(at.first, at.second, {});
        }
        QVERIFY(read == blank);
        QCOMPARE(levelText(read), levelText(blank));
    }

    void anEditCopiesOneChunk() {
        TileGrid before;
        for (int i = 0; i < 10; ++i)
            before.set(i * TileGrid::chunkSide, 0, Cell(1));
        TileGrid after = before;
        after.set(33, 1, Cell(2));
        int shared = 0;
        for (const auto& [place, chunk] : before.chunks())
            shared += chunk.get() == after.chunks().at(place).get() ? 1 : 0;
        QCOMPARE(shared, 9);
        QVERIFY(!before.at(33, 1));
    }

    void branchesThatPaintDifferentRowsMergeInGit() {
        if (QStandardPaths::findExecutable("git").isEmpty())
            QSKIP("git is absent");
        const QTemporaryDir folder;
        const Project base = withRows(R"("3: 1 1 1", "4: 1 1 1")");
        for (const int row : {3, 10, -1, 30}) {
            Project ours = base;
            Project theirs = base;
            gridOf(ours).set(1, row, Cell(7));
            gridOf(theirs).set(-50, row + 1, Cell(8));
            Project both = ours;
            gridOf(both).set(-50, row + 1, Cell(8));
            writeWholeFile(folder.filePath("base"), levelText(base));
            writeWholeFile(folder.filePath("ours"), levelText(ours));
            writeWholeFile(folder.filePath("theirs"), levelText(theirs));
            QCOMPARE(QProcess::execute(
                         "git", {"-C", folder.path(), "merge-file", "ours", "base", "theirs"}),
                     0);
            QCOMPARE(readWholeFile(folder.filePath("ours")), levelText(both));
        }
    }

    void badRowsAreNamed() {
        VERIFY_CONTAINS(errorOf([] { withRows(R"("3: 1 x")"); }),
                        "levels/main.json: tiles.g.3: expected a tile");
        VERIFY_CONTAINS(errorOf([] { withRows(R"("3: 2/1")"); }),
                        "no tileset for the tile \"2/1\"");
        VERIFY_CONTAINS(errorOf([] { withRows(R"("3: 1", "3: 2")"); }), "given twice");
        VERIFY_CONTAINS(errorOf([] { withRows(R"("3: @1000000 1 1")"); }), "million columns");
        VERIFY_CONTAINS(errorOf([] { withRows(R"("1 2 3")"); }), "a colon");
        VERIFY_CONTAINS(errorOf([] { projectOf(R"({"tiles": {"g": []}})"); }), "no layer \"g\"");
        VERIFY_CONTAINS(checkProject(withRows("")).front().text(), "there is no tilesets/a.json");
    }

    void customPropertiesKeepTheirTypes() {
        const Project project =
            projectWith(R"({"id": "a", "properties": [{"name": "hp", "whole": 0},
            {"name": "boss", "flag": false}, {"name": "rate", "number": 0.2}, {"name": "say", "text": ""}]})");
        const Project read =
            readProject(writeProject(project, nullptr, PixelStorage::Packed).written);
        const CustomProperties expected = {{.name = "hp", .whole = 0},
                                           {.name = "boss", .flag = false},
                                           {.name = "rate", .number = 0.2},
                                           {.name = "say", .text = ""}};
        QVERIFY(read.levels.at("main")->find("a")->properties == expected);
        VERIFY_CONTAINS(
            errorOf([] { projectWith(R"({"id": "a", "properties": [{"name": "hp"}]})"); }),
            "a.properties: \"hp\" must have exactly one value");
    }
};

DABBLE_SUITE(TileFilesTest);

} // namespace dabble::test

#include "tile_files_test.moc"
