#include "core/model/checks/check.h"

#include "core/model/checks/effect_checks.h"
#include "core/model/checks/gameplay_checks.h"
#include "core/model/checks/map_checks.h"
#include "core/model/checks/name_checks.h"
#include "core/model/checks/sound_checks.h"
#include "core/model/io/project_files.h"
#include "core/model/math/polygon.h"
#include "core/model/queries/animation_rules.h"
#include "core/model/queries/hierarchy.h"
#include "core/model/queries/keying.h"
#include "core/model/queries/links.h"
#include "core/model/schema/schema.h"
#include "core/model/text/characters.h"
#include "core/model/text/pixel_font.h"
#include "core/model/text/shown_texts.h"
#include "core/model/text/text_layout.h"

namespace dabble {
namespace {

class FileChecker {
public:
    FileChecker(const Project& project, const NameChecker& names, std::string file,
                std::vector<Problem>& problems)
        : m_project(project), m_names(names), m_file(std::move(file)), m_problems(problems) {}

    template <class T> void check(const T& asset) { checkRecord(View::of(asset), ""); }

    void check(const Settings& settings) {
        checkRecord(View::of(settings), "");
        checkCharacters(textsShownBy(settings), "");
        for (std::size_t i = 0; i < settings.actions.size(); ++i)
            if (!actionNamed(settings.actions[i].name, settings.actions))
                warn("actions." + std::to_string(i),
                     translate("core", "an action needs a name, and there can be at most %1")
                         .count(maxActions));
        for (std::size_t i = 0; i < settings.exports.size(); ++i)
            if (const ExportPreset& preset = settings.exports[i];
                preset.format == ExportFormat::Bake && !hasSubject(m_project, preset.bake))
                warn("exports." + std::to_string(i),
                     translate("core", "what the preset \"%1\" bakes is no longer in the project")
                         .arg(preset.name));
    }

    void check(const Script& script) {
        checkRecord(View::of(script), "");
        checkCharacters(textsShownBy(script), "");
    }

    void check(const Sound& sound) { checkAudible(sound); }
    void check(const Song& song) { checkAudible(song); }

    void check(const Level& level) {
        checkUnknownKeys(View::of(level), "");
        for (const auto& [path, cause] : soundWarnings(level))
            warn(path, cause);
        for (const auto& [path, cause] : mapWarnings(m_project, level))
            warn(path, cause);
        for (const auto& [path, cause] : flowAndJointWarnings(level))
            warn(path, cause);
        for (const Shared<Entity>& entity : level.entities) {
            checkRecord(View::of(*entity), entity->id, {.level = &level, .owner = entity.get()});
            checkEntity(*entity);
            checkGameplayRules(*entity, level.entities);
            const Layer* layer = level.findLayer(entity->layer);
            if (!entity->layer.empty() && (!layer || layer->kind != LayerKind::Entities))
                warn(entity->id + ".layer",
                     translate("core", "there is no entity layer \"%1\"").arg(entity->layer));
        }
        for (std::size_t i = 0; i < level.layers.size(); ++i)
            checkRecord(View::of(*level.layers[i]), "layers." + std::to_string(i),
                        {.level = &level});
        checkParents(level.entities);
        checkRecord(View::of(Level{.properties = level.properties}), "", {.level = &level});
        for (std::size_t i = 0; i < level.timelines.size(); ++i) {
            const std::string place = "timelines." + std::to_string(i);
            checkRecord(View::of(level.timelines[i]), place, {.level = &level});
            checkTracks(level.timelines[i], &level, place);
        }
    }

    void check(const Prefab& prefab) {
        checkUnknownKeys(View::of(prefab), "");
        for (const Shared<Entity>& part : prefab.parts) {
            checkRecord(View::of(*part), part->id, {.prefab = &prefab, .owner = part.get()});
            checkEntity(*part);
            checkGameplayRules(*part, prefab.parts);
        }
        checkParents(prefab.parts);
    }

