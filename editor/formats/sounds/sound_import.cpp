#include "editor/formats/sounds/sound_import.h"

#include "core/model/json_writer.h"
#include "editor/document/names.h"
#include "editor/document/song_edits.h"
#include "editor/document/text.h"
#include "editor/formats/file_kind.h"
#include "editor/formats/sounds/js_literal.h"
#include "editor/formats/sounds/recording_import.h"
#include "editor/formats/sprite_import.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QTextStream>

namespace dabble {
namespace {

std::string readScript(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error("", "", file.errorString().toStdString());
    if (std::cmp_greater(file.size(), maxScriptBytes))
        throw Error("", "", translate("files", "is larger than %1 bytes").count(maxScriptBytes));
    return QTextStream(&file).readAll().toStdString();
}

std::string shortDigest(const View& view) {
    return QCryptographicHash::hash(QByteArray::fromStdString(jsonText(view)),
                                    QCryptographicHash::Md5)
        .toHex()
        .left(12)
        .toStdString();
}

SongSource sourceOf(const Song& song, const QString& path, std::size_t index) {
    SongSource source{.file = QFileInfo(path).absoluteFilePath().toStdString(),
                      .index = static_cast<int>(index),
                      .digest = shortDigest(View::of(song)),
                      .order = shortDigest(View::of(song).find("order")),
                      .tempo = song.tempo};
    source.instruments.reserve(song.instruments.size());
    for (const Instrument& instrument : song.instruments)
        source.instruments.push_back(shortDigest(View::of(instrument)));
    return source;
}

template <class T>
void nameAll(std::vector<ZzfxContent::Named<T>>& found, const std::string& stem) {
    std::set<QString> taken;
    for (auto& [name, asset] : found) {
        name =
            uniqueName(found.size() == 1 || name.empty() ? stem : safeAssetName(name),
                       [&](const std::string& n) { return taken.contains(qt(n).toCaseFolded()); });
        taken.insert(qt(name).toCaseFolded());
    }
}

/// Where letter case is ignored, two names that differ only in it would share a file.
template <class T> std::string nameAmong(const Assets<T>& assets, const std::string& name) {
    for (const auto& entry : assets)
        if (qt(entry.first).compare(qt(name), Qt::CaseInsensitive) == 0)
            return entry.first;
    return name;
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

/// Cuts the fresh patterns as the old were cut. Gives the new number of each old one that is left.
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

ZzfxContent readSoundFile(const QString& path, Dialect dialect, const Progress& progress) {
    const bool isRecording = kindOfFile(path) == FileKind::Recording;
    ZzfxContent content;
    try {
        if (isRecording)
            content.sounds.push_back(
                {{}, {.randomness = 0, .recording = readRecording(path, content.notes, progress)}});
        else
            content = readZzfx(readScript(path), dialect);
    } catch (const Error& error) {
        throw error.within(path.toStdString());
    }
    nameAll(content.sounds, assetNameFor(path));
    nameAll(content.songs, assetNameFor(path));
    for (std::size_t i = 0; i < content.songs.size(); ++i)
        content.songs[i].asset.source = sourceOf(content.songs[i].asset, path, i);
    return content;
}

std::vector<AssetId> addSounds(Project& project, const ZzfxContent& content) {
    std::vector<AssetId> added;
    added.reserve(content.sounds.size() + content.songs.size());
    for (const auto& [wanted, sound] : content.sounds) {
        added.push_back({Refers::Sound, nameAmong(project.sounds, wanted)});
        Shared<Sound>& kept = project.sounds[added.back().name];
        if (kept->recording && sound.recording)
            kept.edit().recording = sound.recording;
        else
            kept = sound;
    }
    for (const auto& [wanted, song] : content.songs) {
        added.push_back({Refers::Song, nameAmong(project.songs, wanted)});
        Shared<Song>& kept = project.songs[added.back().name];
        kept = kept->source && kept->source->file == song.source->file ? reloadedSong(*kept, song)
                                                                       : song;
    }
    return added;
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
