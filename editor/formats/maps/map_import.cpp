#include "editor/formats/maps/map_import.h"

#include "core/model/io/project_files.h"
#include "editor/document/edits/asset_edits.h"
#include "editor/document/maps/liquid_tiles.h"
#include "editor/document/maps/map_types.h"
#include "editor/document/maps/playable_maps.h"
#include "editor/document/storage/file_io.h"
#include "editor/document/storage/real_paths.h"
#include "editor/document/text.h"
#include "editor/formats/import_formats.h"
#include "editor/formats/maps/map_merge.h"
#include "editor/formats/maps/tiled/tiled_world.h"
#include "editor/formats/reload/merge_base.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFile>
#include <set>

namespace dabble {

namespace {

/// Ignores line endings, since git may convert them. A missing file does not throw.
std::string digestOfMap(const std::string& file, const std::vector<std::string>& others) {
    QCryptographicHash hash(QCryptographicHash::Md5);
    std::vector<std::string> files = others;
    files.push_back(file);
    for (const std::string& path : files) {
        try {
            hash.addData(QByteArray::fromStdString(readWholeFile(qt(path))).replace("\r\n", "\n"));
        } catch (const Error&) {
            hash.addData(QByteArrayView("missing"));
        }
    }
    return hash.result().toHex().toStdString();
}

std::vector<std::string> levelsFrom(const Project& project, const std::string& file) {
    std::vector<std::string> names;
    for (const auto& [name, level] : project.levels)
        if (level->source && isSameSource(level->source->file, file))
            names.push_back(name);
    return names;
}

std::string siblingCode(const std::string& item) {
    return shortDigest(item).substr(0, 8);
}

/// The level that came from `level` but has no record of its source. Empty if there is none.
std::string levelWithoutSource(const Project& project, const MapLevel& level) {
    const auto iidOf = [](const Level& candidate) {
        for (const CustomProperty& property : candidate.properties)
            if (property.name == "iid" && property.text)
                return *property.text;
        return std::string();
    };
    std::string found;
    for (const auto& [name, candidate] : project.levels) {
        if (!candidate->map || candidate->source)
            continue;
        const std::string iid = iidOf(*candidate);
        if (name == level.name ? iid.empty() || iid == level.item
                               : found.empty() && !iid.empty() && iid == level.item)
            found = name;
    }
    return found;
}

std::vector<MapLevel> readLevels(MapAssets& assets, const QString& path) {
    const ImportFormat& format = importFormatOf(path);
    if (!format.readMap)
        throw Error(path.toStdString(), "", translate("formats", "this file holds no map"));
    return format.readMap(assets, path);
}

class MapImporter {
public:
    /// Null `names` means a reload.
    MapImporter(const Project& project, const QString& path, ImportNames* names)
        : m_before(project), m_project(project), m_file(withRealFolder(path).toStdString()),
          m_names(names), m_assets(m_project), m_levels(readLevels(m_assets, path)) {}

    MapImport run(Project& project) {
        std::vector<std::pair<const MapLevel*, ImportTarget>> plan;
        const std::vector<std::string> earlier = levelsFrom(m_before, m_file);
        for (const MapLevel& level : m_levels)
            for (ImportTarget& target : targetsFor(level, earlier)) {
                m_project.levels.try_emplace(target.name); // Reserves the name for this level.
                if (target.merges)
                    m_assets.noteEarlierImport(*m_project.levels.at(target.name), m_file);
                plan.emplace_back(&level, std::move(target));
            }
        for (const auto& [level, target] : plan)
            readLevel(*level, target);
        rememberFiles();
        followLiquidTiles(m_project, m_before);
        requireReadable();
        project = std::move(m_project);
        m_result.notes = m_assets.notes();
        m_result.clashes.insert(m_result.clashes.end(), m_assets.clashes().begin(),
                                m_assets.clashes().end());
        return std::move(m_result);
    }

private:
    /// The levels to import into: several if the level was duplicated in the project, and none if
    /// it was deleted and this is a reload.
    std::vector<ImportTarget> targetsFor(const MapLevel& level,
                                         const std::vector<std::string>& earlier) {
        std::vector<std::string> own;
        bool isKnown = false;
        for (const std::string& name : earlier) {
            const MapSource& source = *m_before.levels.at(name)->source;
            if (source.item == level.item)
                own.push_back(name);
            isKnown = isKnown || source.siblings.find(siblingCode(level.item)) != std::string::npos;
        }
        if (own.empty() && !m_names)
            return isKnown ? std::vector<ImportTarget>()
                           : std::vector<ImportTarget>{
                                 {freeAssetName(m_project, Refers::Level, level.name)}};
        if (own.empty())
            own.push_back(levelWithoutSource(m_before, level));
        // A new project's empty level holds no work to lose.
        const Level* named = findAsset(m_before.levels, level.name);
        if (own.front().empty() && named && *named == Level())
            return {{m_names->claim(m_project, Refers::Level, level.name, level.name).name}};
        std::vector<ImportTarget> targets;
        targets.reserve(own.size());
        for (const std::string& name : own)
            targets.push_back(m_names ? m_names->claim(m_project, Refers::Level, level.name, name)
                                      : ImportTarget{name, true});
        return targets;
    }

