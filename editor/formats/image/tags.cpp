#include "editor/formats/image/tags.h"

#include "core/model/schema/problem.h"
#include "editor/formats/maps/map_names.h"

#include <map>
#include <set>

namespace dabble {
namespace {

constexpr std::size_t mostSteps = 4 * maxFrames;

constexpr int deepestTag = 32;
/// Encoders write a large count, such as 65535, to mean for ever.
constexpr std::size_t mostPlays = 100;

/// Writes out the steps of tags, in the order that Aseprite plays them.
class TagPlayer {
public:
    /// The tags must lie within the frames.
    TagPlayer(const std::vector<double>& durations, const std::vector<FrameTag>& tags)
        : m_durations(durations) {
        for (const FrameTag& tag : tags)
            if (tag.repeats > 1 || (tag.direction != TagDirection::Forward && tag.from < tag.to))
                m_innerTags.emplace(std::pair(tag.from, tag.to), &tag);
    }

    Sequence sequenceOf(const FrameTag& tag) {
        m_name = tag.name;
        Sequence sequence{.mode = tag.repeats > 0 ? PlayMode::Once : PlayMode::Loop};
        std::vector<Part> parts = partsOf(tag, false);
        if (tag.repeats == 0 && turns(tag)) {
            // The way back past an inner tag does not mirror the way out, so it is written out.
            if (std::none_of(parts.begin(), parts.end(), [](const Part& part) { return part.tag; }))
                sequence.mode = PlayMode::PingPong;
            else
                for (std::size_t i = parts.size() - 2; i > 0; --i)
                    parts.push_back(parts[i].turned());
        }
        play(std::move(parts), std::max(1, tag.repeats), turns(tag), 0);
        sequence.steps = std::exchange(m_steps, {});
        return sequence;
    }

private:
    /// One frame of a tag, or else a whole tag inside it.
    struct Part {
        int frame;
        const FrameTag* tag;
        bool isBackward;

        Part turned() const { return {frame, tag, !isBackward}; }
    };

    static bool turns(const FrameTag& tag) {
        return tag.direction >= TagDirection::PingPong && tag.from < tag.to;
    }

    static void turn(std::vector<Part>& parts) {
        std::reverse(parts.begin(), parts.end());
        for (Part& part : parts)
            part = part.turned();
    }

    /// The longest tag that starts at `frame` and lies inside `outer`. Tags with the same frames,
    /// such as `open` and a reversed `close`, are not inside each other.
    const FrameTag* innerTagAt(int frame, const FrameTag& outer) const {
        const int last = frame == outer.from ? outer.to - 1 : outer.to;
        const auto next = m_innerTags.upper_bound({frame, last});
        const FrameTag* tag = next == m_innerTags.begin() ? nullptr : std::prev(next)->second;
        return tag && tag->from == frame ? tag : nullptr;
    }

    /// The tag's first pass. `isBackward` says that the tag around it is playing backward.
    std::vector<Part> partsOf(const FrameTag& tag, bool isBackward) const {
        std::vector<Part> parts;
        for (int frame = tag.from; frame <= tag.to;) {
            const FrameTag* inner = innerTagAt(frame, tag);
            parts.push_back({frame, inner, false});
            frame = (inner ? inner->to : frame) + 1;
        }
        if (isBackward != (tag.direction == TagDirection::Reverse ||
                           tag.direction == TagDirection::PingPongReverse))
            turn(parts);
        return parts;
    }

    /// The part at which a ping-pong turns is played once.
    void play(std::vector<Part> parts, int passes, bool isPingPong, int depth) {
        if (depth > deepestTag)
            refuse(translate("formats", "tags nest more than %1 deep").arg(deepestTag));
        for (int pass = 0; pass < passes; ++pass) {
            const bool hasTurned = isPingPong && pass > 0;
            if (hasTurned)
                turn(parts);
            for (const Part& part : std::span(parts).subspan(hasTurned ? 1 : 0))
                playPart(part, depth);
        }
    }

    void playPart(const Part& part, int depth) {
        if (const FrameTag* tag = part.tag) {
            const int passes = tag->repeats > 0 ? tag->repeats : turns(*tag) ? 2 : 1;
            return play(partsOf(*tag, part.isBackward), passes, turns(*tag), depth + 1);
        }
        if (++m_stepCount > mostSteps)
            refuse(translate("formats", "the tags make more than %1 steps").count(mostSteps));
        const double duration = m_durations[static_cast<std::size_t>(part.frame)];
        m_steps.push_back(
            {.frame = part.frame, .duration = std::clamp(duration, 0.001, longestTimeline)});
    }

    [[noreturn]] void refuse(const std::string& cause) const {
        throw Error("", translate("formats", "tag \"%1\"").arg(m_name), cause);
    }

    const std::vector<double>& m_durations;
    /// The tags that change how a tag around them plays, by their first and last frames.
    std::map<std::pair<int, int>, const FrameTag*> m_innerTags;
    std::string m_name; ///< Of the tag whose sequence is being written.
    std::vector<Step> m_steps;
    std::size_t m_stepCount = 0; ///< In all sequences.
};

} // namespace

std::vector<Sequence> sequencesOf(const std::vector<double>& durations,
                                  std::vector<FrameTag> tags) {
    const int last = static_cast<int>(durations.size()) - 1;
    if (tags.empty() && last > 0)
        tags.push_back({.name = "", .to = last});
    for (FrameTag& tag : tags) {
        tag.from = std::min(tag.from, last);
        tag.to = std::min(tag.to, last);
    }
    TagPlayer player(durations, tags);
    std::vector<Sequence> sequences;
    NamePool names;
    for (const FrameTag& tag : tags)
        if (tag.makesSequence)
            sequences.emplace_back(player.sequenceOf(tag)).name =
                names.take(tag.name.empty() ? "default" : tag.name);
    return sequences;
}

void addAnimation(Artwork& artwork, const std::vector<double>& durations, std::size_t plays) {
    if (durations.size() < 2)
        return;
    if (plays > mostPlays || plays * durations.size() > mostSteps) {
        artwork.note(
            translate("formats", "it plays %1 times, so here it loops for ever").count(plays));
        plays = 0;
    }
    artwork.sequences = sequencesOf(durations, {{.name = "",
                                                 .to = static_cast<int>(durations.size()) - 1,
                                                 .repeats = static_cast<int>(plays)}});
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
