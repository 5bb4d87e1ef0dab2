#include "editor/formats/sounds/sound_import.h"

#include "core/model/io/file_names.h"
#include "core/model/io/json_writer.h"
#include "editor/document/edits/sound/song_edits.h"
#include "editor/document/names.h"
#include "editor/document/storage/file_io.h"
#include "editor/document/storage/real_paths.h"
#include "editor/document/text.h"
#include "editor/formats/image/sprite_import.h"
#include "editor/formats/import_formats.h"
#include "editor/formats/reload/merge_base.h"
#include "editor/formats/sounds/js_literal.h"
#include "editor/formats/sounds/recording_import.h"

#include <QFileInfo>
#include <QTextStream>

namespace dabble {
namespace {

std::string readScript(const QString& path) {
    QFile file(path);
    openForReading(file);
    if (std::cmp_greater(file.size(), maxJavaScriptBytes))
        throw Error("", "",
                    translate("files", "is larger than %1 bytes").count(maxJavaScriptBytes));
    return QTextStream(&file).readAll().toStdString();
}

std::string digestOfPart(const View& view) {
    return shortDigest(jsonText(view));
}

/// A recording's samples are never edited here, so a merge leaves them out.
Sound withoutSamples(Sound sound) {
    sound.source.reset();
    if (sound.recording) {
        sound.recording->samples = std::vector<std::int16_t>(1);
        sound.recording->channels = 1;
        sound.recording->peak = 1;
    }
    return sound;
}

/// `fresh` has just been read, with its source.
std::vector<Conflict> mergeSound(Sound& ours, const Sound& fresh) {
    const Sound given = withoutSamples(fresh);
    const std::optional<Sound> base =
        ours.source ? unpackBase<Sound>(ours.source->base) : std::nullopt;
    Sound merged = withoutSamples(ours);
    std::vector<Conflict> conflicts;
    if (base)
        conflicts = mergeInto(merged, *base, given);
    else if (merged.recording && given.recording)
        merged.recording = given.recording;
    else
        merged = given;
    if (merged.recording && fresh.recording)
        std::tie(merged.recording->samples, merged.recording->channels, merged.recording->peak) =
            std::tie(fresh.recording->samples, fresh.recording->channels, fresh.recording->peak);
    else
        merged.recording = fresh.recording;
    merged.source = fresh.source;
    merged.source->reload = !ours.source || ours.source->reload;
    if (base == given)
        merged.source->base = ours.source->base;
    ours = std::move(merged);
    return conflicts;
}

std::vector<std::string> soundsFrom(const Project& project, const std::string& file) {
    std::vector<std::string> names;
    for (const auto& [name, sound] : project.sounds)
        if (sound->source && isSameSource(sound->source->file, file))
            names.push_back(name);
    return names;
}

/// Whether `fresh`, one of `count` sounds in its file, is what the project's `own` came from. A
/// file's only sound is the same one whatever it is called.
bool isSourceOf(const Project& project, const SoundSource& own, const SoundSource& fresh,
                std::size_t count) {
    if (!isSameSource(own.file, fresh.file))
        return false;
    const std::vector<std::string> names = soundsFrom(project, own.file);
    return own.item == fresh.item ||
           (count == 1 && std::all_of(names.begin(), names.end(), [&](const std::string& name) {
                return project.sounds.at(name)->source->item == own.item;
            }));
}

SongSource sourceOf(const Song& song, const QString& path, std::size_t index) {
    SongSource source{.file = withRealFolder(path).toStdString(),
                      .index = static_cast<int>(index),
                      .digest = digestOfPart(View::of(song)),
                      .order = digestOfPart(View::of(song).find("order")),
                      .tempo = song.tempo};
    source.instruments.reserve(song.instruments.size());
    for (const Instrument& instrument : song.instruments)
        source.instruments.push_back(digestOfPart(View::of(instrument)));
    return source;
}

template <class T>
void nameAll(std::vector<ZzfxContent::Named<T>>& found, const std::string& stem) {
    std::set<std::string> taken;
    for (auto& [name, asset] : found) {
        name = uniqueName(found.size() == 1 || name.empty() ? stem : safeAssetName(name),
                          [&](const std::string& n) { return taken.contains(foldedName(n)); });
        taken.insert(foldedName(name));
    }
}

/// The patterns of `song` that together are the source's pattern `origin`.
std::vector<int> piecesOf(const Song& song, int origin) {
    std::vector<int> pieces;
    for (int row = 0; pieces.empty() || row != 0;) {
        const Pattern* shortest = nullptr;
        for (const Pattern& piece : song.patterns)
            if (piece.origin == origin && piece.from == row &&
                (piece.until == 0 || piece.until > row) &&
                (!shortest || piece.rows() < shortest->rows()))
                shortest = &piece;
        if (!shortest)
            return {};
        pieces.push_back(static_cast<int>(shortest - song.patterns.data()));
        row = shortest->until;
    }
    return pieces;
}

/// Splits the fresh patterns where the old were split. Returns the surviving patterns' new numbers.
std::map<int, int> recut(const Song& old, const Song& fresh, Song& merged) {
    std::map<int, int> numbers;
    merged.patterns.clear();
    for (const Pattern& piece : old.patterns) {
        const auto origin = static_cast<std::size_t>(piece.origin);
        if (origin >= fresh.patterns.size() || piece.from >= fresh.patterns[origin].rows())
            continue;
        const Pattern& whole = fresh.patterns[origin];
        numbers[static_cast<int>(&piece - old.patterns.data())] =
            static_cast<int>(merged.patterns.size());
        merged.patterns.push_back(partOfPattern(
            whole, piece.from,
            piece.until > piece.from && piece.until < whole.rows() ? piece.until : 0));
    }
    for (const Pattern& whole : fresh.patterns)
        if (piecesOf(merged, whole.origin).empty())
            merged.patterns.push_back(whole);
    return numbers;
}

std::vector<OrderStep> renumbered(std::vector<OrderStep> order, const std::map<int, int>& numbers) {
    std::erase_if(order, [&](const OrderStep& step) { return !numbers.contains(step.pattern); });
    for (OrderStep& step : order) {
        std::erase_if(step.others, [&](int other) { return !numbers.contains(other); });
        step.pattern = numbers.at(step.pattern);
        for (int& other : step.others)
            other = numbers.at(other);
    }
    return order;
}

} // namespace

ZzfxContent readZzfxFile(const QString& path, Dialect dialect, const JobProgress& /*progress*/) {
    return readZzfx(readScript(path), dialect);
}

ZzfxContent readRecordingFile(const QString& path, Dialect /*dialect*/,
                              const JobProgress& progress) {
    ZzfxContent content;
    content.sounds.push_back(
        {{}, {.randomness = 0, .recording = readRecording(path, content.notes, progress)}});
    return content;
}

ZzfxContent readSoundFile(const QString& path, Dialect dialect, const JobProgress& progress) {
    const ImportFormat& format = importFormatOf(path);
    ZzfxContent content;
    try {
        // A source that no longer looks like a sound gets the script reader's error, with its
        // place.
        content = (format.readSounds ? format.readSounds : readZzfxFile)(path, dialect, progress);
    } catch (const Error& error) {
        throw error.problem().file.empty() ? error.within(path.toStdString()) : error;
    }
    const std::string digest = content.sounds.empty() ? "" : digestOf({path});
    std::map<std::string, int>
        uses; // Sounds with one name, or with none, are known by their order.
    for (auto& [name, sound] : content.sounds) {
        const int earlier = uses[name]++;
        sound.source =
            SoundSource{.file = withRealFolder(path).toStdString(),
                        .item = earlier == 0 ? name : name + "#" + std::to_string(earlier),
                        .digest = digest,
                        .base = packBase(withoutSamples(sound))};
    }
    nameAll(content.sounds, assetNameFor(path));
    nameAll(content.songs, assetNameFor(path));
    for (std::size_t i = 0; i < content.songs.size(); ++i)
        content.songs[i].asset.source = sourceOf(content.songs[i].asset, path, i);
    return content;
}

std::optional<Dialect> dialectOfSource(const Project& project, const QString& path) {
    for (const std::string& name : soundsFrom(project, withRealFolder(path).toStdString()))
        if (const auto base = unpackBase<Sound>(project.sounds.at(name)->source->base))
            return base->dialect;
    return std::nullopt;
}

SoundImport addSounds(Project& project, const ZzfxContent& content, ImportNames& names) {
    Project changed = project;
    SoundImport result;
    for (const auto& entry : content.sounds) {
        const Sound& sound = entry.asset;
        const std::string own =
            assetFromSource(project.sounds, entry.name, [&](const SoundSource& source) {
                return isSourceOf(project, source, *sound.source, content.sounds.size());
            });
        const ImportTarget target = names.claim(changed, Refers::Sound, entry.name, own);
        result.assets.push_back({Refers::Sound, target.name});
        Sound& kept = changed.sounds[target.name].edit();
        if (!target.merges)
            kept.source.reset();
        for (std::string& clash :
             describeClashes("sounds/" + target.name + ".json", mergeSound(kept, sound)))
            result.clashes.push_back(std::move(clash));
    }
    for (const auto& entry : content.songs) {
        const Song& song = entry.asset;
        const std::string own =
            assetFromSource(project.songs, entry.name, [&](const SongSource& source) {
                return source.index == song.source->index &&
                       isSameSource(source.file, song.source->file);
            });
        const ImportTarget target = names.claim(changed, Refers::Song, entry.name, own);
        result.assets.push_back({Refers::Song, target.name});
        Shared<Song>& kept = changed.songs[target.name];
        kept = target.merges && kept->source ? reloadedSong(*kept, song) : song;
    }
    project = std::move(changed);
    return result;
}

std::vector<std::string> reloadSound(Project& project, const std::string& name,
                                     const JobProgress& progress) {
    const SoundSource source = *project.sounds.at(name)->source;
    const QString path = qt(source.file);
    if (digestOf({path}) == source.digest)
        return {};
    const ZzfxContent content =
        readSoundFile(path, unpackBase<Sound>(source.base).value_or(Sound()).dialect, progress);
    for (const auto& entry : content.sounds)
        if (isSourceOf(project, source, *entry.asset.source, content.sounds.size()))
            return describeClashes("sounds/" + name + ".json",
                                   mergeSound(project.sounds.at(name).edit(), entry.asset));
    throw Error(source.file, "", translate("formats", "the sound is no longer there"));
}

void reloadSong(Project& project, const std::string& name) {
    const Shared<Song> old = project.songs.at(name);
    const ZzfxContent content = readSoundFile(qt(old->source->file));
    const auto index = static_cast<std::size_t>(old->source->index);
    if (index >= content.songs.size())
        throw Error(old->source->file, "", translate("formats", "the song is no longer there"));
    if (const Song& fresh = content.songs[index].asset; fresh.source->digest != old->source->digest)
        project.songs[name] = reloadedSong(*old, fresh);
}

Song reloadedSong(const Song& old, const Song& fresh) {
    const SongSource& was = *old.source;
    const SongSource& now = *fresh.source;
    Song merged = old;
    merged.credits = fresh.credits;
    merged.source = now;
    merged.source->reload = was.reload;
    if (now.tempo != was.tempo)
        merged.tempo = fresh.tempo;
    merged.instruments = fresh.instruments;
    for (std::size_t i = 0;
         i < std::min({old.instruments.size(), was.instruments.size(), now.instruments.size()});
         ++i)
        if (was.instruments[i] == now.instruments[i])
            merged.instruments[i] = old.instruments[i];

    merged.order = renumbered(old.order, recut(old, fresh, merged));
    if (now.order != was.order || merged.order.empty()) {
        const std::vector<OrderStep> before = std::exchange(merged.order, {});
        for (const OrderStep& step : fresh.order)
            for (const int piece : piecesOf(merged, step.pattern))
                merged.order.push_back({.pattern = piece});
        // As far as the two orders agree, steps keep their tempo and their chance.
        for (std::size_t i = 0; i < std::min(before.size(), merged.order.size()) &&
                                before[i].pattern == merged.order[i].pattern;
             ++i)
            merged.order[i] = before[i];
    }
    requirePlayable(merged);
    return merged;
}

} // namespace dabble
