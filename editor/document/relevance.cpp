#include "core/model/queries/links.h"
#include "editor/document/edits/sound/sound_edits.h"
#include "editor/document/subject.h"

namespace dabble {

namespace {

/// `record` as a `T` if it has the type of an entity's property `path`, or else null.
template <class T> const T* recordAt(const View& record, std::string_view path) {
    static const Type* const type = [path] {
        Entity entity;
        return Slot::of(entity).find(path).content().type;
    }();
    return record.type == type ? static_cast<const T*>(record.data) : nullptr;
}

bool isUnusedCreatureProperty(const View& record, const std::string& key) {
    if (record.type == &typeOf<Level>()) {
        const auto* level = static_cast<const Level*>(record.data);
        if (level->topDown)
            return key == "gravity" || key.starts_with("kill_plane");
        return key == "drag" || (key == "kill_plane_margin" && !level->killPlane);
    }
    if (const auto* wiggle = recordAt<Wiggle>(record, "wiggle"))
        return key == "wave_speed" && wiggle->drive != WiggleDrive::Time;
    if (const auto* follower = recordAt<Follower>(record, "follower")) {
        if (key == "spacing" || key == "queues")
            return follower->target.empty();
        if (key == "roam" || key == "rest")
            return !follower->target.empty();
        return key == "click_sound" && !follower->clicks;
    }
    if (const auto* limbs = recordAt<Limbs>(record, "legs.limbs"))
        return key == (limbs->kind == LimbKind::Bones ? "curl" : "knees");
    if (const auto* chase = recordAt<Chase>(record, "legs.chase"))
        return key != "target" && chase->target.empty();
    return false;
}

} // namespace

bool isRelevant(const View& record, const Property& property) {
    if ((record.type->uses && !record.type->uses(record.data, property.key)) ||
        isUnusedSoundProperty(record, property) || isUnusedCreatureProperty(record, property.key))
        return false;
    if (record.type == typeOf<Entity>().property("collider")->type->item &&
        property.key == "points")
        return static_cast<const Collider*>(record.data)->shape == ColliderShape::Polygon;
    if (record.type == &typeOf<RuleAction>())
        return uses(static_cast<const RuleAction*>(record.data)->kind, property.key);
    if (record.type == &typeOf<Comparison>())
        return static_cast<const Comparison*>(record.data)->expression.empty() !=
               (property.key == "expression");
    if (record.type == &typeOf<Expectation>())
        return uses(static_cast<const Expectation*>(record.data)->kind, property.key);
    if (record.type == &typeOf<Rule>())
        return uses(static_cast<const Rule*>(record.data)->when, property.key);
    if (property.hints.hidden || record.type != &typeOf<Layer>())
        return !property.hints.hidden;
    const LayerKind kind = static_cast<const Layer*>(record.data)->kind;
    const std::string& key = property.key;
    if (key == "cell_size" || key == "order" || key == "collides" || key == "solid" ||
        key == "parallax_scale")
        return kind == LayerKind::Tiles;
    if (key == "sprite" || key.starts_with("repeat"))
        return kind == LayerKind::Image;
    return !property.hints.required; // The heading already shows the name and kind.
}

} // namespace dabble
