#pragma once

#include "core/game/game.h"
#include "editor/document/document.h"
#include "editor/jobs/clock.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QListWidget;
class QToolButton;

namespace dabble {

class Playback;

/// The effect presets, each running in its thumbnail while the panel is visible. The thumbnails
/// pause with the game, unless the pointer is over the panel.
class PresetGallery : public QWidget {
    Q_OBJECT

public:
    PresetGallery(Document& document, Playback& playback);

signals:
    /// Emitted on a double click or Enter.
    void chosen(const dabble::AssetId& prefab);

protected:
    bool event(QEvent* event) override;

private:
    void advance();
    void listPresets();
    void updateButtons();
    void askToSave();
    void share(bool isShared);
    /// Shows why `change` to the shared presets failed, if it did.
    void changeShared(const std::function<void()>& change);
    void showCategory();

    Document& m_document;
    Playback& m_playback;
    QListWidget* m_list;
    QComboBox* m_category;
    QLabel* m_hint;
    QToolButton* m_share;
    QToolButton* m_apply;
    QToolButton* m_save;
    Timer m_timer;
    bool m_stale = true;
    /// For each row: the game that runs the preset, and the point that the thumbnail centres on.
    std::vector<std::pair<std::unique_ptr<Game>, Vec2>> m_previews;
};

} // namespace dabble
