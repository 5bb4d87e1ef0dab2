#include "core/game/history.h"

namespace dabble {
namespace {

/// An estimate. Snapshots share their assets, so this is the maps that name them.
std::size_t bytesOf(const Project& project) {
    constexpr std::size_t mapNode = 96;
    std::size_t bytes = sizeof(Project);
    forEachAssetKind(
        [&](const AssetKind&, auto member) { bytes += (project.*member).size() * mapNode; });
    return bytes;
}

std::size_t bytesOf(const History::Checkpoint& checkpoint) {

    return bytesOf(checkpoint.project) + checkpoint.state.byteSize() +
           checkpoint.effects.byteSize();
}

/// An edit owns a changed entity and a level's list of them, or a chunk and a layer's index of
/// those.
std::size_t bytesOf(const History::Edit& edit) {
    std::size_t entities = 0;
    std::size_t chunks = 0;
    for (const auto& entry : edit.project.levels) {
        entities = std::max(entities, entry.second->entities.size());
        for (const Shared<Layer>& layer : entry.second->layers)
            chunks = std::max(chunks, layer->grid.chunks().size());
    }
    constexpr std::size_t indexNode = 64;
    const std::size_t tiles = chunks == 0 ? 0 : sizeof(TileGrid::Chunk) + chunks * indexNode;
    return bytesOf(edit.project) + sizeof(Entity) + entities * sizeof(Shared<Entity>) + tiles;
}

} // namespace

void History::add(Checkpoint checkpoint) {
    if (!m_checkpoints.empty() && checkpoint.state.tick <= m_checkpoints.back().state.tick)
        return;
    m_bytes += bytesOf(checkpoint);
    m_checkpoints.push_back(std::move(checkpoint));
    trim();
}

void History::add(Edit edit) {
    m_bytes += bytesOf(edit);
    m_edits.push_back(std::move(edit));
    trim();
}

void History::trim() {
    while (m_bytes > m_budget && m_checkpoints.size() > 1) {
        m_bytes -= bytesOf(m_checkpoints.front());
        m_checkpoints.pop_front();
        for (; !m_edits.empty() && m_edits.front().tick < firstTick(); m_edits.pop_front())
            m_bytes -= bytesOf(m_edits.front());
        m_inputs[firstTick()] = inputAt(firstTick());
        m_inputs.erase(m_inputs.begin(), m_inputs.find(firstTick()));
        m_taps.erase(m_taps.begin(), m_taps.lower_bound(firstTick()));
    }
}

void History::forgetAfter(std::int64_t tick) {
    for (; m_checkpoints.back().state.tick > tick; m_checkpoints.pop_back())
        m_bytes -= bytesOf(m_checkpoints.back());
    for (; !m_edits.empty() && m_edits.back().tick > tick; m_edits.pop_back())
        m_bytes -= bytesOf(m_edits.back());
}

void History::setInput(std::int64_t tick, Input input) {
    m_inputs.erase(m_inputs.lower_bound(tick), m_inputs.end());
    m_taps.erase(m_taps.upper_bound(tick), m_taps.end());
    if (inputAt(tick) != input)
        m_inputs[tick] = input;
}

Input History::inputAt(std::int64_t tick) const {
    const auto after = m_inputs.upper_bound(tick);
    return after == m_inputs.begin() ? Input() : std::prev(after)->second;
}

const Taps& History::tapsAt(std::int64_t tick) const {
    static const Taps none;
    const auto found = m_taps.find(tick);
    return found == m_taps.end() ? none : found->second;
}

const History::Checkpoint& History::checkpointFor(std::int64_t tick) const {
    return *std::prev(std::partition_point(
        std::next(m_checkpoints.begin()), m_checkpoints.end(),
        [tick](const Checkpoint& checkpoint) { return checkpoint.state.tick <= tick; }));
}

std::vector<const History::Edit*> History::editsAt(std::int64_t tick) const {
    std::vector<const Edit*> found;
    for (auto edit = std::partition_point(m_edits.begin(), m_edits.end(),
                                          [tick](const Edit& e) { return e.tick < tick; });
         edit != m_edits.end() && edit->tick == tick; ++edit)
        found.push_back(&*edit);
    return found;
}

} // namespace dabble
