#include "editor/formats/import_names.h"

#include "core/model/io/project_files.h"
#include "editor/document/edits/asset_edits.h"
#include "editor/document/storage/real_paths.h"
#include "editor/document/text.h"

#include <QFileInfo>

namespace dabble {

namespace {

Problem clashWith(const AssetId& asset) {
    Problem problem;
    forEachAssetKind([&](const AssetKind& kind, auto) {
        if (kind.refers == asset.kind)
            problem.cause = translate("formats", "%1 is in the project already, and did not come "
                                                 "from this file")
                                .arg(assetFile(kind, asset.name));
    });
    return problem;
}

} // namespace

NameTaken::NameTaken(const Project& project, AssetId taken)
    : Error(clashWith(taken)), asset(std::move(taken)) {
    forEachAssetKind([&](const AssetKind& kind, auto member) {
        const auto* found =
            kind.refers == asset.kind ? findAsset(project.*member, asset.name) : nullptr;
        if constexpr (requires { found->source; })
            if (found && found->source)
                source = qt(found->source->file);
    });
}

ImportTarget ImportNames::claim(const Project& project, Refers kind, const std::string& wanted,
                                const std::string& own) {
    ImportTarget target{own, true};
    if (own.empty()) {
        const std::string taken = assetNamedLike(project, kind, wanted);
        if (taken.empty() || m_policy == NameClash::KeepBoth || m_claimed.contains({kind, taken}))
            target = {freeAssetName(project, kind, wanted)};
        else if (m_policy == NameClash::Refuse)
            throw NameTaken(project, {kind, taken});
        else
            target = {taken, m_policy == NameClash::Merge};
    }
    m_claimed.emplace(kind, target.name);
    return target;
}

bool isSameSource(const std::string& a, const std::string& b) {
    // The names are compared first, since following every source's links would be slow.
    const auto nameOf = [](const std::string& path) { return QFileInfo(qt(path)).fileName(); };
    return a == b || (nameOf(a).compare(nameOf(b), Qt::CaseInsensitive) == 0 &&
                      fileIdentity(qt(a)) == fileIdentity(qt(b)));
}

} // namespace dabble
