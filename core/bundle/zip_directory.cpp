#include "core/bundle/zip_directory.h"

#include "core/bundle/byte_cursor.h"

#include <algorithm>

namespace dabble {

namespace {

// The records and their fields are those of PKWARE's APPNOTE.TXT, section 4.3.
constexpr std::string_view endSignature = "PK\5\6";
constexpr std::string_view locatorSignature = "PK\6\7";
constexpr std::string_view entrySignature = "PK\1\2";
constexpr std::string_view headerSignature = "PK\3\4";
constexpr std::size_t endBytes = 22;
constexpr std::size_t locatorBytes = 20;
constexpr std::uint64_t inZip64Field = 0xffffffff;

class ZipReader {
public:
    explicit ZipReader(std::string_view archive) : m_archive(archive) {}

    std::vector<ZipEntry> entries() const {
        std::vector<ZipEntry> found;
        for (ByteCursor directory = from(directoryOffset());
             directory.rest().starts_with(entrySignature);)
            found.push_back(takeEntry(directory));
        return found;
    }

private:
    ByteCursor from(std::uint64_t offset) const {
        ByteCursor cursor(m_archive, m_cutShort);
        cursor.take(offset);
        return cursor;
    }

    std::uint64_t directoryOffset() const {
        const std::size_t end = m_archive.size() < endBytes
                                    ? std::string_view::npos
                                    : m_archive.rfind(endSignature, m_archive.size() - endBytes);
        if (end == std::string_view::npos)
            throw damagedArchive("", translate("core", "it is no zip archive"));
        if (end < locatorBytes ||
            !m_archive.substr(end - locatorBytes).starts_with(locatorSignature))
            return from(end + 16).number(4);
        ByteCursor end64 = from(from(end - locatorBytes + 8).number(8));
        end64.take(48);
        return end64.number(8);
    }

    ZipEntry takeEntry(ByteCursor& directory) const {
        directory.take(8);
        const bool isEncrypted = (directory.number(2) & 1) != 0;
        const std::uint64_t method = directory.number(2);
        directory.take(4);
        ZipEntry entry;
        entry.checksum = static_cast<std::uint32_t>(directory.number(4));
        std::uint64_t packedSize = directory.number(4);
        entry.size = directory.number(4);
        const std::uint64_t nameBytes = directory.number(2);
        const std::uint64_t extraBytes = directory.number(2);
        const std::uint64_t commentBytes = directory.number(2);
        directory.take(8);
        std::uint64_t offset = directory.number(4);
        entry.name = directory.take(nameBytes);
        for (ByteCursor extra(directory.take(extraBytes), m_cutShort); extra.rest().size() >= 4;) {
            const bool isZip64 = extra.number(2) == 1;
            ByteCursor field(extra.take(extra.number(2)), m_cutShort);
            for (std::uint64_t* value : {&entry.size, &packedSize, &offset})
                if (isZip64 && *value == inZip64Field)
                    *value = field.number(8);
        }
        directory.take(commentBytes);

        constexpr std::uint64_t deflated = 8;
        entry.isDeflated = method == deflated;
        if (isEncrypted || (method != 0 && !entry.isDeflated))
            throw damagedArchive(entry.name,
                                 translate("core", "it is encrypted, or not packed with Deflate"));
        entry.packed = dataAt(offset).take(packedSize);
        return entry;
    }

    /// What follows the local header at `offset`.
    ByteCursor dataAt(std::uint64_t offset) const {
        ByteCursor header = from(offset);
        if (!header.take(26).starts_with(headerSignature))
            throw Error(m_cutShort.problem());
        const std::uint64_t nameBytes = header.number(2);
        header.take(nameBytes + header.number(2));
        return header;
    }

    std::string_view m_archive;
    Error m_cutShort = damagedArchive("", translate("core", "a part of it is missing"));
};

} // namespace

Error damagedArchive(std::string_view file, const std::string& reason) {
    return {std::string(file), "", translate("core", "damaged, or not a bundle (%1)").arg(reason)};
}

std::vector<ZipEntry> zipEntriesOf(std::string_view archive) {
    return ZipReader(archive).entries();
}

} // namespace dabble
