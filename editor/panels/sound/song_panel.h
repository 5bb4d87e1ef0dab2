#pragma once

#include "core/model/schema/schema.h"
#include "editor/panels/sound/song_monitor.h"

#include <QWidget>

class QLabel;
class QMenu;
class QScrollArea;
class QStackedLayout;
class QToolButton;

namespace dabble {

class ChannelStrips;
class ChoiceBox;
class NumberField;
class OrderStrip;
class PatternView;

/// Arranges and mixes a song while it plays. Notes are edited in an external tracker, not here.
class SongPanel : public QWidget {
    Q_OBJECT

public:
    SongPanel(Document& document, Playback& playback);

    /// The panel is idle while it is behind another tab.
    void setInSight(bool inSight);

signals:
    void instrumentChosen(const std::string& song, std::size_t instrument);
    void exportWanted(const AssetId& asset);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    // song_panel_tools.cpp
    QLayout* makeToolRow();
    void addStepTools(QLayout& row);
    NumberField* makeField(const Property& property, const QString& name, const QString& prefix,
                           const std::function<void(Song&, double)>& store);
    QAction* makeAction(const QString& icon, const QString& text, const std::function<void()>& run);
    void fillChanceMenu(QMenu& menu);
    void fillMoreMenu(QMenu& menu);

    // song_panel.cpp
    void connectViews();
    /// Null if no song is open.
    const Song* song() const { return findAsset(m_document.project().songs, m_name); }
    void change(Draft& draft, const std::function<void(Song&)>& edit) const;
    void edit(const QString& text, const std::function<void(Song&)>& edit);
    void editStep(const QString& text, const std::function<void(OrderStep&)>& edit);
    void chooseStep(std::size_t step);
    void play(std::size_t step);
    void refresh();
    void showPattern(std::size_t pattern);
    void followPlayhead();
    /// Says where the notes are edited: faintly, or in answer to an attempt to edit one here.
    void showNotesHint(bool isAnswer);

    Document& m_document;
    Playback& m_playback;
    SongMonitor m_monitor;
    bool m_inSight = false;
    std::string m_name;
    std::size_t m_step = 0;
    std::size_t m_pattern = 0;

    QStackedLayout* m_pages;
    ChoiceBox* m_songs;
    ChoiceBox* m_stepPattern;
    NumberField* m_tempo = nullptr;
    NumberField* m_seed = nullptr;
    NumberField* m_stepTempo = nullptr;
    QAction* m_play = nullptr;
    QAction* m_follow = nullptr;
    QAction* m_loop = nullptr;
    QAction* m_remove = nullptr;
    QAction* m_split = nullptr;
    QScrollArea* m_orderScroll = nullptr;
    OrderStrip* m_order;
    ChannelStrips* m_strips;
    PatternView* m_view;
    QLabel* m_notesHint;
};

} // namespace dabble
