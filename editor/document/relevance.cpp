#include "core/model/links.h"
#include "editor/document/effect_edits.h"
#include "editor/document/subject.h"

namespace dabble {

bool isRelevant(const View& record, const Property& property) {
    if (isIdleEffectProperty(record, property))
        return false;
    if (record.type == typeOf<Entity>().property("collider")->type->item &&
        property.key == "points")
        return static_cast<const Collider*>(record.data)->shape == ColliderShape::Polygon;
    if (record.type == &typeOf<Deed>())
        return uses(static_cast<const Deed*>(record.data)->kind, property.key);
    if (record.type == &typeOf<Expectation>())
        return uses(static_cast<const Expectation*>(record.data)->kind, property.key);
    if (record.type == &typeOf<Rule>())
        return uses(static_cast<const Rule*>(record.data)->when, property.key);
    if (property.hints.hidden || record.type != &typeOf<Layer>())
        return !property.hints.hidden;
    const LayerKind kind = static_cast<const Layer*>(record.data)->kind;
    const std::string& key = property.key;
    if (key == "cell_size" || key == "order" || key == "collides")
        return kind == LayerKind::Tiles;
    if (key == "sprite" || key.starts_with("repeat"))
        return kind == LayerKind::Image;
    return !property.hints.required; // The heading has its name and its kind.
}

} // namespace dabble
