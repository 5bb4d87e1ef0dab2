#include "editor/panels/sound/song_panel.h"

#include "editor/document/edits/sound/song_edits.h"
#include "editor/document/text.h"
#include "editor/panels/sound/channel_strips.h"
#include "editor/panels/sound/order_strip.h"
#include "editor/panels/sound/pattern_view.h"
#include "editor/preview/playback.h"
#include "editor/widgets/choice_box.h"
#include "editor/widgets/number_field.h"
#include "editor/widgets/style.h"

#include <QAction>
#include <QBoxLayout>
#include <QFileInfo>
#include <QLabel>
#include <QScrollArea>
#include <QStackedLayout>

namespace dabble {
namespace {

QScrollArea* plainScroll(QWidget* content) {
    auto* scroll = new QScrollArea;
    scroll->setWidget(content);
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setMinimumHeight(1);
    return scroll;
}

} // namespace

SongPanel::SongPanel(Document& document, Playback& playback)
    : m_document(document), m_playback(playback), m_monitor(document, playback),
      m_pages(new QStackedLayout(this)), m_songs(new ChoiceBox), m_stepPattern(new ChoiceBox),
      m_order(new OrderStrip),
      m_strips(new ChannelStrips(document,
                                 [this](Draft& draft, const auto& edit) { change(draft, edit); })),
      m_view(new PatternView), m_notesHint(plainLabel()) {
    m_notesHint->setObjectName("song notes hint");
    m_notesHint->setWordWrap(true);
    m_orderScroll = plainScroll(m_order);
    m_orderScroll->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_orderScroll->setFixedHeight(m_order->height() + 9);
    auto* lanes = new QWidget;
    auto* across = new QHBoxLayout(lanes);
    across->setContentsMargins({});
    across->setSpacing(0);
    across->addWidget(m_strips);
    across->addWidget(m_view, 1);
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(6, 2, 4, 2);
    layout->setSpacing(2);
    layout->addLayout(makeToolRow());
    layout->addWidget(m_orderScroll);
    layout->addWidget(plainScroll(lanes), 1);
    layout->addWidget(m_notesHint);
    m_pages->addWidget(
        hintLabel(tr("Songs are arranged and mixed here, and their notes are written in a ZzFXM "
                     "tracker. Drop the .js file that the tracker saves on the window. It is "
                     "reloaded whenever you save it again.")));
    m_pages->addWidget(page);
    setFocusPolicy(Qt::ClickFocus);
    setAccessibleName(tr("Song"));

    connectViews();
    connect(&document, &Document::projectChanged, this, &SongPanel::refresh);
    connect(&document, &Document::selectionChanged, this, &SongPanel::refresh);
    connect(&document, &Document::replaced, this, [this] { m_name.clear(); });
}

void SongPanel::connectViews() {
    connect(&m_monitor, &SongMonitor::moved, this, &SongPanel::followPlayhead);
    connect(m_order, &OrderStrip::chosen, this, &SongPanel::chooseStep);
    connect(m_order, &OrderStrip::activated, this, &SongPanel::play);
    connect(m_order, &OrderStrip::dropped, this, [this](std::size_t from, std::size_t to) {
        edit(tr("Move Step"), [=](Song& song) { moveOrderStep(song, from, to); });
        chooseStep(to);
    });
    connect(m_view, &PatternView::cursorMoved, this, [this] {
        m_follow->setChecked(false);
        m_split->setEnabled(m_view->cursorRow() > 0);
        showNotesHint(false);
    });
    connect(m_view, &PatternView::noteEntryTried, this, [this] { showNotesHint(true); });
    connect(m_strips, &ChannelStrips::instrumentChosen, this,
            [this](std::size_t instrument) { emit instrumentChosen(m_name, instrument); });
}

void SongPanel::setInSight(bool inSight) {
    m_inSight = inSight;
    refresh();
}

void SongPanel::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space && song())
        m_play->trigger();
    else
        QWidget::keyPressEvent(event);
}

void SongPanel::change(Draft& draft, const std::function<void(Song&)>& edit) const {
    if (const auto found = draft.project.songs.find(m_name); found != draft.project.songs.end())
        edit(found->second.edit());
}

void SongPanel::edit(const QString& text, const std::function<void(Song&)>& edit) {
    m_document.edit(text, [&](Draft& draft) { change(draft, edit); });
}

void SongPanel::editStep(const QString& text, const std::function<void(OrderStep&)>& edit) {
    this->edit(text, [&](Song& song) {
        if (m_step < song.order.size())
            edit(song.order[m_step]);
    });
    chooseStep(m_step);
}

