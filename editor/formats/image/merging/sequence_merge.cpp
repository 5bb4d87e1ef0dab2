#include "editor/formats/image/merging/sequence_merge.h"

#include "editor/document/edits/art/frame_edits.h"
#include "editor/document/edits/step_following.h"

#include <map>
#include <set>

namespace dabble {
namespace {

template <class Sequences> auto* sequenceNamed(Sequences& sequences, const std::string& name) {
    const auto found = std::find_if(sequences.begin(), sequences.end(),
                                    [&](const Sequence& one) { return one.name == name; });
    return found == sequences.end() ? nullptr : &*found;
}

std::map<int, double> durationsByFrame(const std::vector<Step>& steps) {
    std::map<int, double> durations;
    for (const Step& step : steps)
        durations.emplace(step.frame, step.duration);
    return durations;
}

std::set<int> framesShown(const Sequence& sequence) {
    std::set<int> frames;
    for (const Step& step : sequence.steps)
        frames.insert(step.frame);
    return frames;
}

bool haveSameOrder(const std::vector<Step>& a, const std::vector<Step>& b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                      [](const Step& x, const Step& y) { return x.frame == y.frame; });
}

/// The file's order, with our timings. A frame's nth step takes the timing of our nth step of it.
std::vector<Step> inFreshOrder(const std::vector<Step>& ours, std::vector<Step> fresh) {
    std::multimap<int, Step> unused;
    for (const Step& step : ours)
        unused.emplace(step.frame, step);
    for (Step& step : fresh)
        if (const auto own = unused.lower_bound(step.frame);
            own != unused.end() && own->first == step.frame)
            step = unused.extract(own).mapped();
    return fresh;
}

/// Our order, without the frames that left the tag. A new frame follows its predecessor in the
/// file.
std::vector<Step> inOurOrder(std::vector<Step> ours, const Sequence& last, const Sequence& fresh) {
    std::set<int> known = framesShown(last);
    const std::set<int> kept = framesShown(fresh);
    std::erase_if(ours, [&](const Step& step) {
        return known.contains(step.frame) && !kept.contains(step.frame);
    });
    for (const Step& step : ours)
        known.insert(step.frame);
    for (std::size_t i = 0; i < fresh.steps.size(); ++i) {
        if (!known.insert(fresh.steps[i].frame).second)
            continue;
        const auto before = std::find_if(ours.rbegin(), ours.rend(), [&](const Step& step) {
            return i > 0 && step.frame == fresh.steps[i - 1].frame;
        });
        if (i == 0 || before != ours.rend())
            ours.insert(before.base(), fresh.steps[i]);
    }
    return ours;
}

void mergeSequence(Sequence& ours, const Sequence& last, const Sequence& fresh) {
    if (ours.mode == last.mode)
        ours.mode = fresh.mode;
    ours.steps = haveSameOrder(ours.steps, last.steps)
                     ? inFreshOrder(ours.steps, fresh.steps)
                     : inOurOrder(std::move(ours.steps), last, fresh);
    std::map<int, double> before = durationsByFrame(last.steps);
    std::map<int, double> now = durationsByFrame(fresh.steps);
    for (Step& step : ours.steps)
        if (before.contains(step.frame) && now.contains(step.frame) &&
            before[step.frame] != now[step.frame])
            step.duration = now[step.frame];
}

/// A sequence of ours that the file never had and that has the frames of `sequence`, or null.
Sequence* renamedFrom(const Sequence& sequence, std::vector<Sequence>& ours,
                      const std::vector<Sequence>& last, const std::vector<Sequence>& fresh) {
    for (Sequence& own : ours)
        if (!sequenceNamed(last, own.name) && !sequenceNamed(fresh, own.name) &&
            framesShown(own) == framesShown(sequence))
            return &own;
    return nullptr;
}

} // namespace

std::vector<Sequence> mergeSequences(std::vector<Sequence> ours, std::vector<Sequence> last,
                                     std::vector<Sequence> fresh, const FrameNumbering& numbers) {
    // A removed tag takes its sequence with it, unless the sequence was edited in Dabble.
    std::erase_if(ours, [&](const Sequence& own) {
        const Sequence* given = sequenceNamed(last, own.name);
        return given && *given == own && !sequenceNamed(fresh, own.name);
    });
    renumberSteps(ours, numbers.ours);
    renumberSteps(last, numbers.last);
    renumberSteps(fresh, numbers.fresh);
    const std::vector<Sequence> before = ours;
    for (const Sequence& sequence : fresh) {
        const Sequence* given = sequenceNamed(last, sequence.name);
        Sequence* own = sequenceNamed(ours, sequence.name);
        if (given && !own)
            own = renamedFrom(*given, ours, last, fresh);
        if (given && own)
            mergeSequence(*own, *given, sequence);
        else if (own)
            own->steps = inFreshOrder(own->steps, sequence.steps);
        else if (!given && !sequence.steps.empty())
            ours.push_back(sequence);
    }
    for (std::size_t i = 0; i < before.size(); ++i)
        followSteps(before[i], ours[i]);
    return ours;
}

} // namespace dabble
