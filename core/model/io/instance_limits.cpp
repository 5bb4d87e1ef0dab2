#include "core/model/io/instance_limits.h"

#include "core/model/io/json_writer.h"
#include "core/model/schema/problem.h"

#include <nlohmann/json.hpp>

namespace dabble {

namespace {

/// Estimates the memory of one instance of the prefab's largest part.
std::size_t bytesOfInstance(const Prefab& prefab) {
    std::size_t most = 0;
    for (const Shared<Entity>& part : prefab.parts) {
        std::size_t bytes = jsonText(View::of(*part)).size();
        View::of(*part).walk("", [&](const std::string&, const View&) { bytes += sizeof(Vec2); });
        most = std::max(most, bytes);
    }
    return most;
}

} // namespace

void requireRoomForInstances(const Project& project, const nlohmann::json& entities) {
    std::map<const Prefab*, std::uint64_t> counts;
    for (const nlohmann::json& entity : entities)
        if (const auto name = entity.find("prefab"); name != entity.end() && name->is_string())
            ++counts[findAsset(project.prefabs, name->get_ref<const std::string&>())];
    counts.erase(nullptr);
    std::uint64_t bytes = 0;
    for (const auto& [prefab, count] : counts)
        bytes += count * bytesOfInstance(*prefab);
    if (bytes > maxInstanceBytes)
        throw Error("", "entities",
                    translate("core", "its instances of prefabs would take more than %1 bytes")
                        .count(maxInstanceBytes));
}

} // namespace dabble
