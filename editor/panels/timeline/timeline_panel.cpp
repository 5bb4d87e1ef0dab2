#include "editor/panels/timeline/timeline_panel.h"

#include "editor/document/edits/art/key_recording.h"
#include "editor/document/edits/asset_edits.h"
#include "editor/document/text.h"
#include "editor/panels/timeline/add_menus.h"
#include "editor/panels/timeline/curve_editor.h"
#include "editor/panels/timeline/mark_form.h"
#include "editor/panels/timeline/timeline_strip.h"
#include "editor/preview/playback.h"
#include "editor/widgets/choice_box.h"
#include "editor/widgets/style.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QInputDialog>
#include <QMenu>
#include <QSplitter>
#include <QToolButton>

namespace dabble {

TimelinePanel::TimelinePanel(Document& document, Playback& playback)
    : m_document(document), m_playback(playback),
      m_session(new TimelineSession(document, playback, this)),
      m_strip(new TimelineStrip(*m_session)), m_sequences(new ChoiceBox) {
    auto* controls = new QHBoxLayout;
    controls->setContentsMargins(6, 3, 6, 3);
    controls->setSpacing(3);
    addSequenceControls(*controls);
    controls->addSpacing(12);
    addPlayControls(*controls);
    controls->addSpacing(12);
    addMenuButton(*controls);
    controls->addStretch();

    auto* curves = new CurveEditor(*m_session);
    auto* views = new QSplitter;
    views->addWidget(m_strip);
    views->addWidget(curves);
    views->setChildrenCollapsible(false);
    curves->hide();
    QToolButton* snap =
        addSwitch(*controls, "snap", tr("Snap to the ruler and to frames. Ctrl swaps this."));
    snap->setChecked(m_session->snaps);
    connect(snap, &QToolButton::toggled, this, [this](bool on) { m_session->snaps = on; });
    connect(addSwitch(*controls, "onion",
                      tr("Onion skin: while scrubbing, show the poses before and after")),
            &QToolButton::toggled, &playback, &Playback::setOnionSkin);
    connect(addSwitch(*controls, "curve", tr("Show the marked track's curves")),
            &QToolButton::toggled, this, [=](bool on) {
                curves->setVisible(on);
                views->setSizes({views->width() / 2, views->width() / 2});
            });
    QToolButton* fit =
        iconButton("zoom_fit", tr("Fit the whole sequence. Ctrl and the wheel zoom."));
    controls->addWidget(fit);
    connect(fit, &QToolButton::clicked, this, [this] { m_strip->zoomBy(0); });

    auto* body = new QHBoxLayout;
    body->addWidget(views, 1);
    body->addWidget(new MarkForm(*m_session));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(controls);
    layout->addLayout(body, 1);

    addKeys();
    connect(m_session, &TimelineSession::changed, this, &TimelinePanel::refresh);
    connect(&playback, &Playback::frameChanged, this, &TimelinePanel::showPlaying);
    refresh();
}

QToolButton* TimelinePanel::addSwitch(QHBoxLayout& row, const QString& icon, const QString& tip) {
    QToolButton* button = iconButton(icon, tip);
    button->setObjectName("timeline " + icon);
    button->setCheckable(true);
    row.addWidget(button);
    m_needSequence += button;
    return button;
}

void TimelinePanel::addSequenceControls(QHBoxLayout& row) {
    QToolButton* add = iconButton("add", tr("New sequence or cutscene"));
    QToolButton* rename = iconButton("rename", tr("Rename the sequence"));
    QToolButton* remove = iconButton("delete", tr("Delete the sequence"));
    m_sequences->setObjectName("sequences");
    m_sequences->setAccessibleName(tr("Sequence"));
    m_sequences->setPlaceholderText(tr("No sequence"));
    m_sequences->setMinimumContentsLength(12);
    for (QWidget* widget : QList<QWidget*>{m_sequences, add, rename, remove})
        row.addWidget(widget);
    m_needSequence += {rename, remove};

    add->setPopupMode(QToolButton::InstantPopup);
    add->setMenu(new QMenu(add));
    const auto create = [this](const std::string& sprite) {
        SequenceId id;
        m_document.edit(tr("New Sequence"), [&](Draft& draft) { id = addSequence(draft, sprite); });
        m_session->open(id);
    };
    QAction* ofSprite = add->menu()->addAction(iconNamed("sprite"), tr("Sequence of the Sprite"),
                                               [=, this] { create(m_session->sprite()); });
    ofSprite->setObjectName("new sequence");
    add->menu()
        ->addAction(iconNamed("level"), tr("Cutscene of the Level"), [=] { create({}); })
        ->setObjectName("new cutscene");
    connect(m_session, &TimelineSession::changed, this,
            [=, this] { ofSprite->setEnabled(!m_session->sprite().empty()); });

    connect(m_sequences, &QComboBox::activated, this,
            [this](int index) { m_session->open(m_listed[static_cast<std::size_t>(index)]); });
    connect(rename, &QToolButton::clicked, this, &TimelinePanel::askForName);
    connect(remove, &QToolButton::clicked, this, [this] {
        m_playback.endRehearsal();
        m_document.edit(tr("Delete Sequence"),
                        [&](Draft& draft) { renameSequence(draft, m_session->id(), {}); });
    });
}

void TimelinePanel::addPlayControls(QHBoxLayout& row) {
    m_play = addSwitch(row, "play", tr("Play this sequence in the game (Enter)"));
    m_stop = iconButton("stop", tr("Back to the game (Esc)"));
    m_stop->setObjectName("timeline stop");
    row.addWidget(m_stop);
    m_record =
        addSwitch(row, "record",
                  tr("Record: moving, turning or tuning an entity sets a key at the playhead"));
    connect(m_play, &QToolButton::clicked, m_session, &TimelineSession::togglePlaying);
    connect(m_stop, &QToolButton::clicked, &m_playback, &Playback::endRehearsal);
    connect(m_record, &QToolButton::toggled, this, [this](bool on) {
        if (on)
            m_session->scrubTo(m_session->cursor());
        followPlayhead();
    });
    connect(m_session, &TimelineSession::changed, this, &TimelinePanel::followPlayhead);
    connect(m_session, &TimelineSession::playheadMoved, this, &TimelinePanel::followPlayhead);
}

void TimelinePanel::followPlayhead() {
    const std::optional<KeyRecording>& now = m_document.keyRecording();
    if (!m_record->isChecked()) {
        if (now)
            m_document.setKeyRecording({});
        return;
    }
    const SequenceId id = m_session->id();
    const double seconds =
        m_playback.isRehearsalRunning() ? m_session->playhead().value_or(0) : m_session->cursor();
    if (now && now->sequence == id && now->seconds == seconds)
        return;
    m_document.setKeyRecording(KeyRecording{
        id, seconds, [=, this](const Draft& before, Draft& after) {
            return keyEditedEntities(before, after, id, seconds, m_playback.game().cast(),
                                     m_playback.game().state());
        }});
}

void TimelinePanel::addMenuButton(QHBoxLayout& row) {
    for (const auto& [text, fill] : {std::pair(tr("Frame"), &fillFrameMenu),
                                     {tr("Track"), fillTrackMenu},
                                     {tr("Event"), fillEventMenu}}) {
        QToolButton* button = iconButton("add", text);
        button->setText(text);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setPopupMode(QToolButton::InstantPopup);
        button->setMenu(new QMenu(button));
        connect(button->menu(), &QMenu::aboutToShow, this,
                [this, button, filling = fill] { filling(*button->menu(), *m_session); });
        connect(m_session, &TimelineSession::changed, button,
                [this, button, ofFrames = fill == fillFrameMenu] {
                    button->setEnabled(m_session->sequence() &&
                                       !(ofFrames && m_session->id().sprite.empty()));
                });
        row.addWidget(button);
    }
}

void TimelinePanel::addKeys() {
    const auto add = [this](const QString& text, const QKeySequence& key,
                            const std::function<void()>& run) {
        addAction(text, key, this, [=, this] {
            if (m_session->sequence())
                run();
        })->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    };
    const auto copy = [this] {
        if (!m_session->marks().empty())
            QGuiApplication::clipboard()->setText(
                qt(clipText(clipOf(*m_session->sequence(), m_session->marks()))));
    };
    const auto remove = [this] {
        m_session->edit(tr("Delete"), [this](Sequence& sequence) {
            removeMarks(sequence, m_session->marks());
            return Marks();
        });
    };
    add(tr("Cut"), QKeySequence::Cut, [=] {
        copy();
        remove();
    });
    add(tr("Copy"), QKeySequence::Copy, copy);
    add(tr("Paste"), QKeySequence::Paste, [this] { paste(); });
    add(tr("Delete"), QKeySequence::Delete, remove);
    add(tr("Select All"), QKeySequence::SelectAll, [this] {
        Marks marks;
        for (int row = Mark::steps; row < std::ssize(m_session->sequence()->tracks); ++row)
            for (std::size_t i = 0; i < marksInRow(*m_session->sequence(), row); ++i)
                marks.insert({row, i});
        m_session->setMarks(std::move(marks));
    });
    m_strip->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_strip, &QWidget::customContextMenuRequested, this,
            [this](QPoint at) { QMenu::exec(actions(), m_strip->mapToGlobal(at), nullptr, this); });
}

