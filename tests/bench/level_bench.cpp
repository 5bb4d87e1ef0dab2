#include "tests/bench/level_bench.h"

#include "core/game/game.h"
#include "editor/document/content/templates.h"
#include "editor/document/document.h"
#include "editor/document/storage/file_io.h"
#include "editor/document/storage/project_folder.h"
#include "tests/bench/timing.h"

#include <QFile>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <cstdio>

namespace dabble {

Project largeProject(int side, int entities) {
    Project project = loadSample("cove");
    project.tilesets["rock"] =
        Tileset{.sprite = "rock_fill", .tiles = {{.collision = TileCollision::Solid}}};
    project.tilesets["diver"] = Tileset{.sprite = "diver"};
    Level level;
    for (int number = 0; number < 4; ++number) {
        Layer layer{.name = std::to_string(number),
                    .tilesets = {number < 2 ? "rock" : "diver"},
                    .collides = number == 0};
        for (int y = 0; y < side; ++y)
            for (int x = 0; x < side; ++x)
                layer.grid.set(x, y, Cell(y % 16 == 15 ? 0 : 1 + (x * 7 + y + number) % 3));
        level.layers.emplace_back(std::move(layer));
    }
    for (int i = 0; i < entities; ++i) {
        const RandomKey key = RandomKey().with(i);
        const Vec2 place = Vec2(key.fraction(), -key.with(1).fraction()) * side;
        level.entities.emplace_back(
            Entity{.id = "crate_" + std::to_string(i),
                   .transform = {.position = place},
                   .sprite = Appearance{.name = "crate"},
                   .collider = Collider(),
                   .mass = i % 100 == 0 ? std::optional(Mass()) : std::nullopt});
    }
    project.levels["cove"] = std::move(level);
    return project;
}

namespace {

/// Only Linux reports memory use and lets the peak be reset.
void resetPeakMemory() {
    if (QFile file("/proc/self/clear_refs"); file.exists() && file.open(QFile::WriteOnly))
        file.write("5");
}

QString peakMemory() {
    QFile file("/proc/self/status");
    const auto found = QRegularExpression(R"(VmHWM:\s*(\d+))")
                           .match(file.open(QFile::ReadOnly) ? QString(file.readAll()) : QString());
    return found.hasMatch() ? QString("%1 MB").arg(found.captured(1).toInt() / 1024) : "unknown";
}

} // namespace

void benchLevel(int side, int entities) {
    resetPeakMemory();
    const QTemporaryDir folder;
    saveProject(folder.path(), largeProject(side, entities), nullptr);
    const double peer = medianMilliseconds(3, [&] {
        QJsonDocument::fromJson(
            QByteArray::fromStdString(readWholeFile(folder.filePath("levels/cove.json"))));
    });
    Document document;
    std::optional<Game> game;
    const double open = medianMilliseconds(3, [&] {
        document.open(folder.path());
        game.emplace(document.project());
    });

    Canvas canvas(1280, 720);
    int frame = 0;
    int reduction = 1;
    // 16 pixels of the screen a frame, until the level's far side is reached.
    const auto play = [&] {
        game->step();
        const Vec2 centre(50 + ++frame * reduction % (side - 100), -side / 2.0);
        game->draw(canvas, {.centre = centre, .reduction = reduction});
    };
    const auto paint = [&] {
        document.edit("", [&](Draft& draft) {
            draft.level().layers[0].edit().grid.set(50 + frame % (side - 100), side / 2,
                                                    Cell(frame % 2 * 3));
        });
    };
    std::printf("%d x %d x 4 tiles, %d entities\n", side, side, entities);
    for (; reduction <= 64; reduction *= 2) {
        const double first = medianMilliseconds(1, play);
        double slowest = 0;
        const double pan = medianMilliseconds(
            61, [&] { slowest = std::max(slowest, medianMilliseconds(1, play)); });
        std::printf("  at 1/%d: pan %.1f ms, slowest %.1f ms, first frame %.0f ms\n", reduction,
                    pan, slowest, first);
    }
    reduction = 1;
    std::vector<double> checkpoints;
    while (checkpoints.size() < 5)
        if (const double time = medianMilliseconds(1, play); game->tick() % checkpointTicks == 0)
            checkpoints.push_back(time);
    std::sort(checkpoints.begin(), checkpoints.end());
    std::printf("  a frame at a checkpoint: %.1f ms, slowest of five %.1f ms\n", checkpoints[2],
                checkpoints.back());
    const double painting = medianMilliseconds(61, [&] {
        paint();
        game->edit(document.project());
        play();
    });
    const double save = medianMilliseconds(3, [&] {
        ++frame;
        paint();
        document.saveTo(folder.path());
    });
    std::printf(
        "  open %.0f ms (QJsonDocument's parse alone %.0f ms), save %.0f ms, paint %.1f ms, "
        "peak memory %s\n",
        open, peer, save, painting, qPrintable(peakMemory()));
}

} // namespace dabble