    void readLevel(const MapLevel& level, const ImportTarget& target) {
        const std::string& name = target.name;
        const std::optional<MapSource> earlier =
            target.merges ? m_project.levels.at(name)->source : std::nullopt;
        MapSource source = earlier.value_or(MapSource());
        std::optional<Level> base = unpackBase<Level>(source.base);
        m_assets.beginLevel(source.pictures);
        MapLevel::Content content = level.read(base.value_or(Level()));
        m_result.levels.push_back({name, content.tiles});
        source.file = m_file;
        source.item = level.item;
        source.pictures = m_assets.endLevel();
        const bool hasChanged = base != content.level;
        if (hasChanged) {
            source.base = packBase(content.level);
            m_changed.push_back(name);
        }
        // The base holds the objects as the map has them, so that it does not depend on the
        // prefabs.
        applyMapTypes(m_project, content.level);
        if (base)
            applyMapTypes(m_project, *base);
        if (!target.merges) {
            m_project.levels[name] = std::move(content.level);
        } else if (hasChanged) {
            if (!base)
                m_assets.note(translate("formats",
                                        "\"%1\" has no record of its last import, so the tiles "
                                        "on the map's layers and the places of its objects are "
                                        "now the map's; all else stays")
                                  .arg(name));
            for (std::string& clash :
                 mergeLevel(m_project, name,
                            {std::move(content.level), std::move(base), m_assets.tilesetNames()}))
                m_result.clashes.push_back(std::move(clash));
        }
        m_project.levels.at(name).edit().source = std::move(source);
    }

    /// Only one level stores the map's digest, and a changed level is preferred. A change to one of
    /// many levels then does not rewrite the files of all.
    void rememberFiles() {
        std::vector<std::string> files;
        for (const QString& path : m_reads.files())
            if (std::string file = withRealFolder(path).toStdString();
                file != m_file && !m_assets.spriteFiles().contains(path))
                files.push_back(std::move(file));
        std::sort(files.begin(), files.end());
        std::string siblings;
        for (const MapLevel& level : m_levels)
            if (!level.item.empty())
                siblings += (siblings.empty() ? "" : " ") + siblingCode(level.item);
        const std::vector<std::string> names = levelsFrom(m_project, m_file);
        const auto holder =
            std::find_if(names.begin(), names.end(), [this](const std::string& name) {
                return m_changed.empty() ? !m_project.levels.at(name)->source->digest.empty()
                                         : name == m_changed.front();
            });
        for (const std::string& name : names) {
            MapSource& source = *m_project.levels.at(name).edit().source;
            const std::string code = siblingCode(source.item);
            if (source.siblings.find(code) != std::string::npos &&
                siblings.find(code) == std::string::npos)
                m_result.clashes.push_back(
                    Problem{"levels/" + name + ".json", "",
                            translate("formats", "the source no longer has this level; it stays")}
                        .text());
            const bool holdsDigest = name == (holder == names.end() ? names.front() : *holder);
            source.siblings = siblings;
            source.files = holdsDigest ? files : std::vector<std::string>();
            source.digest = holdsDigest ? digestOfMap(m_file, files) : "";
        }
    }

    /// Reads the result back: the reader checks every limit, and what it refuses must not be saved.
    void requireReadable() const {
        Files files = writeProject(m_project, &m_before, PixelStorage::Packed).written;
        files[settingsFile] = "{}";
        try {
            readProject(files);
        } catch (const Error& error) {
            throw Error(m_file, error.problem().place, error.problem().cause);
        }
    }

