#include "tests/editor/formats/unzip.h"

#include <zip.h>

namespace dabble::test {

Files unzipped(const std::string& bytes) {
    zip_t* archive = zip_open_from_source(
        zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr), ZIP_RDONLY, nullptr);
    Files files;
    zip_stat_t entry;
    for (zip_uint64_t i = 0; zip_stat_index(archive, i, 0, &entry) == 0; ++i) {
        zip_file_t* file = zip_fopen_index(archive, i, 0);
        files[entry.name].resize(entry.size);
        zip_fread(file, files[entry.name].data(), entry.size);
        zip_fclose(file);
    }
    zip_discard(archive);
    return files;
}

} // namespace dabble::test
