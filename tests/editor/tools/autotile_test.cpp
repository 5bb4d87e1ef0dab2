#include "editor/tools/autotile.h"
#include "editor/tools/cell_shapes.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

namespace dabble::test {

class AutotileTest : public QObject {
    Q_OBJECT

    /// `joins` without the corners that lack a side, or without any corners.
    static int shown(int joins, bool corners) {
        for (int corner = 1; corner < 8; corner += 2)
            if (!corners || !(joins >> (corner - 1) & 1) || !(joins >> (corner + 1) % 8 & 1))
                joins &= ~(1 << corner);
        return joins;
    }

private slots:
    void everyCellFitsItsNeighboursWhateverTheOrder_data() {
        QTest::addColumn<bool>("corners");
        QTest::newRow("16") << false;
        QTest::newRow("47") << true;
    }

    void everyCellFitsItsNeighboursWhateverTheOrder() {
        QFETCH(bool, corners);
        Project project;
        std::vector<Tile>& tiles = project.tilesets["t"].edit().tiles;
        for (int joins = 0; joins < 256; ++joins)
            if (shown(joins, corners) == joins)
                tiles.push_back({.id = joins, .autotile = 1, .joins = joins});
        QCOMPARE(QString::number(tiles.size()), QTest::currentDataTag());

        QVERIFY(rc::check([&] {
            const auto below = [](int end) {
                return *rc::gen::resize(100, rc::gen::inRange(0, end));
            };
            Layer layer{.tilesets = {"t"}};
            for (int stroke = 0; stroke < 60; ++stroke) {
                const CellPos at{below(6) - 3, below(6) - 3};
                layer.grid.set(at.x, at.y, below(4) == 0 ? Cell() : Cell(0));
                autotileAround(project, layer, {at});
            }
            layer.grid.forEach([&](int x, int y, Cell cell) {
                int around = 0;
                for (int bit = 0; bit < 8; ++bit)
                    if (layer.grid.at(x + joinDirections[bit].x, y + joinDirections[bit].y))
                        around |= 1 << bit;
                RC_ASSERT(cell.tile() == shown(around, corners));
            });
        }));
    }

    void fillingOpenSpaceStopsAtTheLimit() {
        TileGrid grid;
        grid.set(1, 1, Cell(0));
        QCOMPARE(cellsJoinedTo(grid, {0, 0}, {-2, -2, 3, 3}).size(), 24U);
    }
};

DABBLE_SUITE(AutotileTest);

} // namespace dabble::test

#include "autotile_test.moc"
