#include "core/model/assets/level.h"

namespace dabble {

const Entity* Level::find(std::string_view id) const {
    for (const Shared<Entity>& entity : entities)
        if (entity->id == id)
            return entity.get();
    return nullptr;
}

Entity* Level::edit(std::string_view id) {
    for (Shared<Entity>& entity : entities)
        if (entity->id == id)
            return &entity.edit();
    return nullptr;
}

const Layer* Level::findLayer(std::string_view name) const {
    for (const Shared<Layer>& layer : layers)
        if (layer->name == name)
            return layer.get();
    return nullptr;
}

Layer* Level::editLayer(std::string_view name) {
    for (Shared<Layer>& layer : layers)
        if (layer->name == name)
            return &layer.edit();
    return nullptr;
}

std::size_t Level::tileCount() const {
    std::size_t count = 0;
    for (const Shared<Layer>& layer : layers)
        count += layer->grid.count() + layer->looseTiles.size();
    return count;
}

bool isValidId(std::string_view id) {
    return !id.empty() && std::none_of(id.begin(), id.end(), [](unsigned char letter) {
        return letter == '.' || letter < ' ';
    });
}

} // namespace dabble
