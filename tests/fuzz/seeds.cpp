#include "tests/fuzz/seeds.h"

#include "core/bundle/bundle.h"
#include "core/bundle/live_update.h"
#include "core/model/io/project_files.h"
#include "core/model/math/random.h"
#include "editor/document/content/templates.h"
#include "editor/document/storage/file_io.h"
#include "editor/document/storage/project_folder.h"
#include "editor/formats/export/games/bundle_export.h"
#include "editor/formats/maps/tiled/tiled_export.h"
#include "editor/formats/sounds/zzfx_export.h"
#include "tests/editor/formats/art_fixtures.h"
#include "tests/editor/formats/unzip.h"
#include "tests/fuzz/packed_files.h"
#include "tests/support/test_host.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <nlohmann/json.hpp>

namespace dabble::test {

namespace {

using Seeds = std::vector<std::string>;
using SeedJson = nlohmann::json;

constexpr std::size_t longestSeed = 24'000;
constexpr const char* seedFixtures = DABBLE_SOURCE_DIR "/tests/fixtures/format-1";

void addSeed(Seeds& seeds, const NamedFiles& files) {
    if (std::string packed = packFiles(files); packed.size() <= longestSeed)
        seeds.push_back(std::move(packed));
}

QStringList sharedFiles(const QString& folder, const QStringList& patterns) {
    QStringList paths;
    QDirIterator walk(DABBLE_SOURCE_DIR "/../shared/testdata/" + folder, patterns, QDir::Files,
                      QDirIterator::Subdirectories);
    while (walk.hasNext())
        paths += walk.next();
    paths.sort();
    return paths;
}

Seeds sharedSeeds(const QString& folder, const QStringList& patterns) {
    Seeds seeds;
    for (const QString& path : sharedFiles(folder, patterns))
        addSeed(seeds, {{QFileInfo(path).fileName().toStdString(), readWholeFile(path)}});
    return seeds;
}

Project fixtureProject() {
    return loadProject(QString(seedFixtures) + "/project");
}

std::string withoutSpaces(const std::string& json) {
    return SeedJson::parse(json).dump();
}

/// One seed per asset, and several per level with a few entities each. `beside` goes with the
/// levels' seeds.
void addPiecesOf(const Project& project, const NamedFiles& beside, Seeds& seeds) {
    constexpr std::ptrdiff_t entitiesEach = 4;
    for (const auto& [path, text] : writeProject(project).written) {
        if (!path.starts_with("levels/")) {
            addSeed(seeds, {{path, path.ends_with(".lua") ? text : withoutSpaces(text)}});
            continue;
        }
        SeedJson level = SeedJson::parse(text);
        const SeedJson entities = std::exchange(level["entities"], SeedJson::array());
        addSeed(seeds, {{path, level.dump()}});
        const std::ptrdiff_t count = std::min<std::ptrdiff_t>(std::ssize(entities), 48);
        for (std::ptrdiff_t first = 0; first < count; first += entitiesEach) {
            const SeedJson few(entities.begin() + first,
                               entities.begin() + std::min(first + entitiesEach, count));
            NamedFiles files = {{path, SeedJson{{"entities", few}}.dump()}};
            files.insert(files.end(), beside.begin(), beside.end());
            addSeed(seeds, files);
        }
    }
}

/// Keeps the first few of every list of tiles, entities, rules or levels.
void shortenLists(SeedJson& json, const std::string& key) {
    const bool isNamedByUid = key == "tilesets" || key == "layers" || key == "layerInstances";
    const std::size_t most = key == "levels" || key == "autoRuleGroups" || key == "rules" ? 1 : 3;
    if (json.is_array() && json.size() > most && json.front().is_object() && !isNamedByUid)
        json.erase(json.begin() + std::ptrdiff_t(most), json.end());
    if (json.is_object()) {
        for (const char* unread : {"__header__", "cachedPixelData", "entities", "enums", "toc"})
            json.erase(unread);
        if (json.contains("intGridCsv") && json["intGridCsv"].size() > 4)
            json.update({{"__cWid", 2}, {"__cHei", 2}, {"intGridCsv", {1, 0, 2, 1}}});
    }
    if (json.is_structured())
        for (const auto& entry : json.items())
            shortenLists(entry.value(), entry.key());
}

/// The file and those that it names, all in one folder, with one image for all.
void addWithReferences(const QFileInfo& file, NamedFiles& files) {
    static const QRegularExpression image(R"re("[^"]*\.(png|aseprite)")re");
    static const QRegularExpression reference(R"re("([^"]*\.(tsx|tx|tsj|tj|ldtkl))")re");
    const std::string name = file.fileName().toStdString();
    if (!file.isFile() ||
        std::any_of(files.begin(), files.end(), [&](const auto& one) { return one.first == name; }))
        return;
    std::string bytes = readWholeFile(file.filePath());
    if (file.suffix().startsWith("ldtk")) {
        SeedJson json = SeedJson::parse(bytes);
        shortenLists(json, "");
        bytes = json.dump();
    }
    QString text = QString::fromStdString(bytes).replace(image, QString("\"%1\"").arg(fuzzSheet));
    const std::size_t own = files.size();
    files.emplace_back(name, "");
    for (const QRegularExpressionMatch& match : reference.globalMatch(QString(text))) {
        const QFileInfo other(file.dir(), match.captured(1));
        text.replace(match.captured(), '"' + other.fileName() + '"');
        addWithReferences(other, files);
    }
    files[own].second = text.toStdString();
}

Seeds mapSeeds(const QString& folder, const QStringList& patterns) {
    Seeds seeds;
    for (const QString& path : sharedFiles(folder, patterns)) {
        NamedFiles files;
        addWithReferences(QFileInfo(path), files);
        addSeed(seeds, files);
    }
    return seeds;
}

} // namespace

Seeds projectSeeds() {
    Seeds seeds;
    const Project fixture = fixtureProject();
    NamedFiles whole;
    NamedFiles assets;
    for (const auto& [path, text] : writeProject(fixture).written) {
        whole.emplace_back(path, withoutSpaces(text));
        if (!path.starts_with("levels/") && !path.starts_with("replays/"))
            assets.push_back(whole.back());
    }
    addSeed(seeds, whole);
    addPiecesOf(fixture, assets, seeds);
    for (const QString& sample : sampleNames())
        addPiecesOf(loadSample(sample), {}, seeds);
    return seeds;
}

Seeds bundleSeeds() {
    Project small = fixtureProject();
    small.levels["hall"].edit().entities.resize(3);
    small.levels["hall"].edit().timelines.clear();
    small.replays.clear();
    Seeds seeds;
    addSeed(seeds, {{"bundle.zip", readWholeFile(QDir(seedFixtures).filePath("packed.zip"))}});
    const Files files = unzipped(writeBundle(small));
    addSeed(seeds, {files.begin(), files.end()});
    return seeds;
}

Seeds asepriteSeeds() {
    Seeds seeds = sharedSeeds("aseprite", {"*.ase", "*.aseprite"});
    for (const int depth : {8, 32}) {
        AsepriteWriter file({3, 2}, depth, 0, 3);
        file.frame().palette({0, pureRed, pureBlue}).layer(1).layer(0, 1).tag("walk", 0, 1, 2, 3);
        file.cel(1, {0, 0, 2, 1}, {1, 2}).frame().cel(1, {1, 1, 1, 1}, {pureGreen | 1});
        file.tag("step", 1, 1, 0, 2).slice("hand", 3, {{0, 0, 0, 3, 2, 1, 1, 1, 1, 2, 1}});
        addSeed(seeds, {{"own.aseprite", file.bytes()}});
    }
    return seeds;
}

Seeds artSeeds() {
    Seeds seeds;
    const QImage four = imageOfPixels(2, {pureRed, pureGreen, 0x800000ff, 0});
    for (const QImage& image : {four, four.convertToFormat(QImage::Format_Indexed8)}) {
        for (const std::string format : {"png", "jpeg", "bmp", "webp"})
            addSeed(seeds, {{"own." + format, encodedImage(image, format.c_str())}});
        addSeed(seeds, {{"own.png", apngOf({{image}, {image.copy(0, 1, 1, 1), {1, 0}, 2, 1}}, 2)}});
    }
    addSeed(seeds, {{"own.webp", animatedWebp()}});
    addSeed(seeds, {{"own.gif", gifOf(2, 1,
                                      "!\xff\x0bNETSCAPE2.0" + littleEndian("1121", {3, 1, 2, 0}) +
                                          gifFrame({0, 0, 2, 1}, {0, 3}, 3, 5) +
                                          gifFrame({1, 0, 1, 1}, {1}, 2, 0))}});
    addSeed(seeds, {{"own.json", R"({"frames": {
"a (b) #c 0.ase": {"frame": {"w": 4, "h": 4}, "spriteSourceSize": {"w": 2, "h": 2}, "duration": 9},
"a (d) #c 1.ase": {"frame": {"x": 4, "w": 2, "h": 2}}}, "meta": {"image": "sheet.png",
"frameTags": [{"name": "c", "from": 1, "to": 2, "direction": "pingpong", "repeat": "3"}],
"slices": [{"name": "e", "data": "f", "keys": [{"frame": 1, "bounds": {"w": 2, "h": 2},
"center": {"x": 1, "w": 1, "h": 1}, "pivot": {"x": 1}}]}]}})"}});
    addSeed(seeds,
            {{"own.json", R"({"frames": [{"filename": "a1", "rotated": true,
"frame": {"w": 4, "h": 2}, "verticesUV": [[0, 0], [2, 0], [0, 4]], "triangles": [[0, 1, 2]],
"borders": {"left": 1}, "anchor": {"y": 1}}], "animations": {"a": ["a1", "a2"]},
"meta": {"image": "sheet.png", "scale": "2", "related_multi_packs": ["more.json"]}})"},
             {"more.json", R"({"textures": [{"image": "sheet.png", "frames": [{"filename": "a2",
"frame": {"w": 3, "h": 3}, "scale9Borders": {"x": 1, "y": 1, "w": 1, "h": 1}}]}]})"}});
    return seeds;
}

