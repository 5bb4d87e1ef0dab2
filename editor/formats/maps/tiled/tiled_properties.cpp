#include "editor/formats/maps/tiled/tiled_properties.h"

#include "core/model/io/project_files.h"
#include "core/model/schema/schema.h"
#include "editor/document/storage/file_io.h"
#include "editor/document/text.h"

#include <QDir>
#include <nlohmann/json.hpp>

namespace dabble {
namespace {

/// The project file in the map's folder or a few above it. The search ends at one of our projects.
QString tiledProjectOf(const QString& mapFile) {
    constexpr int mostFolders = 4;
    QDir folder = QFileInfo(mapFile).absoluteDir();
    for (int i = 0; i < mostFolders; ++i) {
        if (const QFileInfoList found = visibleEntries(folder, QDir::Files, {"*.tiled-project"});
            !found.isEmpty())
            return found.front().filePath();
        if (folder.exists(settingsFile) || !folder.cdUp())
            break;
    }
    return {};
}

std::string classNamedBy(const MapNode& definition) {
    return definition["propertytype"].text(definition["propertyType"].text());
}

/// A value that is neither a class nor a list.
CustomProperties plainValue(const std::string& name, const std::string& type,
                            const MapNode& value) {
    CustomProperties found = {{.name = name}};
    CustomProperty& property = found.front();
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
        setPropertyFromJson(found = {}, name, value);
    return found;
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

const CustomProperty* propertyNamed(const CustomProperties& properties, std::string_view name) {
    const auto found = std::ranges::find(properties, name, &CustomProperty::name);
    return found == properties.end() ? nullptr : &*found;
}

void rebaseFiles(CustomProperties& properties, const QString& from, const QString& to) {
    for (CustomProperty& property : properties)
        if (const QString file = qt(property.file.value_or(""));
            from != to && !file.isEmpty() && QDir::isRelativePath(file) && !file.contains(':'))
            property.file =
                QDir(to)
                    .relativeFilePath(QDir::cleanPath(QDir(from).absoluteFilePath(file)))
                    .toStdString();
}

TiledProperties::TiledProperties(MapAssets& assets, const QString& mapFile)
    : m_assets(assets), m_mapFile(mapFile) {
    const QString file = tiledProjectOf(mapFile);
    if (file.isEmpty())
        return;
    try {
        for (const MapNode& type : MapNode::load(file)["propertyTypes"].items())
            if (type["type"].text() == "class")
                m_classes[type["name"].text()] = type["members"].items();
    } catch (const Error& error) {
        m_assets.note(
            translate("formats", "the defaults of classes are left out: %1").arg(error.what()));
    }
}

void TiledProperties::readValue(const std::string& name, const MapNode& definition,
                                const MapNode& value, Target target) {
    const std::string type = definition["type"].text("string");
    const std::string ownType = qt(classNamedBy(definition)).replace('/', "%2F").toStdString();
    if (type == "class" || value.json().is_object()) {
        target.types += ownType + "/";
        return readMembers(name, definition, value, target);
    }
    if (type == "list" || value.json().is_array()) {
        if ((!value.json().is_array() || value.json().empty()) &&
            (target.replaces || !propertyNamed(target.properties, name + ".0")))
            setProperty(target.properties,
                        {.name = name, .text = "", .tiledType = target.types + "[]"});
        // A list that was given replaces the whole default.
        if (!target.replaces &&
            (propertyNamed(target.properties, name) ||
             std::ranges::any_of(target.properties, [&](const CustomProperty& own) {
                 return own.name.starts_with(name + ".");
             })))
            return;
        target.types += "[]/";
        int index = 0;
        // An empty list in XML has only white space.
        for (const MapNode& item : value.json().is_array() ? value.items() : std::vector<MapNode>())
            readValue(joinPath(name, std::to_string(index++)), item, item["value"], target);
        return;
    }
    CustomProperties found = plainValue(name, type, value);
    if (type == "file")
        rebaseFiles(found, QFileInfo(value.file()).absolutePath(),
                    QFileInfo(target.home).absolutePath());
    for (CustomProperty& property : found) {
        property.tiledType = target.types + ownType;
        if (target.replaces || !propertyNamed(target.properties, property.name))
            setProperty(target.properties, std::move(property));
    }
}

void TiledProperties::readMembers(const std::string& name, const MapNode& definition,
                                  const MapNode& value, const Target& target) {
    for (const MapNode& member : definition["properties"].items())
        readValue(joinPath(name, member["name"].text()), member, member["value"], target);
    // JSON gives members without their types, which the class has.
    const std::string className = classNamedBy(definition);
    const auto known = m_classes.find(className);
    const std::vector<MapNode> none;
    const std::vector<MapNode>& members = known == m_classes.end() ? none : known->second;
    for (auto entry = value.json().begin(); value.json().is_object() && entry != value.json().end();
         ++entry) {
        const auto member = std::ranges::find_if(
            members, [&](const MapNode& one) { return one["name"].text() == entry.key(); });
        readValue(joinPath(name, entry.key()),
                  member == members.end() ? definition["no member"] : *member, value[entry.key()],
                  target);
    }
    addMembers(className, name, target);
}

void TiledProperties::addMembers(const std::string& className, const std::string& prefix,
                                 Target target) {
    // Classes that hold one another could ask for any number of defaults.
    constexpr int deepest = 8;
    constexpr std::size_t mostDefaults = 1'000'000;
    constexpr std::size_t mostProperties = 1000;
    const auto known = m_classes.find(className);
    if (known == m_classes.end())
        return;
    target.replaces = false;
    ++target.depth;
    for (const MapNode& member : known->second) {
        if (target.depth > deepest || ++m_defaults > mostDefaults ||
            target.properties.size() > mostProperties)
            member.refuse(translate("formats", "classes nest at most %1 deep, and give at most %2 "
                                               "properties to one thing and %3 in all")
                              .arg(deepest)
                              .count(mostProperties)
                              .count(mostDefaults));
        readValue(joinPath(prefix, member["name"].text()), member, member["value"], target);
    }
}

void TiledProperties::read(const MapNode& owner, CustomProperties& properties,
                           const QString& home) {
    const MapNode list = owner["properties"];
    if (list.json().is_object()) // As Tiled wrote them before 1.2.
        setPropertyFromJson(properties, "", list);
    else
        for (const MapNode& property : list.items())
            readValue(property["name"].text(), property, property["value"], {properties, home});
}

void TiledProperties::addDefaults(const std::string& className, CustomProperties& properties,
                                  const QString& home) {
    addMembers(className, "", {properties, home});
}

void TiledProperties::readWithClass(const MapNode& owner, const std::string& className,
                                    CustomProperties& properties, const QString& home) {
    if (!className.empty())
        setProperty(properties, {.name = "class", .text = className});
    read(owner, properties, home);
    addDefaults(className, properties, home);
}

} // namespace dabble
