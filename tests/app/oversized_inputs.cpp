#include "tests/app/oversized_inputs.h"

#include "editor/document/storage/file_io.h"
#include "editor/document/text.h"
#include "tests/editor/formats/art_fixtures.h"

#include <QDir>
#include <zlib.h>

namespace dabble::test {

namespace {

using OversizedInputs = std::vector<OversizedInput>;

std::string repeatedText(std::string_view piece, std::size_t count) {
    std::string text;
    text.reserve(piece.size() * count);
    for (; count > 0; --count)
        text += piece;
    return text;
}

/// Repeats a piece of text, with each copy's number in place of `%1`.
std::string numberedText(const QString& piece, int count, int step = 1) {
    std::string text;
    for (int i = 0; i < count; ++i)
        text += piece.arg(i * step).toStdString();
    return text;
}

template <class Make> auto bytesFrom(const Make& make) {
    return [make](const QString& path) { writeWholeFile(path, make()); };
}

auto plainBytes(const std::string& bytes) {
    return bytesFrom([bytes] { return bytes; });
}

/// `head`, then `piece` so many times, then `tail`.
auto listOf(const std::string& head, const std::string& piece, std::size_t count,
            const std::string& tail) {
    return bytesFrom([=] { return head + repeatedText(piece, count) + tail; });
}

/// Writes a sparse file, which takes no room on the disk.
auto sparseFile(qint64 size) {
    return [size](const QString& path) {
        writeWholeFile(path, "");
        QFile::resize(path, size);
    };
}

std::string bigEndian(std::uint64_t number, int size) {
    std::string bytes;
    while (size-- > 0)
        bytes += char(number >> 8 * size);
    return bytes;
}

std::uint32_t crcOf(std::string_view bytes, int width, std::uint32_t polynomial) {
    std::uint32_t crc = 0;
    for (const char byte : bytes) {
        crc ^= std::uint32_t{std::uint8_t(byte)} << (width - 8);
        for (int bit = 0; bit < 8; ++bit)
            crc = (crc << 1 ^ (crc >> (width - 1) ? polynomial : 0)) & ((1U << width) - 1);
    }
    return crc;
}

std::int64_t zlibCrcOf(std::string_view bytes) {
    return std::int64_t(crc32(0, reinterpret_cast<const Bytef*>(bytes.data()), uInt(bytes.size())));
}

std::string pngChunk(const std::string& typeAndData) {
    return bigEndian(typeAndData.size() - 4, 4) + typeAndData +
           bigEndian(std::uint64_t(zlibCrcOf(typeAndData)), 4);
}

struct ZipEntry {
    std::string name;
    std::string bytes;
    std::int64_t claimedSize = 0; ///< 0 writes the true size.
};

std::string zipOf(const std::vector<ZipEntry>& entries) {
    std::string body;
    std::string directory;
    for (const auto& [name, bytes, claimedSize] : entries) {
        const std::string wrapped = AsepriteWriter::deflated(bytes);
        const std::string packed = wrapped.substr(2, wrapped.size() - 6);
        const std::string common =
            littleEndian("2222244422", {20, 0, 8, 0, 33, zlibCrcOf(bytes), std::ssize(packed),
                                        std::max<std::int64_t>(claimedSize, std::ssize(bytes)),
                                        std::ssize(name), 0});
        directory.append("PK\1\2").append(littleEndian("2", {20})).append(common);
        directory.append(littleEndian("22244", {0, 0, 0, 0, std::ssize(body)})).append(name);
        body.append("PK\3\4").append(common).append(name).append(packed);
    }
    return body + directory + "PK\5\6" +
           littleEndian("422442", {0, std::ssize(entries), std::ssize(entries),
                                   std::ssize(directory), std::ssize(body), 0});
}

auto bundleOf(const std::function<std::vector<ZipEntry>()>& make) {
    return bytesFrom([make] {
        std::vector<ZipEntry> entries = make();
        entries.push_back({"project.dabble", "{}"});
        QStringList listed;
        for (const ZipEntry& entry : entries)
            listed << QString(R"({"file": "%1", "size": %2, "crc32": "%3"})")
                          .arg(entry.name.c_str())
                          .arg(entry.bytes.size())
                          .arg(zlibCrcOf(entry.bytes), 8, 16, QChar('0'));
        entries.push_back(
            {"bundle.json", R"({"files": [)" + listed.join(',').toStdString() + "]}"});
        return zipOf(entries);
    });
}

/// Stereo silence at 44.1 kHz, whose header does not say how long it is.
std::string endlessFlac(int seconds) {
    std::string bytes = "fLaC\x80" + bigEndian(34, 3) + bigEndian(0x10001000, 4) + bigEndian(0, 6) +
                        bigEndian(44'100ULL << 44 | 1ULL << 41 | 15ULL << 36, 8) +
                        std::string(16, 0);
    for (int number = 0; number <= seconds * 44'100 / 4096; ++number) {
        std::string frame = "\xff\xf8\xc9\x18";
        frame += QString(QChar(number)).toStdString();
        frame += bigEndian(crcOf(frame, 8, 7), 1) + std::string(6, 0);
        bytes += frame + bigEndian(crcOf(frame, 16, 0x8005), 2);
    }
    return bytes;
}

std::string gifOfDots(int side, std::size_t frames) {
    const std::string image = "," + littleEndian("22221", {0, 0, 1, 1, 0}) + "\2\2\x44\1" + '\0';
    return "GIF89a" + littleEndian("2211133", {side, side, 0x80, 0, 0, 0, 0xffffff}) +
           repeatedText(image, frames) + ";";
}

OversizedInputs oversizedProjects() {
    const std::string spriteHead = R"({"size": [1, 1], "bits": 1, "pixels": ["0"], "frames": [)";
    return {{"project/levels/huge.json", "larger than 1073741824", sparseFile((1LL << 30) + 1)},
            {"project/levels/deep.json", "nested more than 64", listOf("", "[", 20'000'000, "")},
            {"project/levels/values.json", "more than 33554432 values",
             listOf(R"({"x": [)", "0,", 1 << 25, "0]}")},
            {"project/levels/objects.json", "more than 4194304 objects",
             listOf(R"({"entities": [{"id": "a", "emitters": [)", "{},", 1 << 22, "{}]}]}")},
            {"project/levels/overrides.json", "more than 4194304 objects",
             listOf(R"({"entities": [)", R"({"emitters": {"999": {}}},)", 5000, "{}]}")},
            {"project/levels/entities.json", "entities: has too many items; the limit is 100000",
             listOf(R"({"entities": [)", "{},", 100'000, "{}]}")},
            {"project/prefabs/parts.json", "parts: has too many items; the limit is 100000",
             listOf(R"({"parts": [)", "{},", 1'000'000, "{}]}")},
            {"project/levels/layers.json", "layers: has too many items; the limit is 1024",
             listOf(R"({"layers": [)", "{},", 1'000'000, "{}]}")},
            {"project/levels/instances.json", "instances of prefabs would take more",
             [](const QString& path) {
                 listOf(R"({"parts": [{"id": "a", "emitters": [)", "{},", 1000,
                        "{}]}]}")(QFileInfo(path).path() + "/../prefabs/fire.json");
                 writeWholeFile(path,
                                R"({"entities": [)" +
                                    numberedText(R"({"id": "e%1", "prefab": "fire"},)", 5000) +
                                    R"({"id": "a"}]})");
             }},
            {"project/levels/tiles.json", "at most 65536 squares", bytesFrom([] {
                 const QString row = "\"%1:" + qt(numberedText(" @%1 0", 256, 32)) + "\",";
                 return R"({"layers": [{"name": "a", "tilesets": ["t"]}], "tiles": {"a": [)" +
                        numberedText(row, 257, 32) + "\"\"]}}";
             })},
            {"project/sprites/wide.json", "each from 1 to 8192",
             plainBytes(R"({"size": [8193, 8192], "bits": 32, "pixels": []})")},
            {"project/sprites/frames.json", "frames: has too many items; the limit is 65536",
             listOf(spriteHead, "{},", 2'000'000, "{}]}")},
            {"project/sounds/synthesised.json", "from 0 to 10", plainBytes(R"({"sustain": 1e6})")},
            {"project/sounds/recorded.json", "may last 600 seconds",
             listOf(R"({"recording": {"channels": 1}, "samples": [)",
                    '"' + std::string(4096, 'A') + "\",", 600 * 88'200 / 3072 + 1, "\"\"]}")}};
}

OversizedInputs oversizedBundles() {
    return {
        {"unpacked.zip", "unpacks to more than 1073741824", bundleOf([] {
             return std::vector<ZipEntry>{{"a.bin", "a", 600'000'000}, {"b.bin", "b", 600'000'000}};
         })},
        {"claimed.zip", "damaged",
         bundleOf([] { return std::vector<ZipEntry>{{"levels/a.json", "{}", 1'000'000'000}}; })},
        {"deep.zip", "levels/a.json: nested more than 64", bundleOf([] {
             return std::vector<ZipEntry>{
                 {"levels/a.json", std::string(1 << 22, '['), 1'000'000'000}};
         })},
        {"recorded.zip", "may last 600 seconds", bundleOf([] {
             return std::vector<ZipEntry>{{"sounds/a.json", R"({"recording": {}})"},
                                          {"sounds/a.bin", "a", 1'000'000'000}};
         })},
        {"pixels.zip", "must lie in an atlas", bundleOf([] {
             std::vector<ZipEntry> entries;
             for (int i = 0; i < 17; ++i) {
                 const std::string name = "sprites/" + std::to_string(i);
                 entries.push_back(
                     {name + ".json", R"({"size": [8192, 8192], "bits": 1, "frames": [{}]})"});
                 entries.push_back({name + ".bin", std::string(std::size_t{1} << 23, 0)});
             }
             return entries;
         })}};
}

OversizedInputs oversizedArt() {
    const auto aseprite = [](QSize size, const std::function<void(AsepriteWriter&)>& fill) {
        return bytesFrom([=] {
            AsepriteWriter file(size, 32, 0, 3);
            fill(file.frame());
            return file.bytes();
        });
    };
    return {
        {"wide.png", "the limit is 8192", plainBytes(pngOf({30'000, 30'000}))},
        {"commented.png", "the limit is 8192",
         bytesFrom([] { return pngOf({8193, 1}, repeatedText(hugePngComment(), 200)); })},
        {"sheet.png", "do not fit", bytesFrom([] {
             const QImage dot = imageOfPixels(1, {pureRed});
             const std::string frames = apngOf({{dot}, {dot}});
             return pngOf({8192, 8192}).substr(0, 33) + frames.substr(33);
         })},
        {"wide.jpg", "the limit is 8192", bytesFrom([] {
             std::string jpeg = encodedImage(imageOfPixels(1, {pureRed}), "jpeg");
             return jpeg.replace(jpeg.find("\xff\xc0") + 5, 4, bigEndian(0xf000f000, 4));
         })},
        {"wide.webp", "the limit is 8192",
         plainBytes(animatedWebp().replace(24, 6, littleEndian("33", {60'000, 60'000})))},
        {"wide.gif", "the limit is 8192", plainBytes(gifOfDots(65'535, 1))},
        {"sheet.gif", "do not fit", plainBytes(gifOfDots(4096, 5))},
        {"frames.gif", "a sprite holds 1 to 65536",
         bytesFrom([] { return gifOfDots(1, 1'000'000); })},
        {"wide.aseprite", "the limit is 8192", aseprite({65'535, 65'535}, [](auto&) {})},
        {"sheet.aseprite", "do not fit", aseprite({8192, 8192}, [](auto& file) { file.frame(); })},
        {"cel.aseprite", "the limit is 67108864",
         aseprite({1, 1}, [](auto& file) { file.layer().cel(0, {0, 0, 65'535, 65'535}, {0}); })},
        {"claimed.aseprite", "do not unpack",
         aseprite({1, 1}, [](auto& file) { file.layer().cel(0, {0, 0, 8192, 8192}, {0}); })},
        {"groups.aseprite", "nested groups",
         aseprite({8192, 8192},
                  [](auto& file) {
                      for (int depth = 0; depth < 10; ++depth)
                          file.layer(1, depth);
                      file.layer(0, 10).cel(10, {0, 0, 1, 1}, {0});
                  })},
        {"steps.aseprite", "more than 262144 steps",
         aseprite({8192, 8192},
                  [](auto& file) {
                      for (int i = 0; i < 5; ++i)
                          file.tag("a", 0, 0, 0, 65'535);
                  })},
        {"slices.aseprite", "more than 262144 boxes",
         aseprite({1, 1},
                  [](auto& file) {
                      for (int i = 0; i < 600; ++i)
                          file.slice("a", 0, {{0, 0, 0, 2, 2}}).frame();
                  })},
        {"frames.json", "frames: has too many items; the limit is 65536",
         listOf(R"({"frames": [)", R"({"frame": {"w": 1, "h": 1}},)", 1'000'000, "{}]}")},
        {"sheet.json", "do not fit",
         [](const QString& path) {
             writeWholeFile(QFileInfo(path).dir().filePath("sheet.png"), pngOf({1, 1}));
             listOf(R"({"frames": [)", R"({"sourceSize": {"w": 8192, "h": 8192}},)", 9,
                    R"({"frame": {"w": 1, "h": 1}}]})")(path);
         }},
        {"huge.gpl", "at most 1048576 bytes", sparseFile(1LL << 30)},
        {"colours.hex", "a palette holds 1 to 256", listOf("", "102030\n", 149'000, "")}};
}

OversizedInputs oversizedMaps() {
    const std::string tmx = R"(<map orientation="orthogonal" tilewidth="8" tileheight="8" )"
                            R"(width="1" height="1"><tileset firstgid="1" tilewidth="8" )"
                            R"(tileheight="8"/>)";
    const auto layerOf = [](int width, int height) {
        const std::string cells = repeatedText(littleEndian("4", {1}), std::size_t(height));
        return QString(R"(<layer width="%1" height="%2"><data encoding="base64" )"
                       R"(compression="zlib">%3</data></layer>)")
            .arg(width)
            .arg(height)
            .arg(QByteArray::fromStdString(AsepriteWriter::deflated(cells)).toBase64())
            .toStdString();
    };
    const std::string ldtk = R"({"defs": {"layers": [{"uid": 1}]}, "levels": [)";
    const std::string level = ldtk + R"({"pxWid": 8, "pxHei": 8, "layerInstances": [)";
    const std::string layer = R"({"layerDefUid": 1, "__gridSize": 1, )";
    return {
        {"deep.tmx", "nested more than 64", listOf(tmx, "<group>", 3'000'000, "")},
        {"declared.tmx", "DOCTYPE",
         listOf("<!DOCTYPE map [<!ENTITY a \"" + std::string(4000, 'a') + "\">]>" + tmx, "&a;",
                300'000, "</map>")},
        {"cells.tmx", "at most 67108864 cells",
         listOf(tmx, R"(<layer width="8192" height="8192"/>)", 2, "</map>")},
        {"tiles.tmx", "at most 65536 squares",
         bytesFrom([=] { return tmx + repeatedText(layerOf(1, 999'999), 3) + "</map>"; })},
        {"layers.tmx", "at most 1024 layers", listOf(tmx, "<imagelayer/>", 1025, "</map>")},
        {"objects.tmx", "more than 100000 objects",
         listOf(tmx + "<objectgroup>", R"(<object x="1"/>)", 1'000'000, "</objectgroup></map>")},
        {"objects.tmj", "at most 100000 entities",
         listOf(R"({"orientation": "orthogonal", "tilewidth": 8, "tileheight": 8, "layers": [)",
                R"({"type": "objectgroup", "objects": [)" + repeatedText("{},", 60'000) + "{}]},",
                2, "{}]}")},
        {"entities.ldtk", "entityInstances: has too many items; the limit is 100000",
         listOf(level + layer + R"("entityInstances": [)", "{},", 1'000'000, "{}]}]}]}")},
        {"tiles.ldtk", "at most 65536 squares", bytesFrom([=] {
             const std::string tiles = layer + R"("gridTiles": [)" +
                                       numberedText(R"({"px": [%1, 0]},)", 30'000, 32) + "{}]},";
             return level + repeatedText(tiles, 3) + "{}]}]}";
         })},
        {"backgrounds.ldtk", "backgrounds may have 1073741824 pixels",
         listOf(ldtk,
                R"({"bgRelPath": "a.png", "__bgPos": {"cropRect": [0, 0, 1, 1], )"
                R"("scale": [8192, 8192]}},)",
                17, "{}]}")}};
}

OversizedInputs oversizedSounds() {
    constexpr std::int64_t frames = 601'000;
    return {{"long.wav", "may last 600 seconds",
             listOf("RIFF" + littleEndian("4", {frames + 36}) + "WAVEfmt " +
                        littleEndian("4224422", {16, 1, 1, 1000, 1000, 1, 8}) + "data" +
                        littleEndian("4", {frames}),
                    "a", frames, "")},
            {"endless.flac", "may last 600 seconds", bytesFrom([] { return endlessFlac(3600); })},
            {"huge.zzfx", "larger than 8388608", sparseFile(1LL << 30)},
            {"long.zzfx", "must be from 0 to 10", plainBytes("zzfx(1, 0, 220, 0, 1e9)")},
            {"deep.zzfx", "nested more than 16", listOf("", "[", 8'000'000, "")},
            {"list.zzfx", "more than 65536 values", listOf("[", ",", 8'000'000, "]")},
            {"values.zzfxm", "more than 1200000 values",
             listOf("[", "[" + std::string(33, ',') + "],", 60'000, "]")},
            {"lists.zzfx", "more than 65536 lists", listOf("", "[];", 2'000'000, "")},
            {"sounds.zzfx", "the limit is 4096", listOf("[", "[],", 60'000, "]")}};
}

} // namespace

QStringList OversizedInput::prepare(const QString& folder) const {
    const QDir place(folder);
    writeWholeFile(place.filePath("project/project.dabble"), "{}");
    write(place.filePath(file));
    if (QString(file).startsWith("project/"))
        return {"check", place.filePath("project")};
    if (QString(file).endsWith(".zip"))
        return {"check", place.filePath(file)};
    return {"import", place.filePath("project"), place.filePath(file)};
}

std::vector<OversizedInput> oversizedInputs() {
    OversizedInputs all;
    for (const auto some :
         {oversizedProjects, oversizedBundles, oversizedArt, oversizedMaps, oversizedSounds})
        for (OversizedInput& input : some())
            all.push_back(std::move(input));
    return all;
}

std::string pngOf(QSize size, const std::string& chunks) {
    return "\x89PNG\r\n\x1a\n" +
           pngChunk("IHDR" + bigEndian(std::uint64_t(size.width()), 4) +
                    bigEndian(std::uint64_t(size.height()), 4) + bigEndian(0x0806000000, 5)) +
           chunks + pngChunk("IDAT" + AsepriteWriter::deflated(bigEndian(0x102030ff, 5))) +
           pngChunk("IEND");
}

std::string hugePngComment() {
    return pngChunk("zTXta" + std::string(2, 0) +
                    AsepriteWriter::deflated(std::string(7'000'000, 'a')));
}

} // namespace dabble::test