Seeds paletteSeeds() {
    Seeds seeds = sharedSeeds("palettes", {"*.gpl", "*.pal", "*.psppalette", "*.act", "*.hex",
                                           "*.txt", "*.aco", "*.ase"});
    addSeed(seeds, {{"own.gpl", "GIMP Palette\nName: own\nChannels: RGBA\n#\n1 2 3 4 dark\n"}});
    addSeed(seeds, {{"own.pal", "JASC-PAL\n0100\n2\n1 2 3\n4 5 6 7\n"}});
    addSeed(seeds, {{"own.hex", "#102030\n405060ff ; a comment\n"}});
    addSeed(seeds, {{"own.aco", std::string("\0\1\0\1\0\7abcdefgh", 14)}});
    return seeds;
}

Seeds tiledSeeds() {
    Seeds seeds = mapSeeds("tiled", {"*.tmx", "*.tmj", "*.json"});
    Project few = fixtureProject();
    auto& entities = few.levels["hall"].edit().entities;
    entities.erase(entities.begin() + 2, entities.end() - 4);
    for (const TiledFormat format : {TiledFormat::Tmx, TiledFormat::Json}) {
        QString map = QString::fromStdString(exportTiled(few, "hall", format).map);
        map.replace(QRegularExpression(R"(images/[^"]*)"), fuzzSheet);
        addSeed(seeds, {{format == TiledFormat::Tmx ? "own.tmx" : "own.tmj", map.toStdString()}});
    }
    return seeds;
}

