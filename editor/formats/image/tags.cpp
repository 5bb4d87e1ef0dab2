#include "editor/formats/image/tags.h"

#include "core/model/schema/problem.h"
#include "editor/document/text.h"
#include "editor/formats/maps/map_names.h"

#include <QStringList>
#include <set>

namespace dabble {
namespace {

constexpr std::size_t mostSteps = 4 * maxFrames;

Sequence sequenceOf(const FrameTag& tag, const std::vector<double>& durations, std::size_t room) {
    const int last = static_cast<int>(durations.size()) - 1;
    std::vector<Step> pass;
    for (int frame = std::min(tag.from, last); frame <= std::min(tag.to, last); ++frame)
        pass.push_back({.frame = frame,
                        .duration = std::clamp(durations[static_cast<std::size_t>(frame)], 0.001,
                                               longestTimeline)});
    if (pass.size() * static_cast<std::size_t>(std::max(1, tag.repeats)) > room)
        throw Error("", translate("formats", "tag \"%1\"").arg(tag.name),
                    translate("formats", "the tags make more than %1 steps").count(mostSteps));
    if (tag.direction == TagDirection::Reverse || tag.direction == TagDirection::PingPongReverse)
        std::reverse(pass.begin(), pass.end());

    const bool turns = tag.direction >= TagDirection::PingPong && pass.size() > 1;
    Sequence sequence{.mode = turns ? PlayMode::PingPong : PlayMode::Loop, .steps = pass};
    if (tag.repeats > 0)
        sequence.mode = PlayMode::Once;
    for (int played = 1; played < tag.repeats; ++played) {
        if (turns)
            std::reverse(pass.begin(), pass.end());
        sequence.steps.insert(sequence.steps.end(), pass.begin() + (turns ? 1 : 0), pass.end());
    }
    return sequence;
}

const Slice* pivotSlice(const std::vector<Slice>& slices) {
    for (const Slice& slice : slices)
        if (QStringList{"pivot", "origin"}.contains(qt(slice.name), Qt::CaseInsensitive))
            return &slice;
    for (const Slice& slice : slices)
        for (const SliceKey& key : slice.keys)
            if (key.pivot)
                return &slice;
    return nullptr;
}

} // namespace

std::vector<Sequence> sequencesOf(const std::vector<double>& durations,
                                  std::vector<FrameTag> tags) {
    if (tags.empty() && durations.size() > 1)
        tags.push_back({.name = "", .to = static_cast<int>(durations.size()) - 1});
    std::vector<Sequence> sequences;
    NamePool names;
    std::size_t room = mostSteps;
    for (const FrameTag& tag : tags) {
        Sequence& sequence = sequences.emplace_back(sequenceOf(tag, durations, room));
        sequence.name = names.take(tag.name.empty() ? "default" : tag.name);
        room -= sequence.steps.size();
    }
    return sequences;
}

void setPivots(std::vector<Frame>& frames, const std::vector<Slice>& slices) {
    const Slice* slice = pivotSlice(slices);
    if (!slice)
        return;
    std::map<std::size_t, const SliceKey*> keys;
    for (const SliceKey& key : slice->keys)
        keys[key.frame] = &key;
    const SliceKey* key = nullptr;
    for (std::size_t i = 0; i < frames.size(); ++i) {
        if (keys.contains(i))
            key = keys[i];
        if (!key || key->bounds.isEmpty())
            continue;
        const QPointF point =
            key->pivot ? key->bounds.topLeft() + *key->pivot : key->bounds.center();
        constexpr double limit = maxImageSide;
        frames[i].pivot =
            Vec2(std::clamp(point.x(), -limit, limit), std::clamp(point.y(), -limit, limit));
    }
}

Directions directionsOf(const std::vector<Sequence>& sequences) {
    std::set<std::string> names;
    for (const Sequence& sequence : sequences)
        names.insert(sequence.name);
    Directions most = Directions::One;
    for (const std::string& name : names) {
        const auto has = [&](auto... endings) {
            return (names.contains(name.substr(0, name.size() - 1) + endings) && ...);
        };
        if (!name.ends_with("_e") || !has("w"))
            continue;
        most = std::max(most, Directions::Two);
        if (has("n", "s"))
            most =
                std::max(most, has("ne", "nw", "se", "sw") ? Directions::Eight : Directions::Four);
    }
    return most;
}

} // namespace dabble
