#include "editor/window/welcome/live_pictures.h"

#include "core/game/game.h"
#include "editor/document/storage/project_folder.h"
#include "editor/preview/canvas_image.h"

#include <QMap>

namespace dabble {

namespace {

constexpr int ticksPerPicture = 4;
/// Thumbnails start after this delay, so that the main game appears first.
constexpr int firstDelayMilliseconds = 120;

QImage pictureFilling(QSize size, Game& game) {
    const QImage frame = imageOver(game.draw());
    const Qt::TransformationMode mode =
        frame.width() > size.width() ? Qt::SmoothTransformation : Qt::FastTransformation;
    QRect part({}, size.scaled(frame.size(), Qt::KeepAspectRatio).expandedTo({1, 1}));
    part.moveCenter(frame.rect().center());
    return frame.copy(part).scaled(size, Qt::IgnoreAspectRatio, mode);
}

} // namespace

struct LivePictures::ThumbnailGames {
    QStringList folders;
    QSize size;
    std::vector<std::unique_ptr<Game>> games{}; ///< One per folder tried; null if loading failed.

    bool isLoaded() const { return std::ssize(games) == folders.size(); }

    void loadNext() {
        const QString& folder = folders[std::ssize(games)];
        std::unique_ptr<Game>& game = games.emplace_back();
        try {
            game = std::make_unique<Game>(loadProject(folder));
            game->history().setBudget(0);
            game->setThreadCount(1);
        } catch (const Error&) {
            // The error is reported if the user opens the project.
            game.reset();
        }
    }

    QMap<qsizetype, QImage> advance(bool moving) {
        QMap<qsizetype, QImage> pictures;
        if (!isLoaded()) {
            loadNext();
            pictures[std::ssize(games) - 1] = {};
        }
        for (qsizetype i = 0; i < std::ssize(games); ++i) {
            Game* game = games[static_cast<std::size_t>(i)].get();
            if (!game || (!moving && !pictures.contains(i)))
                continue;
            game->seek(game->tick() + ticksPerPicture);
            pictures[i] = pictureFilling(size, *game);
        }
        return pictures;
    }
};

LivePictures::LivePictures() {
    m_timer.setSingleShot(true);
    connect(&m_timer, &Timer::timeout, this, &LivePictures::advance);
}

void LivePictures::show(const QStringList& folders, QSize size) {
    m_jobs.cancel();
    m_thumbnailGames = folders.isEmpty()
                           ? nullptr
                           : std::make_shared<ThumbnailGames>(ThumbnailGames{folders, size});
    m_isDrawing = false;
    m_timer.start(firstDelayMilliseconds);
}

void LivePictures::setPaused(bool paused) {
    m_paused = paused;
    if (!m_timer.isActive())
        m_timer.start(0);
}

void LivePictures::advance() {
    if (!m_thumbnailGames || m_isDrawing || (m_paused && m_thumbnailGames->isLoaded()))
        return;
    m_isDrawing = true;
    // Load the remaining projects before animating the loaded ones.
    const bool moving = m_thumbnailGames->isLoaded();
    m_timer.start(moving ? 1000 * ticksPerPicture / ticksPerSecond : 0);
    m_jobs.run(
        [reel = m_thumbnailGames, moving](const CancelToken&) { return reel->advance(moving); },
        [this](const QMap<qsizetype, QImage>& pictures) {
            m_isDrawing = false;
            if (!m_timer.isActive())
                m_timer.start(0);
            for (const auto& [index, picture] : pictures.asKeyValueRange())
                emit drawn(index, picture);
        });
}

} // namespace dabble
