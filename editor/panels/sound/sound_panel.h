#pragma once

#include "editor/document/document.h"
#include "editor/jobs/clock.h"

#include <QWidget>

class QLabel;
class QMenu;
class QToolButton;

namespace dabble {

class ChoiceBox;
class Playback;
class SoundForm;
class SoundPlots;

/// Edits a sound or a song's instrument. The panel keeps showing the last chosen sound, so that the
/// sound can be tuned while the game is played.
class SoundPanel : public QWidget {
    Q_OBJECT

public:
    SoundPanel(Document& document, Playback& playback);

    void showInstrument(const std::string& song, std::size_t instrument);
    /// The panel draws and plays nothing while it is behind another tab.
    void setInSight(bool inSight);

signals:
    void reported(const QString& news);
    void exportWanted(const AssetId& asset);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLayout* makeChoiceRow();
    QLayout* makeToolRow();
    QMenu* makePresetMenu(bool asNew);
    void connectPlots();

    /// The sound being edited. Null if `project` does not have it.
    const Sound* soundIn(const Project& project) const;
    void change(Draft& draft, const std::string& path,
                const std::function<void(Sound&)>& edit) const;
    /// Copies the parameters of `from` into the open sound. Adds a sound called `name` instead if
    /// `asNew` is set, no sound is open, or the open sound is a recording.
    void takeParameters(const QString& text, const Sound& from, const std::string& name,
                        bool asNew);
    void paste();
    void copy();
    void listen();
    void followSelection();
    void refresh();

    Document& m_document;
    Playback& m_playback;
    AssetId m_asset{Refers::Sound, {}};
    std::size_t m_instrument = 0; ///< Used only if `m_asset` is a song.
    std::optional<Shared<Sound>> m_shown;
    std::optional<Gesture> m_drag;
    Timer m_auditionTimer;
    bool m_inSight = false;

    ChoiceBox* m_choice;
    QToolButton* m_auditions;
    QToolButton* m_warning;
    QLabel* m_hint;
    QWidget* m_body;
    SoundPlots* m_plots;
    SoundForm* m_form;
    QList<QWidget*> m_needSound;
    QList<QWidget*> m_needSynthesiser;
};

} // namespace dabble
