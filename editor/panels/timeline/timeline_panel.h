#pragma once

#include "editor/panels/timeline/timeline_session.h"

#include <QWidget>

class QHBoxLayout;
class QToolButton;

namespace dabble {

class ChoiceBox;
class TimelineStrip;

/// Edits sprites' sequences and the level's cutscenes: a toolbar above a dope sheet, a curve editor
/// and a property form.
class TimelinePanel : public QWidget {
    Q_OBJECT

public:
    TimelinePanel(Document& document, Playback& playback);

    QSize sizeHint() const override { return {640, 170}; }
    TimelineSession& session() { return *m_session; }
    void togglePreview() { m_session->togglePlaying(); }

private:
    void addSequenceControls(QHBoxLayout& row);
    void addPlayControls(QHBoxLayout& row);
    void addMenuButton(QHBoxLayout& row);
    QToolButton* addSwitch(QHBoxLayout& row, const QString& icon, const QString& tip);
    void addKeys();
    void refresh();
    void showPlaying();
    /// Tells the document where keys go while Record is on.
    void followPlayhead();
    void askForName();
    void paste();

    Document& m_document;
    Playback& m_playback;
    TimelineSession* m_session;
    TimelineStrip* m_strip;
    ChoiceBox* m_sequences;
    std::vector<SequenceId> m_listed;
    QToolButton* m_play = nullptr;
    QToolButton* m_stop = nullptr;
    QToolButton* m_record = nullptr;
    QList<QWidget*> m_needSequence;
};

} // namespace dabble
