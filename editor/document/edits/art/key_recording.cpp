#include "editor/document/edits/art/key_recording.h"

#include "core/model/queries/keying.h"
#include "editor/document/subject.h"
#include "editor/document/text.h"
#include "editor/document/track_targets.h"

#include <QCoreApplication>

namespace dabble {

namespace {

struct KeyRecordingTexts {
    Q_DECLARE_TR_FUNCTIONS(dabble::KeyRecordingTexts)
};

/// The key that puts the entity where the edit would have, given what the track does already.
Key poseKey(const Track& track, const Entity& before, const Entity& after, double seconds,
            const Cast& cast, const SimState& state) {
    Key key = neutralKey(track, View::of(before).find(track.property), seconds);
    key.value.resize(track.property == positionPath ? 2 : 1);
    const auto index = cast.indexOf(before.id);
    const auto parent = index ? cast.hierarchy().parentOf(*index) : std::nullopt;
    const EntityState carrier = parent ? state.entities[*parent] : EntityState();
    const double side = carrier.mirrored ? -1 : 1;
    const Vec2 way =
        rotated(after.transform.position - before.transform.position, -carrier.rotation);
    if (track.property == positionPath)
        key.value = {key.value[0] + way.x * side, key.value[1] + way.y};
    else
        key.value[0] += wrapAngle(after.transform.rotation - before.transform.rotation) * side;
    for (double& channel : key.value)
        channel = std::round(channel * 1e6) / 1e6 + 0.0;
    return key;
}

std::vector<std::string> changedPaths(const Entity& before, const Entity& after) {
    std::vector<std::string> paths;
    View::of(after).walk("", [&](const std::string& path, const View& view) {
        const View old = view.type->get ? keyable(View::of(before), path) : View();
        if (old && old.value() != view.value())
            paths.push_back(path);
    });
    return paths;
}

/// Whether `a` and `b` have the same components and list lengths. Adding or removing an item is not
/// a change of value, although the items after it seem to have changed.
bool hasSameParts(const View& a, const View& b) {
    if (a.type->item && a.size() != b.size())
        return false;
    for (std::size_t i = 0; a.type->item && i < a.size(); ++i)
        if (!hasSameParts(a.item(i), b.item(i)))
            return false;
    return std::all_of(a.type->properties.begin(), a.type->properties.end(),
                       [&](const Property& property) {
                           return hasSameParts(a.field(property), b.field(property));
                       });
}

/// A track that targets `subject`, with no property set. None if the sequence cannot target it.
std::optional<Track> trackFor(const View& subject, const Selection& selection, const SequenceId& id,
                              const std::vector<Target>& targets) {
    for (const Target& target : targets)
        if (target.entity == subject.data)
            return Track{.target = target.name};
    if (subject.type == &typeOf<Layer>())
        return Track{.layer = selection.layer};
    if (subject.type == &typeOf<Palette>())
        return Track{.palette = selection.asset->name};
    if (subject.type == &typeOf<Level>() && id.sprite.empty())
        return Track();
    return std::nullopt;
}

bool hasSameAim(const Track& a, const Track& b) {
    return a.target == b.target && a.layer == b.layer && a.palette == b.palette;
}

/// The sequence's track with the target and property of `wanted`. A new track gets a first key with
/// the `authored` value, so that the value animates from there to the recorded key.
Track startedTrack(Sequence& sequence, const Track& wanted, const View& authored) {
    for (const Track& track : sequence.tracks)
        if (hasSameAim(track, wanted) && track.property == wanted.property)
            return track;
    putKey(sequence, wanted, neutralKey(wanted, authored, 0));
    return wanted;
}

void putRecordedKey(Sequence& sequence, const Track& track, Key key) {
    key.easing = track.keys.empty() ? Easing::Linear : keyAt(track, key.time).easing;
    putKey(sequence, track, std::move(key));
}

/// The reason why no track can key the property. Empty if a track can.
QString whyNotKeyable(const View& subject, const std::string& path) {
    const auto* entity =
        subject.type == &typeOf<Entity>() ? static_cast<const Entity*>(subject.data) : nullptr;
    if (entity && keysPose({.property = path}) && (entity->mass || entity->followsPath()))
        return KeyRecordingTexts::tr("Not keyed: keys cannot move or turn “%1”, which has mass or "
                                     "a path. Stop recording to change where it starts.")
            .arg(qt(entity->id));
    if (!keyable(subject, path) || path.starts_with("path.points"))
        return KeyRecordingTexts::tr(
                   "Not keyed: %1 cannot be animated. Stop recording to change it.")
            .arg(qt(path));
    return {};
}

QString outOfReach(const SequenceId& id) {
    return KeyRecordingTexts::tr(
               "Not keyed: a sequence of “%1” animates only what shows that sprite, "
               "and its parts. Stop recording to change this.")
        .arg(qt(id.sprite));
}

/// Keys on position and rotation are offsets from the authored value.
Value valueAt(const Track& track, double seconds, const View& authored) {
    if (track.keys.empty())
        return authored.value();
    if (!keysPose(track))
        return limited(trackValue(track, seconds, authored), authored.property->hints);
    std::vector<double> offset = keyAt(track, seconds).value;
    offset.resize(2);
    if (track.property == positionPath)
        return std::get<Vec2>(authored.value()) + Vec2(offset[0], offset[1]);
    return std::get<double>(authored.value()) + offset[0];
}

Key keyGiving(const Value& value, const Track& track, double seconds, const View& authored) {
    Key key = keyOf(value, *authored.type);
    key.time = seconds;
    const Key start = keyOf(authored.value(), *authored.type);
    for (std::size_t i = 0; keysPose(track) && i < key.value.size(); ++i)
        key.value[i] = std::round((key.value[i] - start.value[i]) * 1e9) / 1e9 + 0.0;
    return key;
}

} // namespace

ShownSubjects::ShownSubjects(const Document& document)
    : m_views(subjectsOf(document.project(), document.selection())) {
    const auto& recording = document.keyRecording();
    const Selection& selection = document.selection();
    const Sequence* sequence =
        recording ? findSequence(document.project(), selection.level, recording->sequence)
                  : nullptr;
    if (!sequence)
        return;
    const std::vector<Target> targets =
        targetsOf(document.project(), selection, recording->sequence);
    for (View& view : m_views) {
        const View authored = view;
        const std::optional<Track> aim =
            trackFor(authored, selection, recording->sequence, targets);
        const auto showKeyed = [&]<class T>(const T* /*tag*/) {
            if (authored.type != &typeOf<T>())
                return;
            T& keyed =
                std::get<T>(m_animatedCopies.emplace_back(*static_cast<const T*>(authored.data)));
            for (const Track& track : sequence->tracks)
                if (hasSameAim(track, *aim) && whyNotKeyable(authored, track.property).isEmpty())
                    Slot::of(keyed)
                        .find(track.property)
                        .set(valueAt(track, recording->seconds, authored.find(track.property)));
            view = View::of(keyed);
        };
        if (aim)
            std::apply([&](auto... tags) { (showKeyed(tags), ...); },
                       std::tuple<const Entity*, const Layer*, const Level*, const Palette*>());
    }
}

bool hasKeyableSubjects(const Draft& draft, const KeyRecording& recording) {
    const Refers asset = draft.selection.asset.value_or(AssetId{Refers::Level, {}}).kind;
    return findSequence(draft.project, draft.selection.level, recording.sequence) &&
           (asset == Refers::Level || asset == Refers::Palette);
}

QString keySubjects(Draft& draft, const KeyRecording& recording, const std::string& path,
                    const std::function<void(Value&)>& change) {
    const Project project = draft.project;
    const std::vector<Target> targets = targetsOf(project, draft.selection, recording.sequence);
    QString refusal;
    for (const View& subject : subjectsOf(project, draft.selection)) {
        // A field that loses the focus may commit after the selection has changed.
        if (!subject.find(path))
            continue;
        std::optional<Track> aim = trackFor(subject, draft.selection, recording.sequence, targets);
        if (const QString reason =
                aim ? whyNotKeyable(subject, path) : outOfReach(recording.sequence);
            !reason.isEmpty()) {
            refusal = reason;
            continue;
        }
        aim->property = path;
        const View authored = subject.find(path);
        Sequence sequence = *findSequence(draft.project, draft.selection.level, recording.sequence);
        const Track track = startedTrack(sequence, *aim, authored);
        Value value = valueAt(track, recording.seconds, authored);
        change(value);
        value = limited(std::move(value), authored.property->hints);
        putRecordedKey(sequence, track, keyGiving(value, track, recording.seconds, authored));
        editSequence(draft, recording.sequence) = std::move(sequence);
    }
    return refusal;
}

QString keyEditedEntities(const Draft& before, Draft& after, const SequenceId& id, double seconds,
                          const Cast& cast, const SimState& state) {
    const Sequence* recorded = findSequence(after.project, after.selection.level, id);
    if (!recorded || before.selection != after.selection || before.selection.entities.empty())
        return {};
    const std::vector<Target> targets = targetsOf(before.project, before.selection, id);
    Sequence sequence = *recorded;
    QString refusal;
    bool changed = false;
    for (const View& subject : subjectsOf(before.project, before.selection)) {
        const auto& old = *static_cast<const Entity*>(subject.data);
        const Entity* now = after.project.levels.at(after.selection.level)->find(old.id);
        if (!now || !hasSameParts(subject, View::of(*now)))
            return {};
        std::optional<Track> aim = trackFor(subject, before.selection, id, targets);
        for (const std::string& path : changedPaths(old, *now)) {
            changed = true;
            if (const QString reason = aim ? whyNotKeyable(subject, path) : outOfReach(id);
                !reason.isEmpty()) {
                refusal = reason;
                continue;
            }
            aim->property = path;
            const Track track = startedTrack(sequence, *aim, subject.find(path));
            putRecordedKey(sequence, track,
                           keysPose(track) ? poseKey(track, old, *now, seconds, cast, state)
                                           : neutralKey({}, View::of(*now).find(path), seconds));
        }
    }
    if (changed) {
        after.level().entities = before.project.levels.at(before.selection.level)->entities;
        editSequence(after, id) = std::move(sequence);
    }
    return refusal;
}

} // namespace dabble
