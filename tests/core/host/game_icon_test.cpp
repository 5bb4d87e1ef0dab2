#include "core/host/game_icon.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace dabble::test {

class GameIconTest : public QObject {
    Q_OBJECT

    static std::ptrdiff_t opaquePixelsOf(const Project& project, int side) {
        const Image icon = GameIcon(project).at(side);
        return std::count_if(icon.colors().begin(), icon.colors().end(),
                             [](std::uint32_t argb) { return argb >> 24 == 255; });
    }

private slots:
    void itIsTheChosenSpriteOrThePlayersOrThePicture() {
        Project project =
            projectWith(R"({"id": "p", "player": {}, "mass": {}, "sprite": {"name": "hero"}})");
        QCOMPARE(opaquePixelsOf(project, 32), 32 * 32);
        // Each test sprite has one clear pixel.
        addTestSprite(project, "hero", 5, 10, 2);
        QCOMPARE(opaquePixelsOf(project, 32), (5 * 10 - 1) * 3 * 3);
        addTestSprite(project, "logo", 64, 32, 1);
        project.settings.icon = "logo";
        QCOMPARE(opaquePixelsOf(project, 256), (64 * 32 - 1) * 4 * 4);
        QCOMPARE(opaquePixelsOf(project, 16), 16 * 8);
    }
};

DABBLE_SUITE(GameIconTest);

} // namespace dabble::test

#include "game_icon_test.moc"
