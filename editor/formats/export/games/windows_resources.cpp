// The layouts are those of Microsoft's "PE Format", "Resource File Formats" and "VS_VERSIONINFO".

#include "editor/formats/export/games/windows_resources.h"

#include "core/model/schema/problem.h"
#include "editor/formats/image/png.h"

#include <QtEndian>

namespace dabble {
namespace {

enum ResourceType : std::uint8_t { IconResource = 3, IconGroupResource = 14, VersionResource = 16 };
/// The data of each type's resources, whose ids count from 1.
using Resources = std::map<ResourceType, std::vector<std::string>>;

constexpr std::size_t usEnglish = 0x409;

template <class Field> std::string packed(std::initializer_list<std::size_t> values) {
    std::string bytes(values.size() * sizeof(Field), '\0');
    for (char* to = bytes.data(); const std::size_t value : values) {
        qToLittleEndian(static_cast<Field>(value), to);
        to += sizeof(Field);
    }
    return bytes;
}

std::size_t alignedTo(std::size_t alignment, std::size_t size) {
    return (size + alignment - 1) / alignment * alignment;
}

std::string paddedTo(std::size_t alignment, std::string bytes) {
    bytes.resize(alignedTo(alignment, bytes.size()));
    return bytes;
}

/// UTF-16, with a terminator.
std::string wideText(const QString& text) {
    std::string bytes;
    for (const QChar unit : text + QChar())
        bytes += packed<quint16>({unit.unicode()});
    return bytes;
}

/// One node of version information. The length of a text `value` counts characters.
std::string versionNode(const char* key, bool isText, const std::string& value,
                        std::initializer_list<std::string> children = {}) {
    std::string node =
        paddedTo(4, packed<quint16>({0, value.size() / (isText ? 2 : 1), isText ? 1U : 0U}) +
                        wideText(key)) +
        value;
    for (const std::string& child : children)
        node = paddedTo(4, node) + child;
    return node.replace(0, 2, packed<quint16>({node.size()}));
}

std::string versionInfo(const std::string& name) {
    constexpr std::size_t one = 0x10000; // The version 1.0.
    constexpr std::size_t windowsNt = 0x40004;
    constexpr std::size_t application = 1;
    constexpr std::size_t unicodePage = 1200;
    const std::string title = wideText(QString::fromStdString(name).left(256));
    const std::string strings = versionNode(
        "040904B0", true, {},
        {versionNode("FileDescription", true, title), versionNode("ProductName", true, title)});
    return versionNode("VS_VERSION_INFO", false,
                       packed<quint32>({0xfeef04bd, one, one, 0, one, 0, 0x3f, 0, windowsNt,
                                        application, 0, 0, 0}),
                       {versionNode("StringFileInfo", true, {}, {strings}),
                        versionNode("VarFileInfo", true, {},
                                    {versionNode("Translation", false,
                                                 packed<quint16>({usEnglish, unicodePage}))})});
}

void addIcon(Resources& resources, const GameIcon& icon) {
    constexpr std::array sides = {16U, 32U, 48U, 256U};
    std::vector<std::string>& pictures = resources[IconResource];
    std::string group = packed<quint16>({0, 1, sides.size()});
    for (const unsigned side : sides) {
        pictures.push_back(encodePng(toQImage(icon.at(static_cast<int>(side)))));
        group += packed<quint8>({side % 256, side % 256, 0, 0}) + packed<quint16>({1, 32}) +
                 packed<quint32>({pictures.back().size()}) + packed<quint16>({pictures.size()});
    }
    resources[IconGroupResource] = {group};
}

/// A tree of tables by type, id and language, and then the data. `address` is where it is loaded.
std::string resourceSection(const Resources& resources, std::size_t address) {
    constexpr std::size_t leadsToTable = 0x80000000;
    std::string bytes;
    // Appends a table with room for its entries, and returns where the first entry goes.
    const auto addTable = [&](std::size_t entries) {
        bytes += packed<quint32>({0, 0, 0}) + packed<quint16>({0, entries});
        bytes.append(8 * entries, '\0');
        return bytes.size() - 8 * entries;
    };
    const auto fillEntry = [&](std::size_t& at, std::size_t first, std::size_t second) {
        bytes.replace(std::exchange(at, at + 8), 8, packed<quint32>({first, second}));
    };
    std::vector<std::pair<std::size_t, const std::string*>> leaves;
    std::size_t typeEntry = addTable(resources.size());
    for (const auto& [type, items] : resources) {
        fillEntry(typeEntry, type, leadsToTable | bytes.size());
        std::size_t idEntry = addTable(items.size());
        for (std::size_t i = 0; i < items.size(); ++i) {
            fillEntry(idEntry, i + 1, leadsToTable | bytes.size());
            std::size_t languageEntry = addTable(1);
            fillEntry(languageEntry, usEnglish, bytes.size());
            leaves.emplace_back(bytes.size(), &items[i]);
            bytes.append(16, '\0');
        }
    }
    for (auto& [at, data] : leaves) {
        fillEntry(at, address + bytes.size(), data->size());
        bytes += paddedTo(8, *data);
    }
    return bytes;
}

} // namespace

std::string withWindowsResources(std::string program, const std::string& name,
                                 const GameIcon& icon) {
    const auto require = [](bool holds) {
        if (!holds)
            throw Error("", "",
                        translate("formats", "this is not Dabble's player: build it again"));
    };
    const auto word = [&](std::size_t at) -> std::size_t {
        require(at + 4 <= program.size());
        return qFromLittleEndian<quint32>(program.data() + at);
    };
    const auto write = [&](std::size_t at, const std::string& bytes) {
        program.replace(at, bytes.size(), bytes);
    };
    const std::size_t signature = word(0x3c);
    const std::size_t sectionCountAt = signature + 6;
    const std::size_t optionalHeader = signature + 24;
    const std::size_t imageSizeAt = optionalHeader + 56;
    const std::size_t resourceTableAt = optionalHeader + 128;
    const std::size_t sectionCount = word(sectionCountAt) & 0xffff;
    const std::size_t newHeader =
        optionalHeader + (word(signature + 20) & 0xffff) + 40 * sectionCount;
    const std::size_t sectionAlignment = word(optionalHeader + 32);
    const std::size_t fileAlignment = word(optionalHeader + 36);
    const std::size_t headersEnd = word(optionalHeader + 60);
    require(word(signature) == 0x4550 && (word(optionalHeader) & 0xffff) == 0x20b &&
            word(resourceTableAt) == 0 && newHeader + 40 <= std::min(headersEnd, program.size()) &&
            sectionAlignment > 0 && fileAlignment > 0 && fileAlignment <= 0x10000);

    Resources resources = {{VersionResource, {versionInfo(name)}}};
    addIcon(resources, icon);
    const std::size_t address = word(imageSizeAt);
    const std::string section = resourceSection(resources, address);
    constexpr std::size_t readableData = 0x40000040;
    program = paddedTo(fileAlignment, std::move(program));
    write(newHeader,
          paddedTo(8, ".rsrc") +
              packed<quint32>({section.size(), address, alignedTo(fileAlignment, section.size()),
                               program.size(), 0, 0, 0, readableData}));
    write(sectionCountAt, packed<quint16>({sectionCount + 1}));
    write(imageSizeAt, packed<quint32>({alignedTo(sectionAlignment, address + section.size())}));
    write(optionalHeader + 64,
          packed<quint32>({0})); // A checksum of 0 is none; only drivers need one.
    write(resourceTableAt, packed<quint32>({address, section.size()}));
    return program + paddedTo(fileAlignment, section);
}

} // namespace dabble