    ReadLog m_reads;
    Project m_before;
    Project m_project;
    std::string m_file;
    ImportNames* m_names;
    MapAssets m_assets;
    std::vector<MapLevel> m_levels;
    std::vector<std::string> m_changed; ///< The levels for which the map gives something new.
    MapImport m_result;
};

/// Imports a Tiled world's maps, and places their levels. Null `names` means a reload, which reads
/// only the maps that are new to the world, and moves only the levels that the file has moved.
class WorldImporter {
public:
    WorldImporter(const Project& project, const QString& path, ImportNames* names)
        : m_project(project), m_file(withRealFolder(path)), m_names(names) {
        for (const auto& [name, level] : project.levels)
            if (level->source && level->source->world &&
                isSameSource(level->source->world->file, m_file.toStdString())) {
                m_members.insert(name);
                m_knownMaps += level->source->world->maps + ' ';
            }
    }

    MapImport run(Project& project) {
        const auto maps = readTiledWorld(m_file);
        std::string codes;
        for (const auto& map : maps)
            if (QFile::exists(map.first))
                codes += (codes.empty() ? "" : " ") + codeOf(map.first);
        for (const auto& [file, place] : maps)
            for (const std::string& name : levelsOf(file)) {
                Level& level = m_project.levels.at(name).edit();
                if (m_members.erase(name) == 0 || m_names ||
                    level.source->world->position != place.position)
                    level.world = place;
                level.source->world = WorldSource{
                    .file = m_file.toStdString(), .position = place.position, .maps = codes};
            }
        for (const std::string& name : m_members) { // Their maps have left the world.
            m_project.levels.at(name).edit().world.reset();
            m_project.levels.at(name).edit().source->world.reset();
        }
        project = std::move(m_project);
        return std::move(m_result);
    }

private:
    std::string codeOf(const QString& map) const {
        return siblingCode(QFileInfo(m_file).dir().relativeFilePath(map).toStdString());
    }

    std::vector<std::string> levelsOf(const QString& map) {
        const std::string file = withRealFolder(map).toStdString();
        const bool isNew = m_knownMaps.find(codeOf(map)) == std::string::npos;
        if (!QFile::exists(map)) {
            m_result.notes.push_back(
                translate("formats", "the map %1 is missing").arg(map.toStdString()));
        } else if (m_names || (isNew && levelsFrom(m_project, file).empty())) {
            const MapImport one = MapImporter(m_project, map, m_names).run(m_project);
            std::ranges::copy(one.levels, std::back_inserter(m_result.levels));
            std::ranges::copy(one.clashes, std::back_inserter(m_result.clashes));
            std::ranges::copy_if(one.notes, std::back_inserter(m_result.notes),
                                 [this](const std::string& note) {
                                     return std::ranges::count(m_result.notes, note) == 0;
                                 });
        }
        return levelsFrom(m_project, file);
    }

    Project m_project;
    QString m_file;
    ImportNames* m_names;
    std::set<std::string>
        m_members; ///< The levels that came with the world, and are not yet placed.
    std::string m_knownMaps;
    MapImport m_result;
};

bool isCurrent(const Project& project, const std::string& file) {
    std::vector<const MapSource*> holders;
    for (const std::string& name : levelsFrom(project, file))
        if (const MapSource& source = *project.levels.at(name)->source; !source.digest.empty())
            holders.push_back(&source);
    return !holders.empty() && std::ranges::all_of(holders, [&](const MapSource* source) {
        return source->digest == digestOfMap(file, source->files);
    });
}

} // namespace

MapImport importMap(Project& project, const QString& path, ImportNames& names) {
    return importFormatOf(path).isWorld ? WorldImporter(project, path, &names).run(project)
                                        : MapImporter(project, path, &names).run(project);
}

MapImport reloadMap(Project& project, const std::string& file) {
    if (isCurrent(project, file))
        return {};
    const Project before = project;
    MapImport result = importFormatOf(qt(file)).isWorld
                           ? WorldImporter(project, qt(file), nullptr).run(project)
                           : MapImporter(project, qt(file), nullptr).run(project);
    equipNewNeighbours(project, before);
    return result;
}

} // namespace dabble
