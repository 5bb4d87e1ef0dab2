#include "editor/formats/maps/map_import.h"

#include "core/model/io/project_files.h"
#include "editor/document/edits/asset_edits.h"
#include "editor/document/maps/liquid_tiles.h"
#include "editor/document/maps/map_types.h"
#include "editor/document/storage/file_io.h"
#include "editor/document/storage/real_paths.h"
#include "editor/document/text.h"
#include "editor/formats/import_formats.h"
#include "editor/formats/maps/map_merge.h"
#include "editor/formats/maps/tiled_world.h"
#include "editor/formats/reload/merge_base.h"

#include <QCryptographicHash>
#include <QFile>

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

} // namespace

MapImport importMap(Project& project, const QString& path, ImportNames& names) {
    if (!importFormatOf(path).isWorld)
        return MapImporter(project, path, &names).run(project);
    Project grown = project;
    MapImport all;
    for (const auto& [file, place] : readTiledWorld(path)) {
        if (!QFile::exists(file)) {
            all.notes.push_back(
                translate("formats", "the map %1 is missing").arg(file.toStdString()));
            continue;
        }
        const MapImport one = MapImporter(grown, file, &names).run(grown);
        for (const ImportedLevel& level : one.levels)
            grown.levels.at(all.levels.emplace_back(level).name).edit().world = place;
        std::ranges::copy_if(
            one.notes, std::back_inserter(all.notes),
            [&](const std::string& note) { return std::ranges::count(all.notes, note) == 0; });
        all.clashes.insert(all.clashes.end(), one.clashes.begin(), one.clashes.end());
    }
    project = std::move(grown);
    return all;
}

MapImport reloadMap(Project& project, const std::string& file) {
    std::vector<const MapSource*> holders;
    for (const std::string& name : levelsFrom(project, file))
        if (const MapSource& source = *project.levels.at(name)->source; !source.digest.empty())
            holders.push_back(&source);
    const auto isCurrent = [&](const MapSource* source) {
        return source->digest == digestOfMap(file, source->files);
    };
    if (!holders.empty() && std::all_of(holders.begin(), holders.end(), isCurrent))
        return {};
    return MapImporter(project, qt(file), nullptr).run(project);
}

} // namespace dabble
