#include "tests/bench/map_bench.h"

#include "core/model/io/project_files.h"
#include "editor/document/storage/file_io.h"
#include "editor/formats/maps/map_import.h"
#include "tests/bench/timing.h"

#include <QImage>
#include <QProcess>
#include <QTemporaryDir>
#include <cstdio>
#include <random>

namespace dabble {
namespace {

/// Four full layers of random tiles, of which the very first is `firstTile`.
std::string mapText(int side, int objects, unsigned firstTile) {
    const QString size = QString(R"(width="%1" height="%1")").arg(side);
    QString text =
        R"(<map orientation="orthogonal" tilewidth="16" tileheight="16" )" + size +
        R"(><tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="64" columns="8">)"
        R"(<image source="t.png" width="128" height="128"/></tileset>)";
    std::mt19937 random(1);
    for (int layer = 1; layer <= 4; ++layer) {
        text += QString(R"(<layer id="%1" name="l%1" %2><data encoding="csv">%3)")
                    .arg(layer)
                    .arg(size)
                    .arg(layer == 1 ? firstTile : 1);
        for (int cell = 1; cell < side * side; ++cell)
            text += ',' + QString::number(1 + random() % 64);
        text += "</data></layer>";
    }
    text += R"(<objectgroup id="5" name="things">)";
    for (int id = 1; id <= objects; ++id)
        text += QString(R"(<object id="%1" x="%2" y="%3" width="16" height="16"/>)")
                    .arg(id)
                    .arg(id % side * 16)
                    .arg(id / side * 16);
    return (text + "</objectgroup></map>").toStdString();
}

void benchMap(int side, int objects) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("map.tmx");
    QImage sheet(128, 128, QImage::Format_ARGB32);
    sheet.fill(Qt::red);
    sheet.save(folder.filePath("t.png"));
    writeWholeFile(path, mapText(side, objects, 1));
    Project imported;
    const double first = medianMilliseconds(3, [&] {
        ImportNames names;
        imported = {};
        importMap(imported, path, names);
    });
    Level& level = imported.levels.at("map").edit();
    level.entities.front().edit().collider.emplace();
    const std::string source = level.source->file;
    writeWholeFile(path, mapText(side, objects, 2));
    const double merge = medianMilliseconds(3, [&] {
        Project project = imported;
        reloadMap(project, source);
    });
    const double peer = medianMilliseconds(3, [&] {
        if (QProcess::execute("tiled",
                              {"--export-map", "json", path, folder.filePath("out.json")}) != 0)
            qFatal("tiled did not run");
    });
    const std::size_t whole = writeProject(imported).written.at("levels/map.json").size();
    std::printf("A map of %d by %d with %d objects: imported in %.0f ms, merged in %.0f ms; Tiled "
                "converts it in %.0f ms; the base is %.0f%% of the level's %.1f MB\n",
                side, side, objects, first, merge, peer,
                100 * double(level.source->base.data->size()) / double(whole), double(whole) / 1e6);
}

} // namespace

void benchMapMerge() {
    benchMap(324, 1000);
    benchMap(1024, 10'000);
}

} // namespace dabble
