#include "editor/formats/export/unused_assets.h"

#include "core/model/queries/name_uses.h"
#include "core/model/schema/schema.h"
#include "core/model/scripts/lua_tokens.h"
#include "editor/document/storage/source_paths.h"

#include <set>

namespace dabble {

namespace {

struct AssetUses {
    std::set<std::pair<Refers, std::string>> names; ///< `Refers::Nothing` stands for any kind.
    bool mayBeAny = false;
};

void addLuaUses(const std::string& lua, AssetUses& found) {
    for (const LuaToken& token : luaTokensOf(lua)) {
        if (token.kind == LuaToken::Kind::String)
            found.names.emplace(Refers::Nothing, token.content());
        // Lua that builds text may build any name.
        else if (token.is("..") || token.is("format") || token.is("concat") || token.is("gsub") ||
                 token.is("sub") || token.is("lower") || token.is("upper") || token.is("pairs"))
            found.mayBeAny = true;
    }
}

void addAssetUses(const View& root, AssetUses& found) {
    root.walk("", [&](const std::string& /*path*/, const View& view) {
        if (!view.property || view.type->shape != Type::Shape::Leaf)
            return;
        const Refers kind = view.property->hints.refers;
        Value value = view.value();
        for (const std::string* lua : luaIn(value, view.property->hints))
            addLuaUses(*lua, found);
        if (const auto* held = std::get_if<VariableValue>(&value))
            found.names.emplace(Refers::Nothing, held->text);
        else if (const auto* name = std::get_if<std::string>(&value);
                 name && (kind != Refers::Nothing || view.property->key == "text"))
            found.names.emplace(kind, *name);
    });
}

} // namespace

Project withoutUnusedAssets(const Project& whole) {
    const Project project = withoutSources(whole);
    Project kept;
    kept.settings = project.settings;
    AssetUses found;
    Settings played = project.settings;
    played.exports.clear();
    addAssetUses(View::of(played), found);
    for (bool grew = true; std::exchange(grew, false);) {
        forEachAssetKind([&](const AssetKind& kind, auto member) {
            for (const auto& [name, asset] : project.*member) {
                const bool isUsed = kind.refers == Refers::Level ||
                                    (kind.refers != Refers::Replay && found.mayBeAny) ||
                                    found.names.contains({kind.refers, name}) ||
                                    found.names.contains({Refers::Nothing, name});
                if (isUsed && (kept.*member).emplace(name, asset).second) {
                    addAssetUses(View::of(*asset), found);
                    grew = true;
                }
            }
        });
    }
    return kept;
}

} // namespace dabble
