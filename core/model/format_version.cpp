#include "core/model/format_version.h"

#include "core/model/problem.h"
#include "core/model/project_files.h"

#include <nlohmann/json.hpp>

namespace dabble {

void takeFormatVersion(nlohmann::json& json) {
    if (!json.is_object())
        throw Error("", "", translate("core", "expected a JSON object"));
    const nlohmann::json format = json.value("format", nlohmann::json(formatVersion));
    if (!format.is_number() || format < 1)
        throw Error("", "format", translate("core", "expected a version number"));
    if (format > formatVersion)
        throw Error("", "format",
                    translate("core", "format %1 needs a newer Dabble; this one reads up to %2")
                        .arg(format.dump())
                        .arg(formatVersion));
    json.erase("format");
}

} // namespace dabble
