#include "editor/formats/maps/tiled/tiled_property_tree.h"

#include "editor/document/text.h"

#include <QStringList>
#include <nlohmann/json.hpp>

namespace dabble {

void addTiledProperty(nlohmann::json& owner, const std::string& name, const std::string& tiledType,
                      nlohmann::json value) {
    QStringList types = qt(tiledType).split('/').replaceInStrings("%2F", "/");
    QStringList keys = qt(name).split('.');
    if (keys.size() < types.size()) // It has been renamed.
        types = {types.last()};
    while (keys.size() > types.size())
        keys[0] += "." + keys.takeAt(1);
    nlohmann::json* list = &owner["properties"];
    for (qsizetype depth = 0; depth < keys.size(); ++depth) {
        const std::string key = keys[depth].toStdString();
        const bool isLeaf = depth + 1 == keys.size();
        const bool isList =
            types[depth] == "[]" && (!isLeaf || value["value"] == nlohmann::json(""));
        const char* kind = isList ? "list" : "class";
        auto entry = std::find_if(list->begin(), list->end(), [&](const nlohmann::json& known) {
            return !isLeaf && known["name"] == key && known["type"] == kind;
        });
        if (entry == list->end()) {
            list->push_back(isList
                                ? nlohmann::json{{"type", kind}, {"value", nlohmann::json::array()}}
                            : isLeaf ? value
                                     : nlohmann::json{{"type", kind}});
            entry = std::prev(list->end());
            (*entry)["name"] = key;
            if (types[depth] != "[]" && !types[depth].isEmpty())
                (*entry)["propertytype"] = types[depth].toStdString();
        }
        if (!isLeaf)
            list = &(*entry)[isList ? "value" : "properties"];
    }
}

void flattenTiledClasses(nlohmann::json& json) {
    for (nlohmann::json& part : json)
        if (part.is_structured())
            flattenTiledClasses(part);
    if (!json.is_object() || !json.contains("type") || !json.contains("name"))
        return;
    if (json["type"] == "list" && json.contains("value"))
        for (nlohmann::json& item : json["value"])
            item.erase("name");
    if (json["type"] != "class" || json.contains("id"))
        return;
    json["value"] = nlohmann::json::object();
    for (const nlohmann::json& member : json["properties"])
        json["value"][member["name"].get<std::string>()] = member["value"];
    json.erase("properties");
}

} // namespace dabble
