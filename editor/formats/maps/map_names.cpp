#include "editor/formats/maps/map_names.h"

namespace dabble {

std::string NamePool::take(const std::string& wanted) {
    std::string name = wanted;
    while (!m_uses.try_emplace(name, 1).second)
        name = wanted + "_" + std::to_string(++m_uses[wanted]);
    return name;
}

ObjectIds::ObjectIds(const Level& base, const std::set<std::string>& keys) {
    for (const Shared<Entity>& entity : base.entities)
        if (keys.contains(entity->mapObject))
            m_earlier.emplace(entity->mapObject, m_ids.take(entity->id));
}

void ObjectIds::assign(Entity& entity, const std::string& key, const std::string& wanted) {
    const auto earlier = m_earlier.extract(key);
    const std::string old = earlier ? earlier.mapped() : std::string();
    const bool isNumbered =
        old.size() > wanted.size() + 1 && old.starts_with(wanted + "_") &&
        old.find_first_not_of("0123456789", wanted.size() + 1) == std::string::npos;
    entity.id = earlier && (old == wanted || isNumbered) ? old : m_ids.take(wanted);
    entity.mapObject = m_keys.take(key.empty() ? "#" + entity.id : key);
}

std::string asEntityId(std::string wanted) {
    std::replace_if(
        wanted.begin(), wanted.end(), [](char letter) { return !isValidId({&letter, 1}); }, '_');
    return wanted;
}

} // namespace dabble
