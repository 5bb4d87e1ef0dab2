#include "core/model/queries/name_uses.h"

#include "core/model/queries/links.h"

#include <set>

namespace dabble {

namespace {

template <class T> const T* recordIf(const View& view) {
    return view.type == &typeOf<T>() ? static_cast<const T*>(view.data) : nullptr;
}

/// The hints of the property at `path` in any record of `type`.
Hints hintsAt(const Type* type, std::string_view path) {
    Hints hints;
    while (!path.empty()) {
        const std::string_view segment = path.substr(0, path.find('.'));
        path.remove_prefix(std::min(path.size(), segment.size() + 1));
        if (type->shape == Type::Shape::Optional)
            type = type->item;
        if (const Property* next = type->property(segment)) {
            hints = next->hints;
            type = next->type;
        } else if (type->item) {
            type = type->item;
        } else {
            return {};
        }
    }
    return hints;
}

bool hasEffect(const View& record, const std::string& key) {
    if (const auto* ruleAction = recordIf<RuleAction>(record))
        return uses(ruleAction->kind, key);
    if (const auto* rule = recordIf<Rule>(record))
        return uses(rule->when, key);
    if (const auto* comparison = recordIf<Comparison>(record))
        return comparison->expression.empty() || key == "expression";
    if (const auto* expectation = recordIf<Expectation>(record))
        return uses(expectation->kind, key);
    return !record.type->uses || record.type->uses(record.data, key);
}

std::string levelNamedBy(const View& record) {
    if (const auto* ruleAction = recordIf<RuleAction>(record))
        return uses(ruleAction->kind, "level") ? ruleAction->level : std::string();
    if (const auto* door = recordIf<Door>(record))
        return door->level;
    if (const auto* bake = recordIf<BakeSettings>(record))
        return bake->level;
    const auto* expectation = recordIf<Expectation>(record);
    return expectation ? expectation->level : std::string();
}

class NameWalker {
public:
    explicit NameWalker(const std::function<void(const NameUse&)>& visit) : m_visit(visit) {}

    void walkRecord(const View& record, const std::string& path, bool isInactive) const {
        const auto* ruleAction = recordIf<RuleAction>(record);
        const bool assigns = ruleAction && uses(ruleAction->kind, "property");
        const auto* rule = recordIf<Rule>(record);
        const bool meansTiles =
            rule && rule->tag == theTiles && rule->when == triggerNamed("collision");
        for (const Property& property : record.type->properties) {
            const Hints& hints = property.hints;
            const Type* inner = property.type;
            while (inner->item)
                inner = inner->item;
            const bool holdsNames = hints.refers != Refers::Nothing || hints.prose || hints.lua ||
                                    inner->shape == Type::Shape::Record || ruleAction ||
                                    property.key == "start";
            if (holdsNames && !(assigns && property.key == "text") &&
                !(meansTiles && property.key == "tag"))
                walkField(record, record.field(property), joinPath(path, property.key),
                          isInactive || hints.editorOnly || !hasEffect(record, property.key));
        }
        if (assigns)
            report(hintsAt(&typeOf<Entity>(), ruleAction->property),
                   {.name = ruleAction->text,
                    .path = joinPath(path, "text"),
                    .holder = record,
                    .assignedTo = ruleAction->target,
                    .isInactive = isInactive});
        if (const auto* track = recordIf<Track>(record))
            walkKeys(record, *track, path, isInactive);
    }

private:
    void walkField(const View& holder, const View& field, const std::string& path,
                   bool isInactive) const {
        if (field.type->shape == Type::Shape::Record) {
            walkRecord(field, path, isInactive);
        } else if (field.type->shape == Type::Shape::Leaf) {
            walkLeaf(field, {.name = {},
                             .path = path,
                             .holder = holder,
                             .level = levelNamedBy(holder),
                             .isInactive = isInactive});
        } else {
            const bool isList = field.type->shape == Type::Shape::List;
            for (std::size_t i = 0; i < field.size(); ++i)
                walkField(holder, field.item(i), isList ? joinPath(path, std::to_string(i)) : path,
                          isInactive);
        }
    }

