#include "core/model/queries/box_names.h"

namespace dabble {

std::vector<std::string> boxNamesOf(const Sprite& sprite) {
    std::vector<std::string> names;
    for (const Frame& frame : sprite.frames)
        for (const FrameBox& box : frame.boxes)
            if (std::find(names.begin(), names.end(), box.name) == names.end())
                names.push_back(box.name);
    return names;
}

std::vector<std::string> spritesAbove(const Entity& entity,
                                      const std::vector<Shared<Entity>>& neighbours) {
    std::vector<std::string> names;
    const Entity* at = &entity;
    // The count ends a cycle of parents.
    for (std::size_t count = 0; at && count <= neighbours.size(); ++count) {
        if (at->sprite)
            names.push_back(at->sprite->name);
        const auto parent = at->parent.empty() ? neighbours.end()
                                               : std::find_if(neighbours.begin(), neighbours.end(),
                                                              [at](const Shared<Entity>& other) {
                                                                  return other->id == at->parent;
                                                              });
        at = parent == neighbours.end() ? nullptr : parent->get();
    }
    return names;
}

} // namespace dabble