Seeds ldtkSeeds() {
    Seeds seeds = mapSeeds("ldtk", {"*.ldtk"});
    addSeed(seeds, {{"own.ldtk", R"({"defs": {
"tilesets": [{"uid": 1, "identifier": "rock", "relPath": "sheet.png", "tileGridSize": 8}],
"layers": [{"uid": 2, "identifier": "walls", "intGridValues": [{"value": 1, "color": "#102030"}]}]},
"levels": [{"identifier": "cave", "pxWid": 32, "pxHei": 16, "bgRelPath": "sheet.png",
"__bgPos": {"cropRect": [0, 0, 8, 8], "scale": [2, 2], "topLeftPx": [0, 0]}, "layerInstances": [
{"__type": "IntGrid", "layerDefUid": 2, "__gridSize": 8, "__cWid": 2, "__cHei": 1,
"intGridCsv": [1, 0], "__tilesetDefUid": 1, "autoLayerTiles": [{"px": [8, 0], "src": [8, 8], "f": 1}]},
{"__type": "Entities", "layerDefUid": 2, "__gridSize": 8, "entityInstances": [{"iid": "a",
"px": [4, 4], "__pivot": [0.5, 1], "__tile": {"tilesetUid": 1, "x": 0, "y": 0, "w": 8, "h": 8},
"fieldInstances": [{"__identifier": "way", "__type": "Array<Point>", "__value": [{"cx": 1, "cy": 2}]}]
}]}]}]})"}});
    return seeds;
}