    void check(const Tileset& tileset) {
        checkRecord(View::of(tileset), "");
        const Sprite* sheet = findAsset(m_project.sprites, tileset.sprite);
        for (std::string& cause :
             sheet ? tileset.shortfalls(*sheet->image) : std::vector<std::string>())
            warn("sprite", std::move(cause));
    }

    void check(const Sprite& sprite) {
        checkRecord(View::of(sprite), "", {.sprite = &sprite});
        for (std::size_t i = 0; i < sprite.sequences.size(); ++i)
            checkTracks(sprite.sequences[i], nullptr, "sequences." + std::to_string(i));
        if (sprite.image->isFullColor())
            return;
        const Palette* palette = findAsset(m_project.palettes, sprite.palette);
        const auto highest = static_cast<std::size_t>(sprite.image->highestIndex());
        if (sprite.palette.empty())
            error("palette", translate("core", "an indexed sprite needs a palette"));
        else if (palette && highest >= palette->colors.size())
            warn("palette", translate("core", "index %1 is past the end of \"%2\", so it is clear")
                                .count(highest)
                                .arg(sprite.palette));
    }

    void check(const Replay& replay) {
        const std::string level = replay.level.empty() ? m_project.startLevel() : replay.level;
        checkRecord(View::of(replay), "", {.level = findAsset(m_project.levels, level)});
    }

private:
    void error(std::string place, std::string cause) {
        m_problems.push_back({m_file, std::move(place), std::move(cause), true});
    }

    void warn(std::string place, std::string cause) {
        m_problems.push_back({m_file, std::move(place), std::move(cause), false});
    }

    void checkRecord(const View& record, const std::string& root,
                     const NameChecker::Scope& scope = {}) {
        record.walk(root, [this](const std::string& place, const View& view) {
            if (view.type->shape == Type::Shape::Record)
                checkUnknownKeys(view, place);
            else if (view.type == &typeOf<CustomProperties>())
                checkNamesDiffer(*static_cast<const CustomProperties*>(view.data), place);
        });
        for (Problem& problem : m_names.check(record, scope))
            m_problems.push_back(
                {m_file, joinPath(root, problem.place), std::move(problem.cause), problem.isError});
    }

    void checkNamesDiffer(const CustomProperties& properties, const std::string& place) {
        std::set<std::string_view> names;
        for (const CustomProperty& property : properties)
            if (!names.insert(property.name).second)
                warn(
                    place,
                    translate("core", "two custom properties are named \"%1\"").arg(property.name));
    }

    template <class T> void checkAudible(const T& asset) {
        checkRecord(View::of(asset), "");
        for (const auto& [path, cause] : soundWarnings(asset))
            warn(path, cause);
    }

    void checkUnknownKeys(const View& record, const std::string& place) {
        for (const auto& entry : record.type->unknown(record.data))
            warn(joinPath(place, entry.first),
                 translate("core", "this key is unknown; it is kept but has no effect"));
    }

    void checkCharacters(const std::vector<ShownText>& texts, const std::string& owner) {
        for (const auto& [path, text, name] : texts) {
            const Sprite& font = fontNamed(m_project, name);
            const std::string lacking = utf8Of(charactersLacking(font, text));
            if (!lacking.empty() && &font == &pixelFont())
                warn(
                    joinPath(owner, path),
                    translate("core", "the built-in font lacks \"%1\": import a font that has them")
                        .arg(lacking));
            else if (!lacking.empty())
                warn(joinPath(owner, path),
                     translate("core", "the font \"%1\" lacks \"%2\"")
                         .arg(m_project.sprites.contains(name) ? name : m_project.settings.font)
                         .arg(lacking));
        }
    }

