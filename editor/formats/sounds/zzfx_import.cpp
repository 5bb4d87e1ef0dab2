#include "editor/formats/sounds/zzfx_import.h"

#include "core/model/schema/problem.h"
#include "core/model/schema/schema.h"
#include "editor/formats/sounds/js_literal.h"

namespace dabble {
namespace {

using JsKind = JsValue::Kind;

/// The shape that ZzFX plays for any number.
int shapeFor(double number, Dialect dialect) {
    const double last = dialect == Dialect::Zzfxm ? 4 : 5;
    return number == 0 ? 0 : static_cast<int>(std::clamp(std::ceil(number), 1.0, last));
}

class ZzfxReader {
public:
    ZzfxReader(std::string_view source, std::vector<std::string>& notes)
        : m_source(source), m_notes(notes) {}

    Sound sound(const JsValue& list, Dialect dialect) {
        Sound read{.dialect = dialect};
        const std::size_t count = dialect == Dialect::Zzfxm ? zzfxParameters - 1 : zzfxParameters;
        if (list.items.size() > zzfxParameters)
            note(list[zzfxParameters],
                 translate("formats", "values after the first %1 are left out")
                     .count(zzfxParameters));
        for (std::size_t i = 0; i < count; ++i) {
            const Property& property = typeOf<Sound>().properties[i];
            if (list[i].kind == JsKind::Empty)
                continue;
            if (property.key == "shape")
                read.shape = shapeFor(number(list[i]), dialect);
            else
                Slot::of(read).field(property).set(
                    within(list[i], property, property.hints.unit == Unit::Seconds));
        }
        return read;
    }

    Song song(const JsValue& list) {
        Song read;
        for (const JsValue& item : items(list, 0, translate("formats", "instruments")))
            read.instruments.push_back(instrument(item));
        for (const JsValue& item : items(list, 1, translate("formats", "patterns"))) {
            Pattern& pattern = read.patterns.emplace_back();
            pattern.origin = static_cast<int>(read.patterns.size() - 1);
            if (!item.isList() || item.items.empty())
                refuse(item, translate("formats", "a pattern needs at least one channel"));
            for (const JsValue& channel : item.items)
                pattern.lines.push_back(line(channel, read));
        }
        for (const JsValue& item : items(list, 2, translate("formats", "pattern numbers"))) {
            const auto pattern = index(item, read.patterns.size());
            if (!pattern)
                refuse(item, translate("core", "there is no pattern %1").arg(item.number));
            read.order.push_back({.pattern = *pattern});
        }
        if (list[3].kind != JsKind::Empty)
            read.tempo = within(list[3], *typeOf<Song>().property("tempo"), true);
        if (list[4].kind == JsKind::Object)
            for (const JsValue& entry : list[4].items)
                takeMetadata(entry, read);
        requirePlayable(read);
        return read;
    }

private:
    [[noreturn]] void refuse(const JsValue& at, std::string cause) const {
        throw Error("", placeIn(m_source, at.offset), std::move(cause));
    }

    void note(const JsValue& at, const std::string& text) {
        constexpr std::size_t mostNotes = 20;
        if (m_notes.size() < mostNotes)
            m_notes.push_back(placeIn(m_source, at.offset) + ": " + text);
    }

    /// An empty slot is 0.
    double number(const JsValue& value) const {
        if (value.kind != JsKind::Number && value.kind != JsKind::Empty)
            refuse(value, translate("formats", "expected a number"));
        return value.number;
    }

    /// A value that is out of range is refused if `strict`, and otherwise clamped.
    double within(const JsValue& value, const Property& property, bool strict) {
        const Hints& hints = property.hints;
        const double kept = std::clamp(number(value), hints.min, hints.max);
        if (kept == value.number)
            return kept;
        const std::string cause = translate("formats", "%1 is %2, but must be from %3 to %4")
                                      .arg(property.key)
                                      .arg(value.number)
                                      .arg(hints.min)
                                      .arg(hints.max);
        if (strict)
            refuse(value, cause);
        note(value, translate("formats", "%1; it is now %2").arg(cause).arg(kept));
        return kept;
    }

    std::optional<int> index(const JsValue& value, std::size_t count) const {
        const double found = number(value);
        return found >= 0 && found < static_cast<double>(count) && found == std::floor(found)
                   ? std::optional(static_cast<int>(found))
                   : std::nullopt;
    }

