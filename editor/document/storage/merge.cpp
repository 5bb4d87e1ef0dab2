#include "editor/document/storage/merge.h"

#include "core/model/io/json_reader.h"
#include "core/model/io/project_files.h"
#include "editor/document/storage/record_merge.h"

#include <nlohmann/json.hpp>
#include <set>

namespace dabble {
namespace {

Problem describe(const Conflict& conflict) {
    Problem problem{"", conflict.path, translate("merge", "both sides changed it"),
                    conflict.kind != Conflict::Kind::Renamed};
    if (conflict.kind == Conflict::Kind::Changed)
        problem.cause = translate("merge", "ours is %1 and theirs is %2")
                            .arg(conflict.ours)
                            .arg(conflict.theirs);
    else if (conflict.kind == Conflict::Kind::Removed)
        problem.cause = translate("merge", "one side removed it and the other changed it");
    else if (conflict.kind == Conflict::Kind::Cell)
        problem.cause = translate("merge", "both sides painted column %1 of row %2")
                            .arg(conflict.column)
                            .arg(conflict.row);
    else if (conflict.kind == Conflict::Kind::Renamed)
        problem.cause =
            translate("merge", "both sides added it; theirs is now \"%1\"").arg(conflict.theirs);
    return problem;
}

/// `find` gives the record that `file` becomes in a project.
template <class Find>
MergeResult mergeAs(const std::string& file, const std::array<MergeInput, 3>& inputs, Find find) {
    std::vector<Project> sides;
    for (const MergeInput& input : inputs) {
        Files files = {{settingsFile, "{}"}};
        const bool absent = input.text.empty(); // The base, when both sides added the file.
        if (!absent)
            files[file] = input.text;
        try {
            sides.push_back(readProject(files));
        } catch (const Error& error) {
            throw Error(input.name, error.problem().place, error.problem().cause);
        }
    }
    Project merged = sides[1];
    std::vector<Problem> problems;
    for (const Conflict& conflict : mergeInto(find(merged), find(sides[0]), find(sides[2])))
        problems.push_back(describe(conflict));
    return {writeProject(merged).written.at(file), std::move(problems)};
}

} // namespace

MergeResult mergeFile(const MergeInput& base, const MergeInput& ours, const MergeInput& theirs) {
    std::set<std::string> keys;
    for (const MergeInput* input : {&ours, &theirs}) {
        try {
            const nlohmann::json json = parseJson(input->text);
            for (const auto& entry : json.items())
                keys.insert(entry.key());
        } catch (const Error& error) {
            throw error.within(input->name);
        }
    }
    const auto fit = [&](const Type& type) {
        return std::count_if(keys.begin(), keys.end(),
                             [&](const std::string& key) { return type.property(key); });
    };

    auto bestFit = fit(typeOf<Settings>());
    std::function<MergeResult()> merge = [&] {
        return mergeAs(settingsFile, {base, ours, theirs},
                       [](Project& p) -> Settings& { return p.settings; });
    };
    forEachAssetKind([&]<class T>(const AssetKind& kind, Assets<T> Project::* member) {
        if (kind.refers == Refers::Script || fit(typeOf<T>()) <= bestFit)
            return;
        bestFit = fit(typeOf<T>());
        merge = [&, kind, member] {
            return mergeAs(assetFile(kind, "merged"), {base, ours, theirs},
                           [member](Project& p) -> T& { return (p.*member)["merged"].edit(); });
        };
    });
    return merge();
}

} // namespace dabble