    void checkEntity(const Entity& entity) {
        const auto at = [&](const char* path) { return joinPath(entity.id, path); };
        for (const auto& [path, cause] : effectWarnings(entity))
            warn(at(path.c_str()), cause);
        for (const auto& [path, cause] : soundWarnings(entity))
            warn(at(path.c_str()), cause);
        for (const auto& [path, cause] : gameplayWarnings(entity))
            warn(at(path.c_str()), cause);
        checkCharacters(textsShownBy(entity), entity.id);
        if (entity.buoyancy && !entity.mass)
            warn(at("buoyancy"), translate("core", "buoyancy has no effect without mass"));
        if (entity.mass && entity.followsPath())
            warn(at("mass"), translate("core", "mass has no effect on a path"));
        if (entity.path && entity.path->points.size() < 2)
            warn(at("path.points"), translate("core", "a path needs two points to move"));
        if (entity.collider && entity.collider->shape == ColliderShape::Polygon &&
            convexPieces(entity.collider->points, maxPolygonPoints).empty())
            warn(at("collider.points"),
                 translate("core", "a polygon needs 3 to %1 corners, and sides that do not cross")
                     .count(maxPolygonPoints));
        const Sprite* sprite =
            entity.sprite ? findAsset(m_project.sprites, entity.sprite->name) : nullptr;
        if (!sprite)
            return;
        if (!entity.sprite->sequence.empty() && !sequenceFor(*sprite, entity.sprite->sequence))
            error(at("sprite.sequence"), translate("core", "\"%1\" has no sequence \"%2\"")
                                             .arg(entity.sprite->name)
                                             .arg(entity.sprite->sequence));
        if (entity.animator)
            checkRules(entity, *sprite);
    }

    void checkGameplayRules(const Entity& entity, const std::vector<Shared<Entity>>& neighbours) {
        for (std::size_t r = 0; r < entity.rules.size(); ++r) {
            const Rule& rule = entity.rules[r];
            const std::string place = entity.id + ".rules." + std::to_string(r);
            checkConditions(rule.conditions, place);
            forEachAction(rule.actions, place + ".actions",
                          [&](const RuleAction& ruleAction, const std::string& path) {
                              checkRuleAction(ruleAction, entity, neighbours, path);
                          });
        }
        if (entity.door)
            checkConditions(entity.door->conditions, entity.id + ".door");
        for (std::size_t i = 0; entity.menu && i < entity.menu->items.size(); ++i) {
            const MenuItem& item = entity.menu->items[i];
            const std::string place = entity.id + ".menu.items." + std::to_string(i);
            checkConditions(item.conditions, place);
            const Entity* opened =
                item.uses("menu") ? linkedEntity(neighbours, entity, item.menu) : nullptr;
            if (opened && (!opened->menu || opened == &entity))
                warn(place + ".menu", translate("core", "choose another entity that has a menu"));
        }
    }

    void checkConditions(const std::vector<Comparison>& conditions, const std::string& place) {
        for (std::size_t i = 0; i < conditions.size(); ++i)
            if (conditions[i].variable.empty() && conditions[i].expression.empty())
                warn(place + ".conditions." + std::to_string(i) + ".variable",
                     translate("core", "this condition looks at 0 until a variable is chosen"));
    }

    void checkRuleAction(const RuleAction& ruleAction, const Entity& owner,
                         const std::vector<Shared<Entity>>& neighbours, const std::string& place) {
        const RuleActionType& type = entryOf(ruleAction.kind);
        if (*type.needs && View::of(ruleAction).find(type.needs).isDefault())
            warn(joinPath(place, type.needs),
                 translate("core", "this action does nothing until one is chosen"));
        if (uses(ruleAction.kind, "conditions"))
            checkConditions(ruleAction.conditions, place);
        for (std::size_t i = 0; *type.holds && i < ruleAction.actions.size(); ++i)
            if (ruleAction.actions[i].kind != ruleActionNamed(type.holds))
                warn(place + ".actions." + std::to_string(i),
                     translate("core", "this action does nothing until it is inside a choice"));
        const Entity* target =
            type.check ? linkedEntity(neighbours, owner, ruleAction.target) : nullptr;
        if (const auto warning = target ? type.check(ruleAction, *target) : std::nullopt)
            warn(joinPath(place, warning->key), warning->cause);
    }

