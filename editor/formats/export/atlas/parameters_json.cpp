#include "editor/formats/export/atlas/parameters_json.h"

#include "core/model/io/project_files.h"

namespace dabble {

namespace {

std::string objectText(const JsonEntries& entries, int depth) {
    const std::string margin = "\n" + std::string(static_cast<std::size_t>(depth) * 2, ' ');
    std::string text;
    for (const auto& [key, json] : entries)
        text.append(text.empty() ? "" : ",").append(margin + "  " + jsonString(key) + ": " + json);
    return entries.empty() ? "{}" : "{" + text + margin + "}";
}

std::string completeText(const View& view, int depth) {
    switch (view.type->shape) {
    case Type::Shape::Leaf:
        return jsonText(view);
    case Type::Shape::Optional:
        return completeText(view.item(0), depth);
    case Type::Shape::List: {
        std::vector<std::string> items(view.size());
        for (std::size_t i = 0; i < items.size(); ++i)
            items[i] = completeText(view.item(i), depth + 1);
        return jsonLines(items, depth);
    }
    case Type::Shape::Record:
        break;
    }
    JsonEntries entries;
    for (const Property& property : view.type->properties)
        if (const View field = view.field(property);
            !property.hints.editorOnly && field.overridden != false &&
            (field.type->shape != Type::Shape::Optional || field.size() > 0))
            entries.emplace_back(property.key, completeText(field, depth + 1));
    return objectText(entries, depth);
}

} // namespace

std::string writeParameters(const Project& project, const JsonEntries& head) {
    JsonEntries entries = {{"format", "1"}};
    entries.insert(entries.end(), head.begin(), head.end());
    entries.emplace_back("settings", completeText(View::of(project.settings), 1));
    forEachAssetKind([&](const AssetKind& kind, auto member) {
        if (kind.refers == Refers::Replay || kind.refers == Refers::Song ||
            kind.refers == Refers::Script)
            return;
        JsonEntries assets;
        for (const auto& [name, asset] : project.*member)
            assets.emplace_back(name, completeText(View::of(*asset), 2));
        entries.emplace_back(kind.folder, objectText(assets, 1));
    });
    return objectText(entries, 0) + "\n";
}

} // namespace dabble
