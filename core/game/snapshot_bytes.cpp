#include "core/game/snapshot_bytes.h"

#include <set>

namespace dabble {
namespace {

// Each overload estimates the bytes that `now` holds and does not share with `old`.

template <class T> std::size_t unsharedBytes(const T& /*now*/, const T& /*old*/) {
    return sizeof(T);
}

std::size_t unsharedBytes(const Sprite& now, const Sprite& old) {
    const Image& image = *now.image;
    return sizeof(Sprite) + now.frames.size() * sizeof(Frame) +
           (&image == old.image.get() ? 0 : image.indices().size() + image.colors().size_bytes());
}

std::size_t unsharedBytes(const Sound& now, const Sound& old) {
    const bool isShared = !now.recording || (old.recording && now.recording->samples.get() ==
                                                                  old.recording->samples.get());
    return sizeof(Sound) + (isShared ? 0 : now.recording->samples->size() * sizeof(std::int16_t));
}

std::size_t unsharedBytes(const Script& now, const Script& /*old*/) {
    return sizeof(Script) + now.code.text().size();
}

std::size_t unsharedBytes(const Song& now, const Song& /*old*/) {
    std::size_t bytes = sizeof(Song) + now.instruments.size() * sizeof(Instrument);
    for (const Pattern& pattern : now.patterns)
        for (const Line& line : pattern.lines)
            bytes += sizeof(Line) + line.cells.size() * sizeof(double);
    return bytes;
}

std::size_t unsharedBytes(const Layer& now, const Layer& old) {
    constexpr std::size_t indexNode = 64;
    std::size_t bytes = sizeof(Layer) + now.looseTiles.size() * sizeof(LooseTile);
    const TileGrid::Chunks& before = old.grid.chunks();
    if (&now.grid.chunks() == &before)
        return bytes;
    auto match = before.begin();
    for (const auto& [place, chunk] : now.grid.chunks()) {
        while (match != before.end() && match->first < place)
            ++match;
        const bool isShared = match != before.end() && match->second.get() == chunk.get();
        bytes += indexNode + (isShared ? 0 : sizeof(TileGrid::Chunk));
    }
    return bytes;
}

std::size_t unsharedBytes(const Level& now, const Level& old) {
    std::size_t bytes = sizeof(Level) + now.entities.size() * sizeof(Shared<Entity>);
    if (now.source && (!old.source || now.source->base.data.get() != old.source->base.data.get()))
        bytes += now.source->base.data->size();
    // Most entities keep their index, so only the others are looked up.
    std::set<const Entity*> moved;
    const auto staysAt = [&](std::size_t i) {
        return i < std::min(now.entities.size(), old.entities.size()) &&
               now.entities[i].get() == old.entities[i].get();
    };
    for (std::size_t i = 0; i < old.entities.size(); ++i)
        if (!staysAt(i))
            moved.insert(old.entities[i].get());
    for (std::size_t i = 0; i < now.entities.size(); ++i)
        if (const Entity& entity = *now.entities[i]; !staysAt(i) && !moved.contains(&entity))
            bytes += sizeof(Entity) + entity.emitters.size() * sizeof(Emitter) +
                     entity.rules.size() * (sizeof(Rule) + 2 * sizeof(RuleAction));
    for (const Shared<Layer>& layer : now.layers)
        if (const Layer* before = old.findLayer(layer->name); before != layer.get())
            bytes += before ? unsharedBytes(*layer, *before) : unsharedBytes(*layer, Layer());
    return bytes;
}

} // namespace

std::size_t snapshotBytes(const Project& project) {
    constexpr std::size_t mapNode = 96;
    std::size_t bytes = sizeof(Project);
    forEachAssetKind(
        [&](const AssetKind&, auto member) { bytes += (project.*member).size() * mapNode; });
    // Settings are not shared.
    constexpr std::size_t keysOfAction = 128;
    return bytes + project.settings.actions.size() * (sizeof(InputAction) + keysOfAction) +
           project.settings.variables.size() * sizeof(Variable);
}

std::size_t changeBytes(const Project& now, const Project& old) {
    std::size_t bytes = snapshotBytes(now);
    forEachAssetKind([&]<class T>(const AssetKind&, Assets<T> Project::* member) {
        for (const auto& [name, asset] : now.*member)
            if (const T* before = findAsset(old.*member, name); before != asset.get())
                bytes += before ? unsharedBytes(*asset, *before) : unsharedBytes(*asset, T());
    });
    return bytes;
}

} // namespace dabble