void SongPanel::chooseStep(std::size_t step) {
    if (!song())
        return;
    m_step = std::min(step, song()->order.size() - 1);
    m_pattern = static_cast<std::size_t>(song()->order[m_step].pattern);
    m_follow->setChecked(false);
    refresh();
    m_orderScroll->ensureVisible(m_order->rectOf(m_step).center().x(), 0, 60, 0);
}

void SongPanel::play(std::size_t step) {
    m_follow->setChecked(true);
    m_monitor.playFrom(step);
}

void SongPanel::refresh() {
    const Project& project = m_document.project();
    const std::string before = m_name;
    if (const auto& selected = m_document.selection().asset;
        selected && selected->kind == Refers::Song)
        m_name = selected->name;
    if (!song())
        m_name = m_playback.game().state().levelState.beat.song.name;
    if (!song())
        m_name = project.songs.empty() ? "" : project.songs.begin()->first;
    if (m_name != before) {
        m_step = 0;
        m_pattern = song() ? static_cast<std::size_t>(song()->order.front().pattern) : 0;
        m_follow->setChecked(true);
    }
    m_pages->setCurrentIndex(song() ? 1 : 0);
    m_monitor.watch(m_inSight ? m_name : "");
    m_step = song() ? std::min(m_step, song()->order.size() - 1) : 0;
    if (!song() || !m_inSight)
        return;

    const Song& shown = *song();
    QStringList names;
    for (const auto& entry : project.songs)
        names += qt(entry.first);
    m_songs->setItems(names, names.indexOf(qt(m_name)));
    names.clear();
    for (const Pattern& pattern : shown.patterns)
        names += qt(patternName(pattern));
    m_stepPattern->setItems(names, shown.order[m_step].pattern);
    m_tempo->setValue(shown.tempo);
    m_seed->setValue(shown.seed);
    m_stepTempo->setValue(shown.tempoAt(m_step));
    m_loop->setChecked(std::cmp_equal(shown.loopStep, m_step));
    m_remove->setEnabled(shown.order.size() > 1);
    showNotesHint(false);
    m_order->showSong(project.songs.at(m_name), m_step);
    showPattern(std::min(m_pattern, shown.patterns.size() - 1));
}

void SongPanel::showPattern(std::size_t pattern) {
    m_pattern = pattern;
    m_view->showPattern(m_document.project().songs.at(m_name), pattern);
    m_strips->showSong(*song(), pattern);
    m_split->setEnabled(m_view->cursorRow() > 0);
}

void SongPanel::showNotesHint(bool isAnswer) {
    if (!song())
        return;
    const auto& source = song()->source;
    const QString what =
        isAnswer ? tr("Notes cannot be entered here.") : tr("Arrange and mix the song here.");
    const QString where = source ? tr("To change notes, edit %1 in a ZzFXM tracker.")
                                       .arg(QFileInfo(qt(source->file)).fileName())
                                 : tr("To change notes, export the song, edit it in a ZzFXM "
                                      "tracker, and import it again.");
    m_notesHint->setText(what + " " + where);
    m_notesHint->setAutoFillBackground(isAnswer);
    m_notesHint->setBackgroundRole(isAnswer ? QPalette::Highlight : QPalette::Window);
    m_notesHint->setForegroundRole(isAnswer ? QPalette::HighlightedText
                                            : QPalette::PlaceholderText);
}

void SongPanel::followPlayhead() {
    m_play->setChecked(m_monitor.isPreviewing());
    m_strips->showLevels(m_monitor.levels());
    const auto& tune = m_monitor.tune();
    if (!song() || !tune || tune->place.isOver || tune->songCursor.song.get() != song()) {
        m_order->showPlayhead({}, 0, 0);
        m_view->showPlayhead({});
        return;
    }
    const SongPosition& place = tune->place;
    const std::size_t pattern = tune->songCursor.choiceAt(place);
    const double row = place.row + static_cast<double>(place.frame) / place.length;
    if (m_follow->isChecked() && pattern != m_view->pattern())
        showPattern(pattern);
    if (m_follow->isChecked() && !m_orderScroll->underMouse())
        m_orderScroll->ensureVisible(m_order->rectOf(place.step).center().x(), 0, 90, 0);
    m_order->showPlayhead(place.step, pattern, row / song()->patterns[pattern].rows());
    m_view->showPlayhead(pattern == m_pattern ? std::optional(row) : std::nullopt);
}

} // namespace dabble
