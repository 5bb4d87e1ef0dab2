#include "editor/formats/export/unused_assets.h"

#include "core/model/schema/schema.h"
#include "editor/document/storage/source_paths.h"

#include <set>

namespace dabble {

namespace {

/// `Refers::Nothing` stands for any kind.
using AssetUses = std::set<std::pair<Refers, std::string>>;

void addAssetUses(const View& root, AssetUses& found) {
    root.walk("", [&](const std::string& /*path*/, const View& view) {
        if (!view.property || view.type->shape != Type::Shape::Leaf)
            return;
        const Refers kind = view.property->hints.refers;
        if (kind == Refers::Nothing && view.property->key != "text")
            return;
        if (const Value value = view.value(); const auto* name = std::get_if<std::string>(&value))
            found.emplace(kind, *name);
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
                                    found.contains({kind.refers, name}) ||
                                    found.contains({Refers::Nothing, name});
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
