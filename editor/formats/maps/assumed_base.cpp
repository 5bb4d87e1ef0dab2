#include "editor/formats/maps/assumed_base.h"

namespace dabble {

namespace {

CustomProperties thoseNamedIn(CustomProperties ours, const CustomProperties& fresh) {
    std::erase_if(ours, [&](const CustomProperty& own) {
        return std::none_of(fresh.begin(), fresh.end(),
                            [&](const CustomProperty& other) { return other.name == own.name; });
    });
    return ours;
}

std::string iidOf(const Entity& entity) {
    for (const CustomProperty& property : entity.properties)
        if (property.name == "iid" && property.text)
            return *property.text;
    return {};
}

/// Pairs the unpaired entities that have equal signatures. A default signature matches nothing.
template <class Signature> void pairBy(Level& ours, const Level& fresh, Signature signature) {
    using Sign = decltype(signature(Entity()));
    std::set<std::string> paired;
    for (const Shared<Entity>& entity : ours.entities)
        paired.insert(entity->mapObject);
    std::multimap<Sign, std::string> unpaired;
    for (const Shared<Entity>& entity : fresh.entities)
        if (Sign sign = signature(*entity); sign != Sign() && !paired.contains(entity->mapObject))
            unpaired.emplace(std::move(sign), entity->mapObject);
    for (Shared<Entity>& entity : ours.entities) {
        const Sign sign = signature(*entity);
        if (const auto found = unpaired.lower_bound(sign);
            entity->mapObject.empty() && found != unpaired.end() && found->first == sign)
            entity.edit().mapObject = unpaired.extract(found).mapped();
    }
}

} // namespace

void pairWithMap(Level& ours, const Level& fresh) {
    for (Shared<Layer>& layer : ours.layers)
        if (const Layer* same = fresh.findLayer(layer->name); same && same->kind == layer->kind)
            layer.edit().mapLayer = same->mapLayer;
    pairBy(ours, fresh, iidOf);
    // An LDtk entity's id is only its type and a number, so one with another iid is another entity.
    pairBy(ours, fresh, [](const Entity& e) { return iidOf(e).empty() ? e.id : std::string(); });
    // An entity that was renamed on either side is found by its position.
    pairBy(ours, fresh, [](const Entity& e) {
        const Transform& at = e.transform;
        return std::tuple(iidOf(e), e.layer, at.position.x, at.position.y, at.size.x, at.size.y);
    });
}

Level assumedBase(const Level& ours, const Level& fresh) {
    return {.map = ours.map,
            .parallaxOrigin = ours.parallaxOrigin,
            .properties = thoseNamedIn(ours.properties, fresh.properties)};
}

Entity assumedBase(const Entity& ours, const Entity& fresh) {
    Entity base{.id = ours.id,
                .layer = ours.layer,
                .outline = fresh.outline ? ours.outline : std::nullopt,
                .properties = thoseNamedIn(ours.properties, fresh.properties),
                .mapObject = ours.mapObject};
    base.transform.position = ours.transform.position;
    base.transform.size = ours.transform.size;
    base.transform.rotation = ours.transform.rotation;
    if (ours.sprite && fresh.sprite && ours.sprite->name != fresh.sprite->name)
        base.sprite = fresh.sprite; // The entity was given other art in the editor.
    else if (ours.sprite && fresh.sprite)
        base.sprite = Appearance{.name = ours.sprite->name,
                                 .sequence = ours.sprite->sequence,
                                 .flip = ours.sprite->flip};
    return base;
}

Layer assumedBase(const Layer& ours, const Layer& fresh, const std::set<std::string>& tilesets,
                  const std::optional<MapArea>& area) {
    Layer base{.name = ours.name,
               .kind = ours.kind,
               .offset = ours.offset,
               .cellSize = ours.cellSize,
               .tilesets = ours.tilesets,
               .order = ours.order,
               .looseTiles = ours.looseTiles,
               .sprite = ours.sprite,
               .properties = thoseNamedIn(ours.properties, fresh.properties),
               .mapLayer = ours.mapLayer,
               .grid = ours.grid};
    ours.grid.forEach([&](int x, int y, Cell cell) {
        const Vec2 at =
            Vec2(x * ours.cellSize.x, y * ours.cellSize.y) - (area ? area->corner : Vec2());
        const bool isInside =
            area && at.x >= 0 && at.y >= 0 && at.x < area->size.x && at.y < area->size.y;
        if (!isInside ||
            !tilesets.contains(ours.tilesets[static_cast<std::size_t>(cell.tileset())]))
            base.grid.set(x, y, {});
    });
    return base;
}

Tileset assumedBase(const Tileset& ours, const Tileset& fresh) {
    Tileset base = ours;
    base.unknown.clear();
    base.properties.clear();
    base.tiles.clear();
    for (const Tile& tile : ours.tiles)
        if (fresh.find(tile.id))
            base.tiles.push_back(
                {.id = tile.id, .sprite = tile.sprite, .frame = tile.frame, .color = tile.color});
    return base;
}

} // namespace dabble
