#include "editor/document/storage/outside_change.h"

#include "core/model/io/file_names.h"
#include "editor/document/edits/asset_edits.h"
#include "editor/document/edits/renames.h"
#include "editor/document/names.h"
#include "editor/document/storage/project_folder.h"
#include "editor/document/storage/source_paths.h"
#include "editor/document/text.h"

namespace dabble {

OutsideChange::OutsideChange(const Document& document) {
    const FolderState& base = *document.onDisk();
    if (!document.folder().isEmpty())
        m_theirs = readFolder(document.folder(), base);
    m_isEmpty = m_theirs.files == base.files && m_theirs.broken.size() == base.broken.size();
    if (m_isEmpty)
        return;
    m_ours.project = withRelativeSources(document.project(), document.folder());
    if (m_theirs.files.empty()) { // The folder is gone, which makes all of the project unsaved.
        m_theirs = {};
        return;
    }
    m_here = differences(base.project, m_ours.project);
    m_there = differences(base.project, m_theirs.project);
    Files edited;
    for (const auto& [path, texts] : m_here) {
        edited[path] = texts.after;
        if (m_there.contains(path) && m_there.at(path).after != texts.after)
            m_conflicts.push_back(path);
    }
    m_ours.files = overlaid(base.files, edited);
}

OutsideChange::Differences OutsideChange::differences(const Project& before, const Project& after) {
    Files old = changedFiles(before, &after);
    Differences found;
    // A level differs wherever its prefabs do, though its file may not.
    for (auto& [path, text] : changedFiles(after, &before))
        if (old[path] != text)
            found[path] = {std::move(old[path]), std::move(text)};
    return found;
}

std::vector<std::string> OutsideChange::changed() const {
    std::vector<std::string> paths;
    for (const auto& entry : m_there)
        if (m_theirs.files.contains(entry.first) || m_ours.files.contains(entry.first))
            paths.push_back(entry.first);
    return paths;
}

MergeResult OutsideChange::merged(const std::string& path) const {
    const auto& [base, ours] = m_here.at(path);
    const std::string& theirs = m_there.at(path).after;
    if (ours.empty() || theirs.empty())
        return {ours + theirs,
                {{"", "", translate("merge", "one side removed it, but it is kept"), false}}};
    if (assetOfFile(path).kind == Refers::Script)
        return mergeLines(base, ours, theirs);
    try {
        MergeResult result = mergeFile({path, base}, {path, ours}, {path, theirs});
        Project trial; // Two valid edits can merge into an invalid file.
        readProjectFile(trial, {{path, result.text}}, path);
        return result;
    } catch (const Error& error) {
        return {
            ours,
            {{"", "",
              translate("merge", "it cannot be merged at all: %1").arg(error.problem().cause)}}};
    }
}

std::vector<Problem> OutsideChange::mergeProblems() const {
    std::vector<Problem> problems;
    for (const std::string& path : m_conflicts) {
        for (Problem& problem : merged(path).problems) {
            problem.file = path;
            problems.push_back(std::move(problem));
        }
    }
    return problems;
}

void OutsideChange::apply(Document& document, Resolution resolution) const {
    if (m_isEmpty)
        return;
    Files kept;
    for (const auto& [path, texts] : m_here) {
        const bool conflicts = std::binary_search(m_conflicts.begin(), m_conflicts.end(), path);
        if (!conflicts || resolution == Resolution::KeepMine)
            kept[path] = texts.after;
        else if (resolution == Resolution::Merge)
            kept[path] = merged(path).text;
    }
    Project project = m_ours.project;
    if (!kept.empty())
        project = readState(overlaid(m_theirs.files, kept), m_ours).project;
    else if (!m_theirs.files.empty())
        project = m_theirs.project;
    document.reload(qt(std::string(translate("files", "Reload Changed Files"))), m_theirs,
                    withAbsoluteSources(std::move(project), document.folder()));
}

std::vector<std::pair<AssetId, std::string>> blockedAssets(const Document& document) {
    const FolderState& state = *document.onDisk();
    std::vector<std::pair<AssetId, std::string>> blocked;
    if (state.broken.empty())
        return blocked;
    const Project project = withRelativeSources(document.project(), document.folder());
    for (const std::string& path : blockedFiles(changedFiles(project, &state.project), state)) {
        const AssetId asset = assetOfFile(path);
        if (asset.kind == Refers::Nothing)
            continue;
        const std::string folder = path.substr(0, path.find('/') + 1);
        const auto isTaken = [&](const std::string& name) {
            return freeAssetName(project, asset.kind, name) != safeAssetName(name) ||
                   !blockedFiles({{folder + name + path.substr(path.rfind('.')), "{}"}}, state)
                        .empty() ||
                   std::any_of(blocked.begin(), blocked.end(),
                               [&](const auto& other) { return other.second == name; });
        };
        blocked.emplace_back(asset, safeAssetName(uniqueName(asset.name, isTaken)));
    }
    return blocked;
}

void moveBlockedAssets(Document& document) {
    const auto blocked = blockedAssets(document);
    const Project lastRead = withAbsoluteSources(document.onDisk()->project, document.folder());
    const auto moveOne = [&](Draft& draft, const AssetId& asset, const std::string& name) {
        forEachAssetKind([&](const AssetKind& kind, auto member) {
            if (kind.refers != asset.kind)
                return;
            auto& assets = draft.project.*member;
            assets.emplace(name, assets.at(asset.name));
            if ((lastRead.*member).contains(asset.name)) {
                assets.at(asset.name) = (lastRead.*member).at(asset.name);
            } else {
                assets.erase(asset.name);
                renameReferences(draft.project, asset, name);
            }
        });
        if (asset == AssetId{Refers::Level, draft.selection.level})
            draft.selection.level = name;
    };
    document.edit(qt(std::string(translate("files", "Save Beside Broken Files"))),
                  [&](Draft& draft) {
                      for (const auto& [asset, name] : blocked)
                          moveOne(draft, asset, name);
                  });
}

} // namespace dabble