    void walkLeaf(const View& leaf, NameUse use) const {
        const Hints& hints = leaf.property->hints;
        Value value = leaf.value();
        const std::vector<std::string*> parts = luaIn(value, hints);
        for (std::size_t i = 0; i < parts.size(); ++i)
            for (const LuaName& name : namesInLua(*parts[i]))
                report({.refers = name.kind, .prose = name.isInProse},
                       {.name = name.name,
                        .path = use.path,
                        .holder = use.holder,
                        .isInactive = use.isInactive,
                        .owner = name.owner,
                        .inLua = name,
                        .luaPart = i});
        if (const auto* text = std::get_if<std::string>(&value); text && parts.empty()) {
            use.name = *text;
            if (const auto* action = recordIf<RuleAction>(use.holder);
                action && hints.refers == Refers::Sequence)
                use.assignedTo = action->target;
            report(hints, std::move(use));
        } else if (const auto* held = std::get_if<VariableValue>(&value);
                   held && held->kind == VariableKind::Entity) {
            use.name = held->text;
            report({.refers = Refers::Entity}, std::move(use));
        }
    }

    /// A variable with an owner, such as `self.hits`, is reported as that of an entity too.
    void visit(const NameUse& use) const {
        m_visit(use);
        const auto [owner, name] = splitVariable(m_noVariables, use.name);
        if (use.kind != Refers::Variable || owner.empty() || (use.inLua && !use.isInProse))
            return;
        NameUse owned = use;
        owned.kind = Refers::EntityVariable;
        owned.owner = owner;
        owned.name = name;
        m_visit(owned);
    }

    void walkKeys(const View& record, const Track& track, const std::string& path,
                  bool isInactive) const {
        const Type& keyed = !track.palette.empty() ? typeOf<Palette>()
                            : !track.layer.empty() ? typeOf<Layer>()
                                                   : typeOf<Entity>();
        const Hints hints = hintsAt(&keyed, track.property);
        for (std::size_t i = 0; i < track.keys.size(); ++i)
            report(hints, {.name = track.keys[i].text,
                           .path = joinPath(path, "keys." + std::to_string(i) + ".text"),
                           .holder = record,
                           .assignedTo = track.target,
                           .isInactive = isInactive});
    }

    /// Reports the names in `use.name`, which holds the whole text. `hints` say how to read it.
    void report(const Hints& hints, NameUse use) const {
        if (use.name.empty())
            return;
        if (hints.refers != Refers::Nothing) {
            use.kind = hints.refers;
            visit(use);
        }
        if (!hints.prose)
            return;
        const std::string text = use.name;
        use.isInProse = true;
        for (std::size_t end = text.find('}'); end != std::string::npos;
             end = text.find('}', end + 1)) {
            const std::size_t start =
                end == 0 ? std::string::npos : text.find_last_of("{}", end - 1);
            if (start == std::string::npos || text[start] != '{' || start + 1 == end)
                continue;
            use.name = text.substr(start + 1, end - start - 1);
            const bool isKey = use.name.starts_with(keyPlaceholder);
            use.kind = isKey ? Refers::Action : Refers::Variable;
            use.name.erase(0, isKey ? keyPlaceholder.size() : 0);
            if (!isKey || use.name.size() > 1)
                visit(use);
        }
    }

