#include "editor/panels/timeline/timeline_session.h"

#include "editor/document/edits/step_following.h"
#include "editor/document/subject.h"
#include "editor/document/text.h"
#include "editor/document/track_targets.h"
#include "editor/preview/playback.h"

namespace dabble {

TimelineSession::TimelineSession(Document& document, Playback& playback, QObject* parent)
    : QObject(parent), m_document(document), m_playback(playback) {
    connect(&document, &Document::replaced, this, [this] { m_level.clear(); });
    connect(&document, &Document::projectChanged, this, &TimelineSession::followProject);
    connect(&document, &Document::selectionChanged, this, &TimelineSession::followSelection);
    connect(&playback, &Playback::frameChanged, this, &TimelineSession::followGame);
}

const Sequence* TimelineSession::sequence() const {
    return findSequence(m_document.project(), m_document.selection().level, m_id);
}

void TimelineSession::open(SequenceId id) {
    if (id != m_id) {
        m_id = std::move(id);
        m_marks.clear();
        m_row = 0;
        m_cursor = 0;
        m_playback.endRehearsal();
    }
    followGame();
    emit changed();
}

View TimelineSession::propertyOf(const Track& track) const {
    return keyedProperty(m_document.project(), m_document.selection(), m_id, track);
}

QString TimelineSession::titleOf(const Track& track) const {
    const auto [parent, last] = splitPath(track.property);
    const View leaf = propertyOf(track);
    QString name = leaf ? schemaText(leaf.property->label) : qt(track.property);
    if (leaf && leaf.property->key != last)
        name += " " + qt(last);
    const std::string owner = track.palette + track.layer + track.target;
    return owner.empty() ? name : qt(owner) + " · " + name;
}

void TimelineSession::setMarks(Marks marks) {
    m_marks = std::move(marks);
    if (!m_marks.empty() && m_marks.rbegin()->row >= 0)
        m_row = m_marks.rbegin()->row;
    if (const Sequence* open = sequence();
        open && !m_marks.empty() && m_marks.rbegin()->row == Mark::steps)
        m_cursor = open->startOf(std::min(m_marks.begin()->index, open->steps.size()));
    emit changed();
}

const Track* TimelineSession::currentTrack() const {
    const Sequence* open = sequence();
    return open && m_row < std::ssize(open->tracks) ? &open->tracks[static_cast<std::size_t>(m_row)]
                                                    : nullptr;
}

void TimelineSession::edit(const QString& text, const SequenceChange& change) {
    Gesture gesture(m_document, text);
    update(gesture, change);
    gesture.commit();
}

void TimelineSession::update(Gesture& gesture, const SequenceChange& change) {
    std::optional<Marks> marks;
    if (sequence())
        gesture.update([&](Draft& draft) {
            Sequence& open = editSequence(draft, m_id);
            const Sequence before = open;
            marks = change(open);
            followSteps(before, open);
        });
    if (marks)
        setMarks(std::move(*marks));
}

void TimelineSession::addKey(const Track& track, double seconds) {
    const Key key = neutralKey(track, propertyOf(track), seconds);
    edit(tr("Add Key"), [&](Sequence& open) { return putKey(open, track, key); });
}

void TimelineSession::scrubTo(double seconds) {
    const Sequence* open = sequence();
    if (!open)
        return;
    m_cursor = std::clamp(seconds, 0.0, open->duration());
    // Seek to the first tick at or after the time. A loop stops one tick short of its end, which
    // would wrap to its start.
    const auto tickAt = [&](double time) {
        return std::llround(std::ceil(time * ticksPerSecond / open->speed - 1e-4));
    };
    const auto last = tickAt(open->duration()) - (open->mode == PlayMode::Loop ? 1 : 0);
    m_playback.rehearse(m_id, std::max(0LL, std::min(tickAt(m_cursor), last)), false);
    followGame();
}

void TimelineSession::togglePlaying() {
    if (m_playback.isRehearsalRunning())
        m_playback.endRehearsal();
    else if (sequence())
        m_playback.rehearse(
            m_id, m_cursor < sequence()->duration() ? m_playback.rehearsedTicks().value_or(0) : 0,
            true);
}

std::optional<std::size_t> TimelineSession::followedEntity() const {
    const Cast& cast = m_playback.game().cast();
    const std::vector<std::string>& ids = m_document.selection().entities;
    std::optional<std::size_t> index = ids.empty() ? std::nullopt : cast.indexOf(ids.front());
    if (ids.empty() && !cast.players.empty())
        index = cast.players.front();
    while (index &&
           !(cast.authoredSprite(*index) && cast.authored(*index).sprite->name == m_sprite))
        index = cast.hierarchy().parentOf(*index);
    return index;
}

void TimelineSession::followSelection() {
    const Project& project = m_document.project();
    const Selection& selection = m_document.selection();
    if (m_level != selection.level)
        followProject();
    const std::string sprite = selectedSprite(project, selection);
    // While a cutscene is open or a preview is on, selecting an entity picks it for a track and
    // keeps the open sequence. Selecting a part with no sequences keeps the current sprite too.
    const bool picking =
        !selection.asset && (m_playback.rehearsedTicks() || (m_id.sprite.empty() && sequence()));
    const bool keepsSprite = picking && !m_id.sprite.empty();
    const bool isStillPart = !sprite.empty() && project.sprites.at(sprite)->sequences.empty() &&
                             !selection.asset && followedEntity();
    if (!sprite.empty() && !keepsSprite && !isStillPart)
        m_sprite = sprite;
    if (picking || m_sprite.empty()) {
        emit changed();
        return;
    }
    SequenceId id{m_sprite, m_id.sprite == m_sprite ? m_id.index : 0};
    if (const auto index = followedEntity(); index && m_id.sprite != m_sprite)
        id.index = static_cast<std::size_t>(
            std::max(0, m_playback.game().state().entities[*index].sequence));
    open(id);
}

void TimelineSession::followProject() {
    const Project& project = m_document.project();
    const Cast& cast = m_playback.game().cast();
    const bool anotherLevel = std::exchange(m_level, m_document.selection().level) != m_level;
    if (anotherLevel || !project.sprites.contains(m_sprite)) {
        m_sprite = selectedSprite(project, m_document.selection());
        if (m_sprite.empty() && !cast.players.empty() && cast.authoredSprite(cast.players.front()))
            m_sprite = cast.authored(cast.players.front()).sprite->name;
    }
    SequenceId id = m_id;
    while (id.index > 0 && !findSequence(project, m_level, id))
        --id.index;
    if (anotherLevel || !findSequence(project, m_level, id))
        id = {m_sprite, 0};
    if (const Sequence* open = sequence(); open && id == m_id) {
        std::erase_if(m_marks,
                      [open](Mark mark) { return mark.index >= marksInRow(*open, mark.row); });
        m_row = m_row < std::ssize(open->tracks) ? m_row : 0;
    } else {
        m_marks.clear();
        m_playback.endRehearsal();
    }
    open(id);
}

void TimelineSession::followGame() {
    const Sequence* open = sequence();
    const SimState& state = m_playback.game().state();
    std::optional<double> seconds;
    if (const auto ticks = m_playback.rehearsedTicks(); ticks && open) {
        const double clock = static_cast<double>(*ticks) * open->speed;
        const bool running = m_playback.isRehearsalRunning();
        if (running && open->mode == PlayMode::Once && clock * secondsPerTick >= open->duration()) {
            scrubTo(open->duration());
            return;
        }
        seconds = running ? open->timeAt(clock) : m_cursor;
    } else if (open && m_id.sprite.empty()) {
        if (m_id.index < state.timelines.size() && state.timelines[m_id.index] != stoppedClock)
            seconds = open->timeAt(state.timelines[m_id.index]);
    } else if (const auto index = followedEntity();
               index && open && state.entities[*index].sequence == static_cast<int>(m_id.index)) {
        seconds = open->timeAt(state.entities[*index].sequenceTicks);
    }
    if (std::exchange(m_playhead, seconds) != seconds)
        emit playheadMoved();
}

} // namespace dabble