void TimelinePanel::paste() {
    Sequence clip = clipIn(QGuiApplication::clipboard()->text().toStdString());
    const Sprite* sprite = findAsset(m_document.project().sprites, m_session->id().sprite);
    std::erase_if(clip.steps, [sprite](const Step& step) {
        return !sprite || step.frame >= std::ssize(sprite->frames);
    });
    m_session->edit(tr("Paste"), [&](Sequence& sequence) {
        std::size_t place = sequence.steps.size();
        for (const Mark mark : m_session->marks())
            place = mark.row == Mark::steps ? mark.index + 1 : place;
        return pasteMarks(sequence, clip, place, m_session->cursor());
    });
}

void TimelinePanel::refresh() {
    const Project& project = m_document.project();
    const SequenceId& open = m_session->id();
    QStringList names;
    m_listed.clear();
    for (const std::string& sprite : std::set{m_session->sprite(), std::string()}) {
        for (SequenceId id{sprite, 0};
             const Sequence* sequence = findSequence(project, m_document.selection().level, id);
             ++id.index) {
            names += sprite.empty() ? tr("Level: %1").arg(qt(sequence->name)) : qt(sequence->name);
            m_listed.push_back(id);
        }
    }
    const auto current = std::find(m_listed.begin(), m_listed.end(), open);
    m_sequences->setItems(names, current == m_listed.end() ? -1 : current - m_listed.begin());
    m_sequences->setEnabled(!names.isEmpty());
    setWindowTitle(open.sprite.empty() ? tr("Timeline") : tr("Timeline: %1").arg(qt(open.sprite)));
    for (QWidget* widget : std::as_const(m_needSequence))
        widget->setEnabled(m_session->sequence() != nullptr);
    showPlaying();
}

void TimelinePanel::showPlaying() {
    const bool rehearsing = m_playback.rehearsedTicks().has_value();
    m_play->setChecked(m_playback.isRehearsalRunning());
    m_stop->setEnabled(rehearsing);
    if (!rehearsing)
        m_record->setChecked(false);
}

void TimelinePanel::askForName() {
    const QString name = QInputDialog::getText(this, tr("Rename Sequence"), tr("Name:"),
                                               QLineEdit::Normal, qt(m_session->sequence()->name))
                             .trimmed();
    if (!name.isEmpty() && m_session->sequence())
        m_document.edit(tr("Rename Sequence"), [&](Draft& draft) {
            renameSequence(draft, m_session->id(), name.toStdString());
        });
}

} // namespace dabble