    const std::function<void(const NameUse&)>& m_visit;
    const Settings& m_noVariables = *static_cast<const Settings*>(typeOf<Settings>().defaults);
};

/// `text`, which is the name or else prose, with `name` in the place of `use`.
std::string renamedIn(std::string text, const NameUse& use, const std::string& name) {
    const std::string owner = use.kind == Refers::EntityVariable ? use.owner + "." : "";
    if (!use.isInProse)
        return use.inLua ? name : owner + name;
    const std::string opening =
        "{" + (use.kind == Refers::Action ? std::string(keyPlaceholder) : owner);
    const std::string from = opening + use.name + "}";
    const std::string to = opening + name + "}";
    for (std::size_t at = text.find(from); at != std::string::npos;
         at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    return text;
}

using Rename = std::pair<NameUse, std::string>;

/// `renames` are those of one leaf, in order.
void renameIn(Value& value, const Hints& hints, std::span<const Rename> renames) {
    const std::vector<std::string*> parts = luaIn(value, hints);
    auto* held = std::get_if<VariableValue>(&value);
    for (std::size_t i = renames.size(); i-- > 0;) {
        const auto& [use, name] = renames[i];
        if (!use.inLua) {
            std::string& text = held ? held->text : std::get<std::string>(value);
            text = renamedIn(text, use, name);
            continue;
        }
        // The placeholders of one string are renamed together.
        std::string text = renamedIn(use.inLua->name, use, name);
        for (; i > 0 && renames[i - 1].first.luaPart == use.luaPart &&
               renames[i - 1].first.inLua->offset == use.inLua->offset;
             --i)
            text = renamedIn(text, renames[i - 1].first, renames[i - 1].second);
        renameInLua(*parts[use.luaPart], *use.inLua, text);
    }
}

} // namespace

std::vector<std::string*> luaIn(Value& value, const Hints& hints) {
    std::vector<std::string*> parts;
    if (auto* formula = std::get_if<Formula>(&value))
        parts = {&formula->lua};
    else if (auto* formulas = std::get_if<Formula2>(&value))
        parts = {&formulas->x.lua, &formulas->y.lua};
    else if (auto* text = std::get_if<std::string>(&value);
             text &&
             (hints.lua || (hints.refers == Refers::Entity && text->starts_with(formulaMark))))
        parts = {text};
    std::erase_if(parts, [](const std::string* part) { return part->empty(); });
    return parts;
}

void forEachLua(const View& record,
                const std::function<void(const std::string&, const std::string&)>& visit) {
    if (record.type->shape == Type::Shape::Leaf) {
        Value value = record.value();
        for (const std::string* lua : luaIn(value, record.property->hints))
            visit({}, *lua);
    }
    const auto enter = [&](const std::string& key, const View& part) {
        forEachLua(part, [&](const std::string& path, const std::string& lua) {
            visit(joinPath(key, path), lua);
        });
    };
    for (const Property& property : record.type->properties)
        if (!record.field(property).isDefault() && hasEffect(record, property.key))
            enter(property.key, record.field(property));
    for (std::size_t i = 0; record.type->item && i < record.size(); ++i)
        enter(record.type->shape == Type::Shape::List ? std::to_string(i) : "", record.item(i));
}

void forEachLuaBesideRules(
    const Entity& entity,
    const std::function<void(const std::string&, const std::string&)>& visit) {
    if (!entity.door && !entity.gauge && !entity.menu)
        return;
    for (const char* key : {"door", "gauge", "menu"})
        forEachLua(View::of(entity).find(key),
                   [&](const std::string& path, const std::string& lua) {
                       visit(joinPath(key, path), lua);
                   });
}

void forEachNameUse(const View& record, const std::function<void(const NameUse&)>& visit) {
    NameWalker(visit).walkRecord(record, "", false);
}

void renameUses(const View& record,
                const std::function<std::optional<std::string>(const NameUse&)>& newName,
                const std::function<Slot()>& edit) {
    std::map<std::string, std::vector<Rename>> byPath;
    forEachNameUse(record, [&](const NameUse& use) {
        if (auto name = newName(use))
            byPath[use.path].emplace_back(use, std::move(*name));
    });
    for (const auto& [path, found] : byPath) {
        const Slot leaf = edit().find(path).content();
        Value value = leaf.type->get(leaf.data);
        renameIn(value, leaf.property->hints, found);
        leaf.set(value);
    }
}

std::vector<const Entity*> playersOfSequence(const NameUse& use, const Entity* owner,
                                             const std::vector<Shared<Entity>>& entities) {
    std::vector<const Entity*> players;
    const auto addAll = [&](const auto& accepts) {
        for (const Shared<Entity>& entity : entities)
            if (accepts(*entity))
                players.push_back(entity.get());
    };
    if (use.assignedTo && !owner) {
        addAll([&](const Entity& entity) { return entity.id == *use.assignedTo; });
    } else if (use.assignedTo == theOther) {
        // The path is `rules.N.actions.M.text`, and that rule's tag says what may set it off.
        const View rule = View::of(*owner).find(use.path.substr(0, use.path.find(".actions.")));
        if (const Rule* found = rule ? recordIf<Rule>(rule) : nullptr)
            addAll([&](const Entity& entity) { return matchesTag(entity, found->tag); });
    } else if (use.assignedTo) {
        if (const Entity* target = linkedEntity(entities, *owner, *use.assignedTo))
            players.push_back(target);
    } else if (owner && use.path.starts_with("rhythm.")) {
        for (const std::string& tag : {owner->rhythm->dancer, owner->rhythm->opponent})
            if (!tag.empty())
                addAll([&](const Entity& entity) { return matchesTag(entity, tag); });
    } else if (owner && (!use.inLua || use.owner == "self")) {
        players.push_back(owner);
        if (use.path.starts_with("hazard.") || use.path.starts_with("weapons."))
            addAll([&](const Entity& entity) { return entity.id == owner->parent; });
    }
    std::erase_if(players, [](const Entity* player) { return !player->sprite; });
    return players;
}

} // namespace dabble
