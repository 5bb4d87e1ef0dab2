#include "editor/formats/image/readers/sheet_import.h"

#include "editor/document/storage/file_io.h"
#include "editor/document/text.h"
#include "editor/formats/image/readers/image_import.h"
#include "editor/formats/image/readers/numbered_frames.h"
#include "editor/formats/image/readers/sheet_tags.h"
#include "editor/formats/image/sheet_builder.h"
#include "editor/formats/image/sheet_frame.h"
#include "editor/formats/image/slices.h"
#include "editor/formats/maps/map_node.h"

#include <QDir>
#include <QRegularExpression>
#include <nlohmann/json.hpp>
#include <set>

namespace dabble {
namespace {

constexpr std::size_t mostPacks = 256;

struct SheetEntry {
    std::string name;
    MapNode node;
    std::size_t page;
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

/// The JSON file at `path`, and then the others of its multipack.
std::vector<MapNode> packsOf(const QString& path) {
    std::vector<MapNode> packs = {MapNode::load(path)};
    const MapNode list = packs.front()["meta"]["related_multi_packs"];
    if (list.json().size() > mostPacks)
        list.refuse(translate("formats", "a multipack has at most %1 files").count(mostPacks));
    std::set<QString> seen = {QFileInfo(path).absoluteFilePath()};
    for (const MapNode& name : list.items())
        if (seen.insert(QFileInfo(name.path()).absoluteFilePath()).second)
            packs.push_back(MapNode::load(name.path()));
    return packs;
}

/// The sheet's pages, each of which has a `frames` key.
std::vector<MapNode> pagesOf(const std::vector<MapNode>& packs) {
    std::vector<MapNode> pages;
    for (const MapNode& pack : packs) {
        if (pack["frames"]) {
            pages.push_back(pack);
            continue;
        }
        for (const MapNode& texture : pack["textures"].items()) {
            if (texture["frames"].json().is_object())
                texture["frames"].refuse(translate("formats", "expected a list of frames"));
            pages.push_back(texture);
        }
    }
    return pages;
}

/// A page has its settings beside its frames, or under `meta`.
MapNode settingOf(const MapNode& page, const std::string& key) {
    return page[key] ? page[key] : page["meta"][key];
}

std::vector<SheetEntry> entriesOf(const std::vector<MapNode>& pages) {
    std::vector<SheetEntry> entries;
    for (std::size_t number = 0; number < pages.size() && entries.size() <= maxFrames; ++number) {
        const MapNode frames = pages[number]["frames"];
        if (!frames.json().is_object()) {
            for (const MapNode& node : frames.items())
                entries.push_back({node["filename"].text(), node, number});
            continue;
        }
        for (const std::string& key : frameKeysInOrder(frames.file()))
            entries.push_back({key, frames[key], number});
    }
    return entries;
}

QString imageOfPage(const MapNode& page) {
    const QFileInfo json(page.file());
    const MapNode named = settingOf(page, "image");
    if (named) {
        // Aseprite may write the path that the image had on the artist's machine.
        const QFileInfo image(named.path());
        return image.exists() ? image.filePath() : json.dir().filePath(image.fileName());
    }
    const QString stem = json.dir().filePath(json.completeBaseName()) + '.';
    for (const QString& suffix : imageSuffixes())
        if (QFileInfo::exists(stem + suffix))
            return stem + suffix;
    return stem + "png";
}

std::vector<Slice> slicesOf(const MapNode& list) {
    std::vector<Slice> slices;
    for (const MapNode& node : list.items()) {
        Slice& slice = slices.emplace_back(Slice{node["name"].text()});
        for (const MapNode& key : node["keys"].items()) {
            SliceKey& added = slice.keys.emplace_back(
                SliceKey{static_cast<std::size_t>(key["frame"].whole(0, maxFrames, 0)),
                         rectangleOfNode(key["bounds"])});
            if (key["center"])
                added.center = rectangleOfNode(key["center"]);
            if (key["pivot"])
                added.pivot = rectangleOfNode(key["pivot"]).topLeft();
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

/// Sets the sequences. Returns each frame's number in the sprite that the sheet was made from.
std::vector<int> addSequences(Artwork& artwork, const std::vector<MapNode>& packs,
                              const std::vector<SheetEntry>& entries) {
    QStringList names;
    std::vector<double> durations;
    durations.reserve(entries.size());
    for (const SheetEntry& entry : entries) {
        names += qt(entry.name);
        durations.push_back(entry.node["duration"].number(100) / 1000);
    }
    const MapNode tags = packs.front()["meta"]["frameTags"];
    SheetTags placed = placeSheetTags(tags, names);
    const auto listed = std::find_if(packs.begin(), packs.end(), [](const MapNode& pack) {
        return pack["animations"].json().is_object();
    });
    if (listed != packs.end())
        artwork.sequences = listedSequences((*listed)["animations"], entries);
    else if (tags.json().empty() && !entries.front().node["duration"])
        artwork.sequences = namedSequences(entries);
    else
        artwork.sequences = sequencesOf(durations, placed.tags);
    artwork.notes.insert(artwork.notes.end(), placed.notes.begin(), placed.notes.end());
    return std::move(placed.numbers);
}

bool hasUserData(const MapNode& list) {
    const std::vector<MapNode> items = list.items();
    return std::any_of(items.begin(), items.end(), [](const MapNode& item) {
        return item["data"] || item["properties"] || hasUserData(item["cels"]);
    });
}

void noteUnusedSettings(Artwork& artwork, const MapNode& page) {
    if (settingOf(page, "scale").number(1) != 1)
        artwork.note(translate("formats", "the sheet was scaled when it was packed, and its "
                                          "frames keep that size"));
    if (settingOf(page, "normalMap"))
        artwork.note(translate("formats", "its normal map is left out"));
    for (const char* list : {"frameTags", "layers", "slices"})
        if (hasUserData(page["meta"][list]))
            artwork.note(translate("formats", "its user data is left out"));
}

/// A hash keeps only the last of the frames that have one name.
bool hasRepeatedKeys(const std::vector<SheetEntry>& entries) {
    std::set<const nlohmann::json*> seen;
    return !std::all_of(entries.begin(), entries.end(), [&](const SheetEntry& entry) {
        return seen.insert(&entry.node.json()).second;
    });
}

} // namespace

Artwork readSheet(const QString& path, const JobProgress& progress) {
    const std::vector<MapNode> packs = packsOf(path);
    const std::vector<MapNode> pages = pagesOf(packs);
    const std::vector<SheetEntry> entries = entriesOf(pages);
    std::vector<QSize> sizes;
    sizes.reserve(entries.size());
    for (const SheetEntry& entry : entries)
        sizes.push_back(untrimmedSizeOf(entry.node));
    SheetBuilder sheet(sizes);
    const MapNode slices = packs.front()["meta"]["slices"];
    requireRoomForSlices(slices.json().size(), entries.size());

    Artwork page;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        progress.report(static_cast<double>(i), static_cast<double>(entries.size()));
        if (i == 0 || entries[i].page != entries[i - 1].page) {
            page = readStillImage(imageOfPage(pages[entries[i].page]));
            noteUnusedSettings(page, pages[entries[i].page]);
            sheet.addNotes(page.notes);
        }
        sheet.add(restoredFrame(entries[i].node, page.sheet));
    }
    Artwork artwork = sheet.finish();
    const std::vector<int> numbers = addSequences(artwork, packs, entries);
    if (hasRepeatedKeys(entries))
        artwork.note(translate("formats", "frames that share a name all show the last of them; "
                                          "export the sheet as an array"));
    applySlices(artwork, slicesOf(slices), numbers);
    for (std::size_t i = 0; i < entries.size(); ++i)
        applyFrameSettings(artwork, artwork.frames[i], entries[i].node);
    return artwork;
}

QStringList sheetFiles(const QString& path) {
    const std::vector<MapNode> packs = packsOf(path);
    QStringList files;
    for (const MapNode& pack : std::span(packs).subspan(1))
        files += pack.file();
    for (const MapNode& page : pagesOf(packs))
        files += imageOfPage(page);
    return files;
}

} // namespace dabble
