#include "core/game/history.h"

#include "core/game/snapshot_bytes.h"
#include "core/sim/sim.h"

namespace dabble {
namespace {

std::size_t bytesOf(const History::Checkpoint& checkpoint) {
    const Effects* whole = checkpoint.particles.get();
    // The checkpoints of one pause share the frozen game's particles, which the first pays for.
    const Effects* frozen = (whole ? whole->frozen() : checkpoint.effects.frozen).get();
    const bool isFirstOfPause = frozen && checkpoint.state.levelState.clock < checkpointTicks;
    return snapshotBytes(checkpoint.project) + checkpoint.state.byteSize() +
           (isFirstOfPause ? frozen->particleBytes() : 0) +
           (whole ? whole->particleBytes() + whole->waters().byteSize() + whole->trails().byteSize()
                  : checkpoint.effects.byteSize());
}

/// An edit with its memory cost. Every edit that a history stores has this type.
struct SizedEdit : History::Edit {
    std::size_t bytes = 0;
};

std::size_t bytesOf(const History::Edit& edit) {
    return static_cast<const SizedEdit&>(edit).bytes;
}

} // namespace

std::size_t History::byteSize() const {
    return m_bytes + (m_inputs.size() + m_marks.size()) * 64 + m_taps.size() * 160;
}

History History::leadingTo(std::int64_t tick) const {
    History part;
    const auto after = std::partition_point(
        std::next(m_checkpoints.begin()), m_checkpoints.end(),
        [tick](const auto& checkpoint) { return checkpoint->state.tick <= tick; });
    part.m_checkpoints = {*std::prev(after)};
    const std::int64_t first = part.firstTick();
    part.m_edits.assign(firstEditFrom(first), firstEditFrom(tick + 1));
    part.m_inputs.insert(m_inputs.upper_bound(first), m_inputs.end());
    part.m_inputs[first] = inputAt(first);
    part.m_taps.insert(m_taps.lower_bound(first), m_taps.end());
    part.m_lastTick = part.m_knownTick = tick;
    part.allowFor(*this);
    part.m_hasAllInput = first == 0;
    part.m_budget = m_budget;
    part.m_bytes = bytesOf(*part.m_checkpoints.front());
    for (const auto& edit : part.m_edits)
        part.m_bytes += bytesOf(*edit);
    return part;
}

void History::add(Checkpoint checkpoint) {
    if (!m_checkpoints.empty() && checkpoint.state.tick <= m_checkpoints.back()->state.tick)
        return;
    reach(checkpoint.state.tick);
    m_bytes += bytesOf(checkpoint);
    m_checkpoints.push_back(std::make_shared<Checkpoint>(std::move(checkpoint)));
    trim();
}

void History::add(Edit edit) {
    ++m_version;
    if (!edit.command)
        shareLargeImages(edit.project);
    const Project& before = m_edits.empty() || m_edits.back()->command
                                ? m_checkpoints.back()->project
                                : m_edits.back()->project;
    const std::size_t bytes = edit.command ? sizeof(SizedEdit) : changeBytes(edit.project, before);
    m_bytes += bytes;
    m_edits.push_back(std::make_shared<SizedEdit>(SizedEdit{std::move(edit), bytes}));
    trim();
}

void History::shareLargeImages(const Project& project) {
    constexpr std::size_t manyPixels = std::size_t{256} * 256;
    if (m_edits.empty() || m_edits.back()->command ||
        m_edits.back()->tick < m_checkpoints.back()->state.tick)
        return;
    for (const auto& [name, sprite] : project.sprites) {
        const Sprite* last = sprite->image->pixelCount() < manyPixels
                                 ? nullptr
                                 : findAsset(m_edits.back()->project.sprites, name);
        if (!last || last->image.get() == sprite->image.get() ||
            last == findAsset(m_checkpoints.back()->project.sprites, name))
            continue;
        Sprite repainted = *last;
        repainted.image = sprite->image;
        if (repainted != *sprite || project.palettes != m_edits.back()->project.palettes)
            continue;
        const Shared<Sprite> kept = m_edits.back()->project.sprites.at(name); // Keeps `last` alive.
        for (auto edit = m_edits.rbegin();
             edit != m_edits.rend() && (*edit)->tick >= m_checkpoints.back()->state.tick &&
             findAsset((*edit)->project.sprites, name) == kept.get();
             ++edit) {
            SizedEdit copy = static_cast<const SizedEdit&>(**edit);
            copy.project.sprites[name] = sprite;
            *edit = std::make_shared<SizedEdit>(std::move(copy));
        }
    }
}

void History::reach(std::int64_t tick, std::vector<Marker> marks) {
    if (tick <= m_knownTick)
        return;
    m_knownTick = tick;
    extendTo(tick);
    for (Marker& mark : marks) {
        mark.tick = tick;
        m_marks.push_back(std::move(mark));
    }
}

void History::trim() {
    while (byteSize() > m_budget && m_checkpoints.size() > 1) {
        m_bytes -= bytesOf(*m_checkpoints.front());
        m_checkpoints.pop_front();
        for (; !m_edits.empty() && m_edits.front()->tick < firstTick(); m_edits.pop_front())
            m_bytes -= bytesOf(*m_edits.front());
        while (!m_marks.empty() && m_marks.front().tick < firstTick())
            m_marks.pop_front();
        // Input outlasts the checkpoints, so that the run can still be saved as a replay.
        constexpr std::size_t mostChanges = 100'000;
        if (m_inputs.size() + m_taps.size() < mostChanges)
            continue;
        m_hasAllInput = false;
        m_inputs[firstTick()] = inputAt(firstTick());
        m_inputs.erase(m_inputs.begin(), m_inputs.find(firstTick()));
        m_taps.erase(m_taps.begin(), m_taps.lower_bound(firstTick()));
    }
}

void History::forgetAfter(std::int64_t tick) {
    tick = std::max(tick, firstTick());
    ++m_version;
    m_knownTick = std::min(m_knownTick, tick);
    for (; m_checkpoints.back()->state.tick > tick; m_checkpoints.pop_back())
        m_bytes -= bytesOf(*m_checkpoints.back());
    for (; !m_edits.empty() && m_edits.back()->tick > tick; m_edits.pop_back())
        m_bytes -= bytesOf(*m_edits.back());
    while (!m_marks.empty() && m_marks.back().tick > tick)
        m_marks.pop_back();
}

void History::retune(std::int64_t tick, Project project) {
    tick = std::max(tick, firstTick());
    forgetAfter(tick);
    // Replace the last retuning at this tick, so that putting a value back gives the same run.
    if (!m_edits.empty() && m_edits.back()->tick == tick &&
        m_edits.back()->kind == EditKind::Retuning) {
        m_bytes -= bytesOf(*m_edits.back());
        m_edits.pop_back();
    }
    const Edit* last = m_edits.empty() ? nullptr : m_edits.back().get();
    const bool isLatest = last && last->tick >= m_checkpoints.back()->state.tick;
    if (project != (isLatest ? last->project : m_checkpoints.back()->project) ||
        (last && !last->pinned.empty()))
        add(Edit{tick, std::move(project), {}, EditKind::Retuning});
}

const History::Checkpoint& History::checkpointFor(std::int64_t tick) const {
    return **std::prev(std::partition_point(
        std::next(m_checkpoints.begin()), m_checkpoints.end(),
        [tick](const auto& checkpoint) { return checkpoint->state.tick <= tick; }));
}

const History::Checkpoint& History::checkpointToShow(std::int64_t tick) const {
    // Starting one particle lifetime early spawns all of the live particles again.
    const Checkpoint* found = &checkpointFor(tick);
    // Particles do not age in a pause, so the lifetime must lie before it, unless a checkpoint
    // within it has them.
    // Ripples come from the last checkpoint, so the particles that make them must be whole by then.
    const std::int64_t needed = m_particlesRipple ? found->state.tick : tick;
    const auto wholeAt = [&] {
        for (const Marker& mark : marksIn(found->state.tick + 1, tick))
            if (mark.kind == MarkerKind::Arrival && mark.name == found->project.settings.pauseLevel)
                return std::min(needed, mark.tick - 1);
        return needed;
    };
    while (!found->particles &&
           found->state.tick > std::max(firstTick(), wholeAt() - m_longestLife))
        found = &checkpointFor(found->state.tick - 1);
    return *found;
}

History::Kept<History::Edit>::const_iterator History::firstEditFrom(std::int64_t tick) const {
    return std::partition_point(m_edits.begin(), m_edits.end(),
                                [tick](const auto& edit) { return edit->tick < tick; });
}

std::vector<const History::Edit*> History::editsAt(std::int64_t tick) const {
    std::vector<const Edit*> found;
    for (auto edit = firstEditFrom(tick); edit != m_edits.end() && (*edit)->tick == tick; ++edit)
        found.push_back(edit->get());
    return found;
}

std::vector<Marker> History::marksIn(std::int64_t first, std::int64_t last) const {
    const auto from = [this](std::int64_t tick) {
        return std::partition_point(m_marks.begin(), m_marks.end(),
                                    [tick](const Marker& mark) { return mark.tick < tick; });
    };
    std::vector<Marker> found(from(first), from(std::max(first, last + 1)));
    const auto played = std::ssize(found);
    for (auto edit = firstEditFrom(first); edit != m_edits.end() && (*edit)->tick <= last;
         edit = firstEditFrom((*edit)->tick + 1))
        found.push_back({MarkerKind::Edit, {}, (*edit)->tick});
    std::inplace_merge(found.begin(), found.begin() + played, found.end(),
                       [](const Marker& a, const Marker& b) { return a.tick < b.tick; });
    return found;
}

std::int64_t History::lastBreak(std::int64_t tick) const {
    const auto arrival = std::find_if(m_marks.rbegin(), m_marks.rend(), [tick](const Marker& mark) {
        return mark.tick <= tick && mark.kind == MarkerKind::Arrival;
    });
    const auto placing = std::find_if(m_edits.rbegin(), m_edits.rend(), [tick](const auto& edit) {
        return edit->tick <= tick && edit->kind == EditKind::Placing;
    });
    return std::max({firstTick(), arrival == m_marks.rend() ? 0 : arrival->tick,
                     placing == m_edits.rend() ? 0 : (*placing)->tick});
}

void History::allowFor(const Cast& cast) {
    m_longestLife = std::max(m_longestLife, Effects::longestLifeTicks(cast));
    m_particlesRipple = m_particlesRipple || Effects::makesRipples(cast);
}

void History::allowFor(const History& other) {
    m_longestLife = std::max(m_longestLife, other.m_longestLife);
    m_particlesRipple = m_particlesRipple || other.m_particlesRipple;
}

} // namespace dabble
