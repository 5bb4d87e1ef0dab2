#include "editor/formats/image/sheet_import.h"

#include "editor/document/storage/file_io.h"
#include "editor/document/text.h"
#include "editor/formats/image/numbered_frames.h"
#include "editor/formats/image/png.h"
#include "editor/formats/image/sheet_builder.h"
#include "editor/formats/image/tags.h"
#include "editor/formats/maps/map_node.h"

#include <QDir>
#include <QRegularExpression>
#include <nlohmann/json.hpp>

namespace dabble {
namespace {

struct SheetEntry {
    std::string name;
    MapNode node;
    qsizetype page;
};

/// Tags count the frames of a hash in the file's order, which a parsed object does not keep.
std::vector<std::string> frameKeysInOrder(const QString& path) {
    using Json = nlohmann::json;
    std::vector<std::string> keys;
    bool isInFrames = false;
    const auto notice = [&](int depth, Json::parse_event_t event, const Json& key) {
        if (event == Json::parse_event_t::key && depth == 1)
            isInFrames = key == "frames";
        else if (event == Json::parse_event_t::key && depth == 2 && isInFrames)
            keys.push_back(key.get<std::string>());
        return depth == 0;
    };
    std::ignore = Json::parse(readWholeFile(path), notice, false, true);
    return keys;
}

/// The sheet's pages, each of which has a `frames` key.
std::vector<MapNode> pagesOf(const MapNode& root) {
    return root["frames"] ? std::vector{root} : root["textures"].items();
}

std::vector<SheetEntry> entriesOf(const MapNode& root, const QString& path) {
    std::vector<SheetEntry> entries;
    if (root["frames"].json().is_object()) {
        for (const std::string& key : frameKeysInOrder(path))
            entries.push_back({key, root["frames"][key], 0});
        return entries;
    }
    qsizetype number = 0;
    for (const MapNode& page : pagesOf(root)) {
        for (const MapNode& node : page["frames"].items())
            entries.push_back({node["filename"].text(), node, number});
        ++number;
    }
    return entries;
}

QStringList imagesOf(const MapNode& root, const QString& path) {
    const QFileInfo json(path);
    QStringList images;
    for (const MapNode& page : pagesOf(root)) {
        const MapNode named = page["image"] ? page["image"] : page["meta"]["image"];
        const QFileInfo image(named ? named.path() : json.completeBaseName() + ".png");
        // Aseprite may write the path that the image had on the artist's machine.
        images +=
            named && image.exists() ? image.filePath() : json.dir().filePath(image.fileName());
    }
    return images;
}

QSize sizeOfNode(const MapNode& node) {
    return {node["w"].whole(0, maxImageSide), node["h"].whole(0, maxImageSide)};
}

QPoint cornerOfNode(const MapNode& node) {
    return {node["x"].whole(-maxImageSide, maxImageSide, 0),
            node["y"].whole(-maxImageSide, maxImageSide, 0)};
}

QSize fullSizeOf(const MapNode& entry) {
    return sizeOfNode(entry["sourceSize"] ? entry["sourceSize"] : entry["frame"]);
}

/// A rotated frame lies a quarter turn clockwise, and its `w` and `h` are from before the turn.
QImage restoredFrame(const MapNode& entry, const QImage& page) {
    const QSize size = sizeOfNode(entry["frame"]);
    const bool isRotated = entry["rotated"].flag();
    const QRect area(cornerOfNode(entry["frame"]), isRotated ? size.transposed() : size);
    if (!size.isEmpty() && !page.rect().contains(area))
        entry["frame"].refuse(translate("formats", "the frame reaches outside the %1 by %2 image")
                                  .arg(page.width())
                                  .arg(page.height()));
    QImage whole(fullSizeOf(entry), QImage::Format_ARGB32);
    whole.fill(0);
    const QPoint corner = cornerOfNode(entry["spriteSourceSize"]);
    const QRect shown = QRect(corner, size) & whole.rect();
    for (int y = shown.top(); y <= shown.bottom(); ++y)
        for (int x = shown.left(); x <= shown.right(); ++x) {
            const QPoint at = QPoint(x, y) - corner;
            const QPoint texel =
                area.topLeft() + (isRotated ? QPoint(size.height() - 1 - at.y(), at.x()) : at);
            whole.setPixel(x, y, page.pixel(texel));
        }
    return page.colorCount() > 0 ? indexedIfPossible(whole, page.colorTable()) : whole;
}

std::vector<FrameTag> tagsOf(const MapNode& list, int frames) {
    const QStringList directions = {"forward", "reverse", "pingpong", "pingpong_reverse"};
    std::vector<FrameTag> tags;
    for (const MapNode& tag : list.items()) {
        const qsizetype direction =
            directions.indexOf(qt(tag["direction"].text("forward")).toLower());
        if (direction < 0)
            tag["direction"].refuse(translate("formats", "expected one of: %1")
                                        .arg(directions.join(", ").toStdString()));
        const int from = tag["from"].whole(0, frames - 1);
        tags.push_back({tag["name"].text(), from, tag["to"].whole(from, frames - 1),
                        static_cast<TagDirection>(direction), tag["repeat"].whole(0, 65'535, 0)});
    }
    return tags;
}

std::vector<Slice> slicesOf(const MapNode& list) {
    std::vector<Slice> slices;
    for (const MapNode& node : list.items()) {
        Slice& slice = slices.emplace_back(Slice{node["name"].text()});
        for (const MapNode& key : node["keys"].items()) {
            slice.keys.push_back({static_cast<std::size_t>(key["frame"].whole(0, maxFrames, 0)),
                                  QRect(cornerOfNode(key["bounds"]), sizeOfNode(key["bounds"]))});
            if (key["pivot"])
                slice.keys.back().pivot = cornerOfNode(key["pivot"]);
        }
    }
    return slices;
}

/// TexturePacker's `animations`, which list frames by name.
std::vector<Sequence> listedSequences(const MapNode& lists,
                                      const std::vector<SheetEntry>& entries) {
    std::map<std::string, int> numbers;
    for (std::size_t i = 0; i < entries.size(); ++i)
        numbers.emplace(entries[i].name, static_cast<int>(i));
    std::vector<Sequence> sequences;
    for (const auto& list : lists.json().items()) {
        Sequence& sequence = sequences.emplace_back(Sequence{.name = list.key()});
        for (const MapNode& name : lists[list.key()].items()) {
            if (!numbers.contains(name.text()))
                name.refuse(translate("formats", "there is no frame \"%1\"").arg(name.text()));
            sequence.steps.push_back({.frame = numbers[name.text()]});
        }
    }
    return sequences;
}

/// A sequence for each stem among the frames' names, in order of their numbers.
std::vector<Sequence> namedSequences(const std::vector<SheetEntry>& entries) {
    static const QRegularExpression extension(R"(\.[A-Za-z]{3,8}$)");
    std::map<QString, std::multimap<qulonglong, int>> series;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        const QString name = qt(entries[i].name).remove(extension);
        const NumberedName split = splitNumber(name).value_or(NumberedName{name});
        series[split.stem.isEmpty() ? "default" : split.stem].emplace(split.number,
                                                                      static_cast<int>(i));
    }
    std::vector<Sequence> sequences;
    for (const auto& [stem, frames] : series) {
        Sequence& sequence = sequences.emplace_back(Sequence{.name = stem.toStdString()});
        for (const auto& [number, frame] : frames)
            sequence.steps.push_back({.frame = frame});
    }
    return sequences;
}

std::vector<Sequence> sheetSequences(const MapNode& root, const std::vector<SheetEntry>& entries) {
    if (root["animations"].json().is_object())
        return listedSequences(root["animations"], entries);
    const std::vector<FrameTag> tags =
        tagsOf(root["meta"]["frameTags"], static_cast<int>(entries.size()));
    if (tags.empty() && !entries.front().node["duration"])
        return namedSequences(entries);
    std::vector<double> durations;
    durations.reserve(entries.size());
    for (const SheetEntry& entry : entries)
        durations.push_back(entry.node["duration"].number(100) / 1000);
    return sequencesOf(durations, tags);
}

/// TexturePacker gives the pivot as a fraction of the untrimmed size.
void setOwnPivot(Frame& frame, const MapNode& entry) {
    const MapNode pivot = entry["pivot"] ? entry["pivot"] : entry["anchor"];
    const Vec2 fraction(pivot["x"].number(0.5), pivot["y"].number(0.5));
    constexpr double limit = maxImageSide;
    if (fraction != Vec2(0.5, 0.5))
        frame.pivot = Vec2(std::clamp(fraction.x * frame.width, -limit, limit),
                           std::clamp(fraction.y * frame.height, -limit, limit));
}

} // namespace

Artwork readSheet(const QString& path, const JobProgress& progress) {
    const MapNode root = MapNode::load(path);
    const std::vector<SheetEntry> entries = entriesOf(root, path);
    std::vector<QSize> sizes;
    sizes.reserve(entries.size());
    for (const SheetEntry& entry : entries)
        sizes.push_back(fullSizeOf(entry.node));
    SheetBuilder sheet(sizes);

    const QStringList images = imagesOf(root, path);
    QImage page;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        progress.report(static_cast<double>(i), static_cast<double>(entries.size()));
        if (i == 0 || entries[i].page != entries[i - 1].page)
            page = readPng(images[entries[i].page]);
        sheet.add(restoredFrame(entries[i].node, page));
    }
    Artwork artwork = sheet.finish();
    artwork.sequences = sheetSequences(root, entries);
    for (std::size_t i = 0; i < entries.size(); ++i)
        setOwnPivot(artwork.frames[i], entries[i].node);
    setPivots(artwork.frames, slicesOf(root["meta"]["slices"]));
    return artwork;
}

QStringList sheetImages(const QString& path) {
    return imagesOf(MapNode::load(path), path);
}

} // namespace dabble
