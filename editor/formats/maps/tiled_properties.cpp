#include "editor/formats/maps/tiled_properties.h"

#include "core/model/schema/schema.h"

#include <nlohmann/json.hpp>

namespace dabble {
namespace {

void readTypedProperty(const MapNode& source, const std::string& prefix,
                       CustomProperties& properties) {
    const std::string type = source["type"].text("string");
    const MapNode value = source["value"];
    CustomProperty property{.name = joinPath(prefix, source["name"].text())};
    if (type == "class" || value.json().is_structured()) {
        for (const MapNode& member : source["properties"].items())
            readTypedProperty(member, property.name, properties);
        if (value.json().is_structured())
            setPropertyFromJson(properties, property.name, value);
        return;
    }
    if (type == "int" && std::abs(value.number()) <= INT_MAX)
        property.whole = value.whole(-INT_MAX, INT_MAX, 0);
    else if (type == "float" || type == "int")
        property.number = value.number();
    else if (type == "bool")
        property.flag = value.flag();
    else if (type == "color")
        property.color = value.color({});
    else if (type == "file")
        property.file = value.text();
    else if (type == "object")
        property.entity = std::to_string(value.whole(0, INT_MAX, 0));
    else
        return setPropertyFromJson(properties, property.name, value);
    setProperty(properties, std::move(property));
}

} // namespace

void setProperty(CustomProperties& properties, CustomProperty property) {
    const auto old =
        std::find_if(properties.begin(), properties.end(),
                     [&](const CustomProperty& one) { return one.name == property.name; });
    (old == properties.end() ? properties.emplace_back() : *old) = std::move(property);
}

void setPropertyFromJson(CustomProperties& properties, const std::string& name,
                         const MapNode& value) {
    const nlohmann::json& json = value.json();
    if (json.is_object()) {
        for (auto member = json.begin(); member != json.end(); ++member)
            setPropertyFromJson(properties, joinPath(name, member.key()), value[member.key()]);
    } else if (json.is_array()) {
        int index = 0;
        for (const MapNode& item : value.items())
            setPropertyFromJson(properties, joinPath(name, std::to_string(index++)), item);
    } else if (json.is_boolean()) {
        setProperty(properties, {.name = name, .flag = value.flag()});
    } else if (json.is_number_integer() && std::abs(value.number()) <= INT_MAX) {
        setProperty(properties, {.name = name, .whole = json.get<int>()});
    } else if (json.is_number()) {
        setProperty(properties, {.name = name, .number = value.number()});
    } else if (value) {
        setProperty(properties, {.name = name, .text = value.text()});
    }
}

void readTiledProperties(const MapNode& owner, CustomProperties& properties) {
    if (const std::string name = owner["class"].text(); !name.empty())
        setProperty(properties, {.name = "class", .text = name});
    const MapNode list = owner["properties"];
    if (list.json().is_object()) // As Tiled wrote them before 1.2.
        setPropertyFromJson(properties, "", list);
    else
        for (const MapNode& property : list.items())
            readTypedProperty(property, "", properties);
}

} // namespace dabble