Seeds zzfxSeeds() {
    Seeds seeds = sharedSeeds("zzfx", {"*.zzfx", "*.js"});
    for (std::string& song : sharedSeeds("zzfxm", {"*.zzfxm", "*.js"}))
        seeds.push_back(std::move(song));
    const Project fixture = fixtureProject();
    addSeed(seeds, {{"own.js", writeZzfx(*fixture.sounds.at("blip"), "Blip")}});
    addSeed(seeds, {{"own.js", writeZzfxm(fixture.songs.at("tune")).text}});
    addSeed(seeds, {{"own.js", "const tune = [[[1,0,220]],[[[0,-.5,12,,1e1]]],[0],90,"
                               "{title: '\\u00e4', patterns: [`a`]}]; /* b */ zzfx(...[,,440])"}});
    return seeds;
}

Seeds luaSeeds() {
    Seeds seeds;
    for (const auto& [name, script] : loadSample("abyss").scripts)
        seeds.push_back(script->code.text());
    for (
        const char* body :
        {"vars.a = ('%5.2f %q %s'):format(1 / 3, 'x', self):gsub('(%d)%f[%s]', '%1%1'):rep(3, ',')",
         "local t = {3, 1, 2, k = 1} table.sort(t) for k, v in pairs(t) do print(k, v, next(t)) "
         "end",
         "print(pcall(error, setmetatable({}, {__index = _G, __call = tick})), utf8.char(955))",
         "local s = spawn('shot', 1, 2) s:tween('transform.size', {2, 2}, 0) s:aim(pointer) "
         "s:remove()",
         "self.vars.e = nearest('.any') player.vy = 9 set_tile(0, 0, 1) zoom(2, 0) after(0, tick)"})
        seeds.push_back(std::string("function tick(self) ") + body + " end");
    return seeds;
}

Seeds callSeeds() {
    Seeds seeds(300);
    for (std::size_t number = 0; number < seeds.size(); ++number)
        for (std::size_t i = 0; i < 1200; ++i)
            seeds[number] += static_cast<char>(RandomKey().with(number).with(i).bits());
    return seeds;
}

Seeds linkSeeds() {
    const Project before = hostedProject();
    Project smaller = before;
    smaller.prefabs.erase("crate");
    smaller.palettes["art"].edit().colors[1] = white;
    Layer painted{.name = "painted", .tilesets = {"none"}};
    painted.grid.set(-1, 40, Cell(2));
    smaller.levels["main"].edit().layers.emplace_back(painted);
    return {writeLiveUpdate(before, nullptr), writeLiveUpdate(smaller, &before),
            writeLiveUpdate(withValue(before, "torch", "light.radius", "9"), &before)};
}

} // namespace dabble::test
