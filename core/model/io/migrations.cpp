#include "core/model/io/migrations.h"

#include "core/model/io/project_files.h"
#include "core/model/schema/problem.h"

#include <nlohmann/json.hpp>

namespace dabble {

std::span<const Migration> migrations() {
    static constexpr std::array<Migration, 0> all = {};
    static_assert(all.size() + 1 == formatVersion, "each new format needs a migration");
    return all;
}

void upgradeFile(nlohmann::json& json, std::string_view path, std::span<const Migration> steps) {
    const std::size_t newest = steps.size() + 1;
    if (!json.is_object())
        throw Error("", "", translate("core", "expected a JSON object"));
    const nlohmann::json format = json.value("format", nlohmann::json(1));
    if (!format.is_number() || format < 1)
        throw Error("", "format", translate("core", "expected a version number"));
    if (format > newest)
        throw Error("", "format",
                    translate("core", "format %1 needs a newer Dabble; this one reads up to %2")
                        .arg(format.dump())
                        .count(newest));
    json.erase("format");
    for (const Migration step : steps.subspan(format.get<std::size_t>() - 1))
        step(json, path);
}

} // namespace dabble
