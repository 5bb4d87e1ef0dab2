#include "editor/formats/export/js/js_piece.h"

#include "editor/formats/export/js/js_text.h"

#include <utility>

namespace dabble {

void JsAssets::openGroup(const std::string& group) {
    if (group == m_group)
        return;
    closeGroup();
    m_group = group;
    m_isGroupEmpty = true;
    properties.push_back({.text = group + ":{"});
}

void JsAssets::closeGroup() {
    if (!std::exchange(m_group, {}).empty())
        properties.push_back({.text = "},"});
}

void JsAssets::addAsset(Refers kind, const std::string& name, const std::string& value) {
    const char* comma = std::exchange(m_isGroupEmpty, false) ? "" : ",";
    properties.push_back({kind, name, comma + jsProperty(name, value)});
}

void JsAssets::addPlane(Plane plane) {
    planes.push_back(std::move(plane));
    properties.back().endsInPlane = true;
    properties.push_back({properties.back().kind, properties.back().name});
}

std::vector<int> rankValues(const std::vector<Plane*>& planes, std::optional<int> first) {
    std::map<int, std::size_t> uses;
    for (const Plane* plane : planes)
        for (const int value : plane->values)
            ++uses[value];
    if (first)
        uses[*first] = SIZE_MAX;
    std::vector<int> ranked;
    ranked.reserve(uses.size());
    for (const auto& [value, count] : uses)
        ranked.push_back(value);
    std::stable_sort(ranked.begin(), ranked.end(), [&](int a, int b) { return uses[a] > uses[b]; });
    std::map<int, int> ranks;
    for (const int value : ranked)
        ranks.emplace(value, static_cast<int>(ranks.size()));
    for (Plane* plane : planes)
        for (int& value : plane->values)
            value = ranks[value];
    return ranked;
}

} // namespace dabble