    const std::vector<JsValue>& items(const JsValue& song, std::size_t slot,
                                      const std::string& what) const {
        if (!song[slot].isList() || song[slot].items.empty())
            refuse(slot < song.items.size() ? song[slot] : song,
                   translate("formats", "expected a song's list of %1").arg(what));
        if (song[slot].items.size() > maxSongItems)
            refuse(song[slot], translate("core", "has %1 items; the limit is %2")
                                   .count(song[slot].items.size())
                                   .count(maxSongItems));
        return song[slot].items;
    }

    Instrument instrument(const JsValue& list) {
        if (list.kind == JsKind::Empty) // A hole, which no channel may use.
            return {.sound = {.volume = 0, .dialect = Dialect::Zzfxm}};
        if (!list.isList())
            refuse(list, translate("formats", "expected an instrument's list of numbers"));
        const bool pitchless = list[2].kind == JsKind::Empty;
        if (pitchless)
            note(list, translate("formats", "this instrument's frequency is empty, which ZzFXM "
                                            "plays as silence; give it one, such as 220"));
        return {.pitchless = pitchless, .sound = sound(list, Dialect::Zzfxm)};
    }

    Line line(const JsValue& list, const Song& song) {
        static const Type& type =
            *typeOf<Song>().property("patterns")->type->item->property("lines")->type->item;
        if (!list.isList() || list.items.size() < 3)
            refuse(list, translate("formats", "a channel needs an instrument, a pan and a cell"));
        const auto played = index(list[0], song.instruments.size());
        if (!played)
            refuse(list[0], translate("core", "there is no instrument %1").arg(list[0].number));
        Line read{.instrument = *played, .pan = within(list[1], *type.property("pan"), false)};
        const Property& cells = *type.property("cells");
        read.cells.reserve(list.items.size() - 2);
        for (std::size_t i = 2; i < list.items.size(); ++i)
            read.cells.push_back(within(list[i], cells, true));
        return read;
    }

    static void takeMetadata(const JsValue& entry, Song& song) {
        if (entry.isList() && entry.key == "instruments") {
            for (std::size_t i = 0; i < song.instruments.size(); ++i)
                song.instruments[i].name = entry[i].text;
        } else if (entry.isList() && entry.key == "patterns") {
            for (std::size_t i = 0; i < song.patterns.size(); ++i)
                song.patterns[i].title = entry[i].text;
        } else if (!entry.key.empty()) {
            std::string text = entry.kind == JsKind::Number ? numberText(entry.number) : entry.text;
            for (const JsValue& item : entry.items)
                text.append(text.empty() ? "" : ", ").append(item.text);
            song.credits.push_back({.name = entry.key, .text = std::move(text)});
        }
    }

    std::string_view m_source;
    std::vector<std::string>& m_notes;
};

void requireFewSounds(std::size_t count) {
    if (count > maxSongItems)
        throw Error(
            "", "",
            translate("core", "has %1 items; the limit is %2").count(count).count(maxSongItems));
}

} // namespace

ZzfxContent readZzfx(std::string_view source, Dialect dialect) {
    ZzfxContent content;
    ZzfxReader reader(source, content.notes);
    const std::vector<JsLiteral> literals = findLiterals(source);
    requireFewSounds(literals.size());
    for (const auto& [list, name] : literals) {
        const auto isSound = [](const JsValue& item) { return item.isList() && !item[0].isList(); };
        if (!list[0].isList()) {
            // In a program, `let playing = []` is no sound.
            if (!list.items.empty() || literals.size() == 1)
                content.sounds.push_back({name, reader.sound(list, dialect)});
        } else if (std::all_of(list.items.begin(), list.items.end(), isSound)) {
            requireFewSounds(content.sounds.size() + list.items.size());
            for (const JsValue& item : list.items)
                content.sounds.push_back({{}, reader.sound(item, dialect)});
        } else {
            content.songs.push_back({name, reader.song(list)});
        }
    }
    if (content.sounds.empty() && content.songs.empty())
        throw Error("", "",
                    translate("formats", "there is no ZzFX sound or ZzFXM song here, such as "
                                         "zzfx(...[,,440])"));
    return content;
}

} // namespace dabble
