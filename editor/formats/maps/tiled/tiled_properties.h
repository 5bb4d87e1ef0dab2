#pragma once

#include "editor/formats/maps/map_assets.h"
#include "editor/formats/maps/map_node.h"

namespace dabble {

/// These hold what an entity has no other place for, so that an export can give it back.
inline constexpr const char* tiledClassProperty = "tiled_class";
inline constexpr const char* tiledNameProperty = "tiled_name";
inline constexpr const char* tiledVisibleProperty = "tiled_visible";

/// Reads the properties of one map, with the classes of the nearest Tiled project.
class TiledProperties {
public:
    TiledProperties(MapAssets& assets, const QString& mapFile);

    /// Lays the properties of a map, layer, tileset, tile or object over `properties`. The members
    /// of a class become `name.member`, the items of a list `name.0` and so on, and a reference to
    /// an object holds its number in Tiled. Files are named from the folder of `home`.
    void read(const MapNode& owner, CustomProperties& properties, const QString& home);
    /// Adds those members of the class that `properties` lacks.
    void addDefaults(const std::string& className, CustomProperties& properties,
                     const QString& home);
    /// Both of those, for an owner that has no template. Its class becomes the property `class`.
    void readWithClass(const MapNode& owner, const std::string& className,
                       CustomProperties& properties, const QString& home);

    const QString& mapFile() const { return m_mapFile; }

private:
    /// Where values go.
    struct Target {
        CustomProperties& properties;
        const QString& home;
        bool replaces = true;
        int depth = 0;
        std::string types{}; ///< The start of their `tiledType`.
    };

    /// `definition` has the value's `type`, and for a class its name.
    void readValue(const std::string& name, const MapNode& definition, const MapNode& value,
                   Target target);
    void readMembers(const std::string& name, const MapNode& definition, const MapNode& value,
                     const Target& target);
    void addMembers(const std::string& className, const std::string& prefix, Target target);

    MapAssets& m_assets;
    QString m_mapFile;
    std::map<std::string, std::vector<MapNode>> m_classes; ///< Their members, by name.
    std::size_t m_defaults = 0;                            ///< How many have been visited.
};

/// Makes the paths of file properties, which count from the folder `from`, count from `to`.
void rebaseFiles(CustomProperties& properties, const QString& from, const QString& to);

/// Null if there is none of that name.
const CustomProperty* propertyNamed(const CustomProperties& properties, std::string_view name);

/// Adds the property, or replaces the property of the same name.
void setProperty(CustomProperties& properties, CustomProperty property);

/// Sets a property from a value of any JSON type. Lists and objects give one property per item.
void setPropertyFromJson(CustomProperties& properties, const std::string& name,
                         const MapNode& value);

} // namespace dabble
