#include "core/bundle/live_update.h"

#include "core/bundle/bundle.h"
#include "core/bundle/level_patch.h"
#include "core/model/math/random.h"

namespace dabble {

namespace {

constexpr std::string_view updateSignature = "DBL1";
constexpr std::size_t lengthBytes = 4;

enum class UpdateKind : char {
    Clear = 'C',  ///< Starts from no project.
    Write = 'W',  ///< A file's path and bytes.
    Remove = 'R', ///< A file's path.
    Patch = 'P',  ///< A level's name and a plan. Its file in this message has only what changed.
};

void addSized(std::string& to, std::string_view bytes) {
    appendNumber(to, bytes.size(), lengthBytes);
    to += bytes;
}

void addItem(std::string& to, UpdateKind kind, std::string_view name, std::string_view bytes) {
    to += static_cast<char>(kind);
    addSized(to, name);
    addSized(to, bytes);
}

Project updated(Project project, std::string_view message, const Error& damaged) {
    FileChanges changes;
    std::map<std::string, std::string_view> plans;
    for (ByteCursor items(message, damaged); !items.rest().empty();) {
        const auto kind = static_cast<UpdateKind>(items.take(1).front());
        const std::string name(items.take(items.number(lengthBytes)));
        const std::string_view bytes = items.take(items.number(lengthBytes));
        if (kind == UpdateKind::Clear)
            project = {};
        else if (kind == UpdateKind::Write)
            changes.written[name] = bytes;
        else if (kind == UpdateKind::Remove)
            changes.removed.push_back(name);
        else if (kind == UpdateKind::Patch)
            plans[name] = bytes;
        else
            throw Error(damaged.problem());
    }
    const Assets<Level> old = project.levels;
    applyFileChanges(project, changes);
    for (const auto& [name, plan] : plans) {
        if (!old.contains(name) || !project.levels.contains(name))
            throw Error(damaged.problem());
        project.levels[name] = patchedLevel(*old.at(name), *project.levels.at(name), plan, damaged);
    }
    return project;
}

} // namespace

LinkAddress linkAddressOf(const Settings& settings) {
    // Below the ports that systems hand out by themselves.
    constexpr std::uint64_t firstPort = 20'000;
    constexpr std::uint64_t ports = 12'000;
    const RandomKey project = RandomKey().with(progressKey(settings));
    return {static_cast<int>(firstPort + project.with("port").bits() % ports),
            std::to_string(project.with("key").bits())};
}

std::string writeLiveUpdate(const Project& now, const Project* before) {
    std::string items;
    Project base = before ? *before : Project();
    if (!before)
        addItem(items, UpdateKind::Clear, {}, {});
    Project sent = now;
    for (auto& [name, level] : sent.levels) {
        const auto old = base.levels.find(name);
        if (old == base.levels.end() || old->second == level)
            continue;
        LevelPatch patch = levelPatchBetween(*old->second, *level);
        addItem(items, UpdateKind::Patch, name, patch.plan);
        level = std::move(patch.changed);
        base.levels.erase(old);
    }
    const FileChanges changes = writeProject(sent, before ? &base : nullptr, PixelStorage::Packed);
    for (const auto& [path, bytes] : changes.written)
        addItem(items, UpdateKind::Write, path, bytes);
    for (const std::string& path : changes.removed)
        addItem(items, UpdateKind::Remove, path, {});
    if (items.empty())
        return {};
    std::string message(updateSignature);
    addSized(message, items);
    return message;
}

void applyFileChanges(Project& project, const FileChanges& changes) {
    Project next = project;
    if (changes.written.contains(settingsFile))
        readProjectFile(next, changes.written, settingsFile);
    forEachAssetKind([&](const AssetKind& kind, auto member) {
        std::erase_if(next.*member, [&](const auto& asset) {
            return !changes.removed.empty() &&
                   std::count(changes.removed.begin(), changes.removed.end(),
                              assetFile(kind, asset.first)) > 0;
        });
        const std::string folder = std::string(kind.folder) + "/";
        for (const auto& file : changes.written)
            if (file.first.starts_with(folder))
                readProjectFile(next, changes.written, file.first);
    });
    project = std::move(next);
}

void LiveUpdateReader::receive(std::string_view bytes, Project& project,
                               const std::function<void()>& applied) {
    if (m_failed)
        return;
    const Error damaged(
        "", "",
        translate("core", "the editor's message is damaged, or is from another version of Dabble"));
    m_failed = true;
    m_pending += bytes;
    std::string_view rest = m_pending;
    while (rest.size() >= updateSignature.size() + lengthBytes) {
        ByteCursor cursor(rest, damaged);
        const bool isSigned = cursor.take(updateSignature.size()) == updateSignature;
        const std::uint64_t length = cursor.number(lengthBytes);
        if (!isSigned || length > maxBundleBytes)
            throw Error(damaged.problem());
        if (cursor.rest().size() < length)
            break;
        project = updated(project, cursor.take(length), damaged);
        if (applied)
            applied();
        rest = cursor.rest();
    }
    m_pending.erase(0, m_pending.size() - rest.size());
    m_failed = false;
}

} // namespace dabble