    void checkRules(const Entity& entity, const Sprite& sprite) {
        // The search is slow, so reuse its result for entities with the same animator and sprite.
        const auto known = std::find_if(m_searched.begin(), m_searched.end(), [&](const auto& old) {
            return old.first->animator == entity.animator && old.first->sprite == entity.sprite;
        });
        const std::vector<std::string>& reasons =
            known != m_searched.end()
                ? known->second
                : m_searched.emplace_back(&entity, whyRulesNeverFire(entity, sprite)).second;
        for (std::size_t i = 0; i < reasons.size(); ++i)
            if (!reasons[i].empty())
                warn(entity.id + ".animator.rules." + std::to_string(i), reasons[i]);
    }

    void checkParents(const std::vector<Shared<Entity>>& entities) {
        const Hierarchy hierarchy(entities);
        for (std::size_t i = 0; i < entities.size(); ++i)
            if (const Entity& entity = *entities[i];
                !entity.parent.empty() && !hierarchy.parentOf(i))
                warn(entity.id + ".parent",
                     translate("core", "\"%1\" is missing, or is its own descendant")
                         .arg(entity.parent));
    }

    /// A sprite's sequence has no `level`, and so only its palette tracks can be checked.
    void checkTracks(const Sequence& sequence, const Level* level, const std::string& place) {
        for (std::size_t i = 0; i < sequence.events.size(); ++i)
            if (sequence.events[i].time > sequence.duration() + 1e-6)
                warn(place + ".events." + std::to_string(i) + ".time",
                     translate("core", "this event lies past the end, so it happens at the end"));
        for (std::size_t i = 0; i < sequence.tracks.size(); ++i) {
            const Track& track = sequence.tracks[i];
            if (!level && track.palette.empty())
                continue;
            const std::string at = place + ".tracks." + std::to_string(i);
            const Entity* entity = level ? level->find(track.target) : nullptr;
            const View root = trackRoot(m_project, level, track, entity);
            if (!root) // The track's target is missing, which `NameChecker` reports.
                continue;
            if (!keyable(root, track.property))
                warn(at, translate("core", "\"%1\" has no property \"%2\" to key")
                             .arg(track.palette + track.layer + track.target)
                             .arg(track.property));
            else if (entity && keysPose(track) && (entity->mass || entity->followsPath()))
                warn(at, translate("core", "keys do not move or turn what has mass or a path"));
        }
    }

    const Project& m_project;
    const NameChecker& m_names;
    std::string m_file;
    std::vector<Problem>& m_problems;
    std::vector<std::pair<const Entity*, std::vector<std::string>>> m_searched;
};

} // namespace

std::vector<Problem> checkProject(const Project& project) {
    std::vector<Problem> problems;
    const NameChecker names(project);
    FileChecker(project, names, settingsFile, problems).check(project.settings);
    if (project.levels.empty())
        problems.push_back({"levels", "", translate("core", "a project needs at least one level")});
    forEachAssetKind([&](const AssetKind& kind, auto member) {
        for (const auto& [name, asset] : project.*member)
            FileChecker(project, names, assetFile(kind, name), problems).check(*asset);
    });
    return problems;
}

bool hasSubject(const Project& project, const BakeSettings& bake) {
    if (!bake.sprite.empty() && bake.replay.empty())
        return project.sprites.contains(bake.sprite);
    const Level* level =
        findAsset(project.levels, bake.level.empty() ? project.startLevel() : bake.level);
    return level && (bake.replay.empty() ? level->find(bake.entity) != nullptr
                                         : project.replays.contains(bake.replay));
}

std::vector<Problem> checkReplay(const Project& project, const Replay& replay,
                                 const std::string& file) {
    std::vector<Problem> problems;
    FileChecker(project, NameChecker(project), file, problems).check(replay);
    return problems;
}

void requireNoErrors(const std::vector<Problem>& problems) {
    for (const Problem& problem : problems)
        if (problem.isError)
            throw Error(problem);
}

} // namespace dabble
