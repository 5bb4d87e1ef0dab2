#pragma once

#include "core/game/game.h"
#include "editor/document/document.h"
#include "editor/jobs/clock.h"

#include <QWidget>

class QListWidget;
class QToolButton;

namespace dabble {

class Playback;

/// The effect presets, each running in its thumbnail while the panel is in sight. They pause with
/// the game, unless the pointer is over them.
class PresetGallery : public QWidget {
    Q_OBJECT

public:
    PresetGallery(Document& document, Playback& playback);

signals:
    /// By a double click or Enter.
    void chosen(const dabble::AssetId& prefab);

protected:
    bool event(QEvent* event) override;

private:
    void advance();
    void listPresets();
    void updateButtons();
    void askToSave();

    Document& m_document;
    Playback& m_playback;
    QListWidget* m_list;
    QToolButton* m_apply;
    QToolButton* m_save;
    Timer m_timer;
    bool m_stale = true;
    /// By row: its game, and where its thumbnail looks.
    std::vector<std::pair<std::unique_ptr<Game>, Vec2>> m_previews;
};

} // namespace dabble
