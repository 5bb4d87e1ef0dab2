#include "editor/formats/maps/tiled/tiled_world.h"

#include "editor/document/storage/file_io.h"
#include "editor/document/text.h"
#include "editor/formats/image/sprite_import.h"
#include "editor/formats/maps/map_node.h"

#include <QDir>
#include <QRegularExpression>

namespace dabble {

std::vector<std::pair<QString, WorldPlace>> readTiledWorld(const QString& path) {
    constexpr std::size_t mostMaps = 10'000;
    const MapNode root = MapNode::load(path);
    std::vector<std::pair<QString, WorldPlace>> maps;
    QSet<QString> known;
    const auto add = [&](const QString& file, double x, double y) {
        const auto pixels = [](double at) { return std::round(std::clamp(at, -1e9, 1e9)); };
        if (maps.size() == mostMaps)
            root.refuse(translate("formats", "a world may have %1 maps").count(mostMaps));
        if (const QString clean = QDir::cleanPath(file); !known.contains(clean))
            maps.emplace_back(*known.insert(clean), WorldPlace{.name = assetNameFor(path),
                                                               .position = {pixels(x), pixels(y)}});
    };
    for (const MapNode& map : root["maps"].items())
        add(map["fileName"].path(), map["x"].number(), map["y"].number());
    const QDir folder = QFileInfo(path).absoluteDir();
    for (const MapNode& pattern : root["patterns"].items()) {
        const QRegularExpression expression(qt(pattern["regexp"].text()));
        if (!expression.isValid() || expression.captureCount() != 2)
            pattern["regexp"].refuse(
                translate("formats", "expected a regular expression that captures two numbers"));
        for (const QFileInfo& file : visibleEntries(folder, QDir::Files))
            if (const QRegularExpressionMatch match = expression.match(file.fileName());
                match.hasMatch())
                add(file.filePath(),
                    match.captured(1).toInt() * pattern["multiplierX"].number(1) +
                        pattern["offsetX"].number(),
                    match.captured(2).toInt() * pattern["multiplierY"].number(1) +
                        pattern["offsetY"].number());
    }
    if (maps.empty())
        root.refuse(translate("formats", "this world has no maps"));
    return maps;
}

} // namespace dabble
