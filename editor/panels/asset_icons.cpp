#include "editor/panels/asset_icons.h"

#include "core/model/assets/project.h"
#include "core/model/queries/entity_traits.h"
#include "core/model/schema/schema.h"
#include "core/model/text/characters.h"
#include "editor/widgets/style.h"
#include "editor/widgets/thumbnails.h"

namespace dabble {

QIcon iconOf(Refers kind) {
    const char* name = "settings";
    forEachAssetKind([&](const AssetKind& candidate, auto) {
        if (candidate.refers == kind && kind != Refers::Nothing)
            name = candidate.name;
    });
    return iconNamed(name);
}

QIcon iconOf(LayerKind kind) {
    return iconNamed(std::array{"tileset", "sprite", "entity"}[static_cast<std::size_t>(kind)]);
}

QIcon iconOf(const Entity& entity) {
    const Property* best = nullptr;
    for (const Property& component : typeOf<Entity>().properties)
        if (component.hints.iconRank > (best ? best->hints.iconRank : 0) &&
            hasComponent(entity, component))
            best = &component;
    return iconNamed(best ? best->key.c_str() : "entity");
}

QIcon pictureOf(const Project& project, const AssetId& asset, int side) {
    std::string sprite = asset.kind == Refers::Sprite ? asset.name : "";
    QIcon icon = iconOf(asset.kind);
    if (asset.kind == Refers::Tileset)
        sprite = project.tilesets.at(asset.name)->sprite;
    if (asset.kind == Refers::Prefab) {
        const Entity& root = *project.prefabs.at(asset.name)->parts.front();
        sprite = root.sprite ? root.sprite->name : "";
        icon = iconOf(root);
    }
    const Sprite* art = findAsset(project.sprites, sprite);
    if (!art)
        return icon;
    // A font's first frame is a space.
    const std::size_t letter = decodedUtf8(art->characters).find(U'A');
    return thumbnail(smallFrameImage(project, *art, letter < art->frames.size() ? letter : 0),
                     side);
}

} // namespace dabble
