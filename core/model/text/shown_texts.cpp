#include "core/model/text/shown_texts.h"

#include "core/model/queries/links.h"
#include "core/model/queries/name_uses.h"
#include "core/model/scripts/lua_tokens.h"
#include "core/model/text/characters.h"

namespace dabble {
namespace {

void addText(std::vector<ShownText>& texts, std::string path, std::string_view text,
             const std::string& font = {}) {
    if (!text.empty())
        texts.push_back({std::move(path),
                         filledIn(text,
                                  [](std::string_view /*name*/) {
                                      return std::optional(VariableValue::ofText({}));
                                  }),
                         font});
}

/// Most strings of ASCII are names, and are never drawn.
void addStrings(std::vector<ShownText>& texts, const std::string& path, std::string_view lua) {
    for (const LuaToken& token : luaTokensOf(lua))
        if (token.kind == LuaToken::Kind::String &&
            std::any_of(token.text.begin(), token.text.end(),
                        [](char c) { return (c & 0x80) != 0; }))
            addText(texts, path.empty() ? std::to_string(token.line) : path, token.text);
}

template <class List> void addStarts(std::vector<ShownText>& texts, const List& variables) {
    for (std::size_t i = 0; i < variables.size(); ++i)
        if (variables[i].start.kind == VariableKind::Text)
            addText(texts, "variables." + std::to_string(i) + ".start", variables[i].start.text);
}

void addRule(std::vector<ShownText>& texts, const Rule& rule, const std::string& path) {
    if (uses(rule.when, "prompt"))
        addText(texts, path + ".prompt", rule.prompt);
    forEachAction(rule.actions, path + ".actions",
                  [&](const RuleAction& action, const std::string& at) {
                      if (uses(action.kind, "speaker"))
                          addText(texts, at + ".speaker", action.speaker);
                      if (uses(action.kind, "text") ||
                          (uses(action.kind, "property") && action.property == "text.text"))
                          addText(texts, at + ".text", action.text);
                  });
    forEachLua(View::of(rule), [&](const std::string& at, const std::string& lua) {
        addStrings(texts, joinPath(path, at), lua);
    });
}

} // namespace

std::vector<ShownText> textsShownBy(const Entity& entity) {
    std::vector<ShownText> texts;
    if (entity.text)
        addText(texts, "text.text", entity.text->text, entity.text->font);
    if (entity.door) {
        addText(texts, "door.prompt", entity.door->prompt);
        addText(texts, "door.locked_prompt", entity.door->lockedPrompt);
    }
    if (entity.menu) {
        addText(texts, "menu.title", entity.menu->title, entity.menu->font);
        for (std::size_t i = 0; i < entity.menu->items.size(); ++i)
            addText(texts, "menu.items." + std::to_string(i) + ".label",
                    entity.menu->items[i].label, entity.menu->font);
    }
    for (std::size_t i = 0; i < entity.rules.size(); ++i)
        addRule(texts, entity.rules[i], "rules." + std::to_string(i));
    addStarts(texts, entity.variables);
    return texts;
}

std::vector<ShownText> textsShownBy(const Script& script) {
    std::vector<ShownText> texts;
    addStrings(texts, {}, script.code.text());
    return texts;
}

std::vector<ShownText> textsShownBy(const Settings& settings) {
    std::vector<ShownText> texts;
    addStarts(texts, settings.variables);
    return texts;
}

std::u32string charactersShownIn(const Project& project) {
    std::string all;
    const auto addAll = [&](const auto& owner) {
        for (const ShownText& shown : textsShownBy(owner))
            all += shown.text;
    };
    const auto addEntities = [&](const std::vector<Shared<Entity>>& entities) {
        for (const Shared<Entity>& entity : entities) {
            addAll(*entity);
            for (const CustomProperty& property : entity->properties)
                all += property.text.value_or("");
        }
    };
    addAll(project.settings);
    for (const auto& [name, level] : project.levels) {
        addEntities(level->entities);
        for (const Sequence& timeline : level->timelines)
            for (const Track& track : timeline.tracks)
                for (const Key& key : track.keys)
                    all += key.text;
    }
    for (const auto& [name, prefab] : project.prefabs)
        addEntities(prefab->parts);
    for (const auto& [name, script] : project.scripts)
        addAll(*script);
    std::u32string characters = decodedUtf8(all);
    std::sort(characters.begin(), characters.end());
    characters.erase(std::unique(characters.begin(), characters.end()), characters.end());
    return characters;
}

} // namespace dabble
