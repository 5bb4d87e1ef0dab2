#include "core/bundle/live_update.h"

#include "core/bundle/bundle.h"
#include "core/bundle/byte_cursor.h"
#include "core/model/io/json_reader.h"
#include "core/model/io/json_writer.h"
#include "core/model/math/random.h"

#include <nlohmann/json.hpp>

namespace dabble {

namespace {

constexpr std::string_view updateSignature = "DBL1";
constexpr std::size_t lengthBytes = 4;

enum class UpdateKind : char {
    Clear = 'C',  ///< Starts from no project.
    Write = 'W',  ///< A file's path and bytes.
    Remove = 'R', ///< A file's path.
    Entity = 'E', ///< A level's name, and the JSON of one of its entities in full.
};

void addSized(std::string& to, std::string_view bytes) {
    for (std::size_t i = 0; i < lengthBytes; ++i)
        to += static_cast<char>(bytes.size() >> 8 * i & 0xff);
    to += bytes;
}

void addItem(std::string& to, UpdateKind kind, std::string_view name, std::string_view bytes) {
    to += static_cast<char>(kind);
    addSized(to, name);
    addSized(to, bytes);
}

/// Whether two levels have entities of the same ids in the same order, and differ in nothing else.
bool differOnlyInEntities(const Level& now, Level old) {
    if (!std::equal(now.entities.begin(), now.entities.end(), old.entities.begin(),
                    old.entities.end(), [](const Shared<Entity>& a, const Shared<Entity>& b) {
                        return a.get() == b.get() || a->id == b->id;
                    }))
        return false;
    old.entities = now.entities;
    return old == now;
}

/// Replaces the level's entities that have the ids of those in `texts`.
void replaceEntities(Project& project, const std::string& name,
                     const std::vector<std::string_view>& texts) {
    const std::string file = "levels/" + name + ".json";
    if (!project.levels.contains(name))
        throw Error(file, "", translate("core", "this file is missing"));
    std::map<std::string, Shared<Entity>> byId;
    try {
        for (const std::string_view text : texts) {
            Shared<Entity> entity;
            readJson(parseJson(text), Slot::of(entity.edit()), "");
            requireValidEntity(*entity);
            byId[entity->id] = entity;
        }
    } catch (const Error& error) {
        throw error.within(file);
    }
    for (Shared<Entity>& entity : project.levels[name].edit().entities)
        if (const auto found = byId.find(entity->id); found != byId.end())
            entity = found->second;
}

Project updated(Project project, std::string_view message, const Error& damaged) {
    FileChanges changes;
    std::map<std::string, std::vector<std::string_view>> entities;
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
        else if (kind == UpdateKind::Entity)
            entities[name].push_back(bytes);
        else
            throw Error(damaged.problem());
    }
    applyFileChanges(project, changes);
    for (const auto& [level, texts] : entities)
        replaceEntities(project, level, texts);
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
    // A dragged number should not cost a whole level.
    for (const auto& [name, level] : now.levels) {
        const auto old = base.levels.find(name);
        if (old == base.levels.end() || old->second.get() == level.get() ||
            !differOnlyInEntities(*level, *old->second))
            continue;
        for (std::size_t i = 0; i < level->entities.size(); ++i)
            if (level->entities[i] != old->second->entities[i])
                addItem(items, UpdateKind::Entity, name, jsonText(View::of(*level->entities[i])));
        old->second = level;
    }
    const FileChanges changes = writeProject(now, before ? &base : nullptr, PixelStorage::Packed);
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
