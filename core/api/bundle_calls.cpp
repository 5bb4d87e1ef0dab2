// The C interface's calls on bundles.

#include "core/api/instance_templates.h"
#include "core/api/loaded_bundle.h"
#include "core/api/property_list.h"
#include "core/api/world_json.h"
#include "core/bundle/bundle.h"
#include "core/model/assets/prefab.h"
#include "core/model/io/json_reader.h"

namespace dabble {

HandleTable<LoadedBundle>& loadedBundles() {
    // Never destroyed, since a host's own destructors may still call at exit.
    static auto* const table = new HandleTable<LoadedBundle>("bundle");
    return *table;
}

namespace {

dabble_result onBundle(const char* function, dabble_bundle handle,
                       const std::function<void(LoadedBundle&)>& call) {
    return guarded(function, [&] {
        const std::shared_ptr<LoadedBundle> bundle = loadedBundles().at(handle);
        const std::lock_guard lock(bundle->mutex);
        call(*bundle);
    });
}

std::string_view bytesArgument(const void* bytes, std::size_t size) {
    return {static_cast<const char*>(size == 0 ? "" : required(bytes, "bytes")), size};
}

/// Calls `visit(assets, name)` for the asset `FOLDER/NAME`.
template <class Visit> void visitAsset(Project& project, const std::string& asset, Visit visit) {
    bool found = false;
    forEachAssetKind([&](const AssetKind& kind, auto member) {
        const std::string folder = std::string(kind.folder) + "/";
        if (asset.starts_with(folder) && (project.*member).contains(asset.substr(folder.size()))) {
            found = true;
            visit(project.*member, asset.substr(folder.size()));
        }
    });
    if (!found)
        refuseName("asset", asset);
}

std::string assetJson(Project& project, const std::string& asset, std::string_view path) {
    if (asset == "project")
        return jsonAt(View::of(project.settings), path);
    std::string json;
    visitAsset(project, asset, [&](const auto& assets, const std::string& name) {
        json = jsonAt(View::of(*assets.at(name)), path);
    });
    return json;
}

void setInAsset(Project& project, const std::string& asset, std::string_view path,
                std::string_view json) {
    if (path.empty())
        refuseArgument("the path is empty");
    Project edited = project;
    if (asset == "project")
        assignJson(Slot::of(edited.settings), path, json);
    else
        visitAsset(edited, asset, [&]<class T>(Assets<T>& assets, const std::string& name) {
            const auto assign = [&](T& record) { assignJson(Slot::of(record), path, json); };
            if constexpr (std::is_same_v<T, Prefab>)
                editPrefab(edited, name, assign);
            else
                assign(assets.at(name).edit());
        });
    // Reading the asset's file checks all that the game relies on.
    applyFileChanges(project, writeProject(edited, &project, PixelStorage::Packed));
}

} // namespace
} // namespace dabble

using namespace dabble;

dabble_result dabble_bundle_load(const void* bytes, size_t size, dabble_bundle* bundle) {
    return guarded(__func__, [&] {
        required(bundle, "bundle");
        const auto loaded = std::make_shared<LoadedBundle>();
        loaded->project = readBundle(bytesArgument(bytes, size));
        *bundle = loadedBundles().add(loaded);
    });
}

dabble_result dabble_bundle_destroy(dabble_bundle bundle) {
    return guarded(__func__, [&] { loadedBundles().remove(bundle); });
}

dabble_result dabble_bundle_names(dabble_bundle bundle, const char* kind, const char** json) {
    return onBundle(__func__, bundle, [&](LoadedBundle& loaded) {
        const std::string_view folder = required(kind, "kind");
        std::optional<std::vector<std::string>> names;
        if (folder == "effects")
            names = effectNamesOf(loaded.project);
        forEachAssetKind([&](const AssetKind& each, auto /*member*/) {
            if (folder == each.folder)
                names = loaded.project.names(each.refers);
        });
        if (!names)
            refuseName("kind of asset", folder);
        *required(json, "json") = (loaded.text = namesJson(*names)).c_str();
    });
}

dabble_result dabble_bundle_properties(dabble_bundle bundle, const char* name, const char** json) {
    return onBundle(__func__, bundle, [&](LoadedBundle& loaded) {
        const InstanceTemplate recipe{.source =
                                          sourceNamed(loaded.project, required(name, "name"))};
        const auto prefab = recipe.prefabIn(loaded.project);
        if (!prefab)
            refuseName("prefab or entity", name);
        loaded.text = propertiesJson(*(*prefab)->parts.front());
        *required(json, "json") = loaded.text.c_str();
    });
}

dabble_result dabble_bundle_get(dabble_bundle bundle, const char* asset, const char* path,
                                const char** json) {
    return onBundle(__func__, bundle, [&](LoadedBundle& loaded) {
        loaded.text = assetJson(loaded.project, required(asset, "asset"), required(path, "path"));
        *required(json, "json") = loaded.text.c_str();
    });
}

dabble_result dabble_bundle_set(dabble_bundle bundle, const char* asset, const char* path,
                                const char* json) {
    return onBundle(__func__, bundle, [&](LoadedBundle& loaded) {
        setInAsset(loaded.project, required(asset, "asset"), required(path, "path"),
                   required(json, "json"));
        ++loaded.version;
    });
}

dabble_result dabble_link_open(dabble_bundle bundle, int32_t* port, const char** key) {
    return onBundle(__func__, bundle, [&](LoadedBundle& loaded) {
        required(key, "key");
        const LinkAddress address = linkAddressOf(loaded.project.settings);
        *required(port, "port") = address.port;
        *key = (loaded.text = address.key).c_str();
        loaded.link = {};
    });
}

dabble_result dabble_link_receive(dabble_bundle bundle, const void* bytes, size_t size) {
    return onBundle(__func__, bundle, [&](LoadedBundle& loaded) {
        loaded.link.receive(bytesArgument(bytes, size), loaded.project, [&] { ++loaded.version; });
    });
}
