#include "editor/panels/world/level_pictures.h"

#include "core/game/game.h"
#include "editor/document/maps/world_edits.h"
#include "editor/formats/image/png.h"
#include "editor/preview/canvas_image.h"

namespace dabble {
namespace {

QImage pictureOfLevel(Project project, const std::string& name) {
    constexpr double longestSide = 512;
    constexpr int mostReduction = 64;
    const Level& level = *project.levels.at(name);
    const MapArea area = level.map ? *level.map : areaAround(project, name);
    int reduction = 1;
    while (reduction < mostReduction &&
           std::max(area.size.x, area.size.y) / reduction > longestSide)
        reduction *= 2;
    const auto side = [&](double pixels) {
        return static_cast<int>(std::clamp(std::ceil(pixels / reduction), 1.0, 4 * longestSide));
    };
    Canvas canvas(side(area.size.x), side(area.size.y));
    project.settings.hudLevel.clear();
    Game(project, name)
        .draw(canvas, {.centre = worldBoundsOf(area, project.settings.pixelsPerUnit).centre(),
                       .reduction = reduction});
    return imageOver(canvas).copy();
}

bool looksAlike(const Shared<Level>& drawn, const Shared<Level>& now) {
    if (drawn.get() == now.get())
        return true;
    Level moved = *drawn;
    moved.world = now->world;
    return moved == *now;
}

} // namespace

void LevelPictures::follow(const Project& project) {
    const bool hasNewArt = project.sprites != m_project.sprites ||
                           project.tilesets != m_project.tilesets ||
                           project.palettes != m_project.palettes;
    m_project = project;
    std::erase_if(m_pictures,
                  [&](const auto& entry) { return !project.levels.contains(entry.first); });
    for (const auto& [name, level] : project.levels) {
        const auto [entry, isNew] = m_pictures.try_emplace(name, Picture{level, {}});
        Picture& picture = entry->second;
        picture.isStale =
            picture.isStale || isNew || hasNewArt || !looksAlike(picture.level, level);
        picture.level = level;
    }
    if (!m_jobs.isBusy())
        drawSome();
}

void LevelPictures::drawSome() {
    constexpr std::size_t batch = 16;
    std::vector<std::string> names;
    for (auto& [name, picture] : m_pictures)
        if (names.size() < batch && std::exchange(picture.isStale, false))
            names.push_back(name);
    if (names.empty())
        return;
    m_jobs.run(
        [project = m_project, names](const JobProgress& progress) {
            std::map<std::string, QImage> images;
            for (const std::string& name : names) {
                progress.report(0, 1);
                images[name] = pictureOfLevel(project, name);
            }
            return images;
        },
        [this](const std::map<std::string, QImage>& images) {
            for (const auto& [name, image] : images)
                if (const auto found = m_pictures.find(name); found != m_pictures.end())
                    found->second.image = image;
            drawSome();
            emit changed();
        });
}

QImage LevelPictures::of(const std::string& level) const {
    const auto found = m_pictures.find(level);
    return found == m_pictures.end() ? QImage() : found->second.image;
}

} // namespace dabble
