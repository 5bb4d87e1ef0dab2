#include "editor/formats/sounds/zzfx_export.h"

#include "core/model/io/json_writer.h"
#include "core/model/queries/song_cursor.h"
#include "core/model/schema/problem.h"
#include "editor/document/text.h"

#include <map>

namespace dabble {
namespace {

std::string shortNumber(double number) {
    std::string text = numberText(number);
    if (text.starts_with("0.") || text.starts_with("-0."))
        text.erase(text.find('0'), 1);
    return text;
}

std::string bracketed(const std::vector<std::string>& items, const char* between = ",") {
    std::string text = "[";
    for (const std::string& item : items)
        text.append(&item == items.data() ? "" : between).append(item);
    return text += ']';
}

/// The last cell is always written: readers disagree on what a closing comma means.
std::string lineText(std::size_t instrument, double pan, const std::vector<double>& cells) {
    std::vector<std::string> items = {std::to_string(instrument), shortNumber(pan)};
    items.reserve(cells.size() + 2);
    for (const double& cell : cells)
        items.push_back(cell == 0 && &cell != &cells.back() ? "" : shortNumber(cell));
    return bracketed(items);
}

/// Gives each instrument a copy for every other gain that it is played at.
class InstrumentTable {
public:
    explicit InstrumentTable(const Song& song) : instruments(song.instruments) {}

    std::size_t numberOf(int instrument, double gain) {
        const auto original = static_cast<std::size_t>(instrument);
        if (gain == 1)
            return original;
        const auto [entry, isNew] = m_copies.try_emplace({instrument, gain}, instruments.size());
        if (isNew) {
            Instrument copy = instruments[original];
            copy.sound.volume = std::round(copy.sound.volume * gain * 1e6) / 1e6;
            instruments.push_back(std::move(copy));
        }
        return entry->second;
    }

    std::vector<Instrument> instruments;

private:
    std::map<std::pair<int, double>, std::size_t> m_copies;
};

std::string instrumentText(const Instrument& instrument) {
    if (!instrument.pitchless)
        return parameterList(instrument.sound, true);
    Sound sound = instrument.sound;
    sound.frequency = Sound().frequency;
    return parameterList(sound);
}

std::string metadataText(const Song& song, const std::vector<Instrument>& instruments) {
    std::string text = "{";
    for (const Credit& credit : song.credits)
        text += jsonString(credit.name) + ":" + jsonString(credit.text) + ",";
    std::vector<std::string> names;
    names.reserve(std::max(instruments.size(), song.patterns.size()));
    for (const Instrument& instrument : instruments)
        names.push_back(jsonString(instrument.name));
    text += "\"instruments\":" + bracketed(names);
    names.clear();
    for (const Pattern& pattern : song.patterns)
        names.push_back(jsonString(pattern.title));
    return text + ",\"patterns\":" + bracketed(names) + "}";
}

} // namespace

std::string parameterList(const Sound& sound, bool asInstrument) {
    std::vector<std::string> items;
    const std::size_t count = zzfxParameters - (sound.dialect == Dialect::Zzfxm ? 1 : 0);
    for (std::size_t i = 0; i < count; ++i) {
        const View field = View::of(sound).field(typeOf<Sound>().properties[i]);
        const Value value = field.value();
        const bool needed = asInstrument && field.property->key == "frequency";
        const double number =
            std::holds_alternative<int>(value) ? std::get<int>(value) : std::get<double>(value);
        items.push_back(field.isDefault() && !needed ? "" : shortNumber(number));
    }
    while (!items.empty() && items.back().empty())
        items.pop_back();
    return bracketed(items);
}

std::string writeZzfx(const Sound& sound, std::string_view name) {
    std::string comment(name);
    std::replace_if(
        comment.begin(), comment.end(), [](char c) { return c == '\n' || c == '\r'; }, ' ');
    return "zzfx(..." + parameterList(sound) + ");" + (comment.empty() ? "" : " // " + comment);
}

SongExport writeZzfxm(const Shared<Song>& song) {
    InstrumentTable instrumentTable(*song);
    std::vector<std::string> patterns;
    for (const Pattern& pattern : song->patterns) {
        std::vector<std::string> lines;
        lines.reserve(pattern.lines.size());
        for (const Line& line : pattern.lines)
            lines.push_back(
                lineText(instrumentTable.numberOf(line.instrument, song->gainOf(lines.size())),
                         song->panOf(lines.size(), line.pan), line.cells));
        patterns.push_back(bracketed(lines, ",\n "));
    }
    std::vector<std::string> instruments;
    instruments.reserve(instrumentTable.instruments.size());
    for (const Instrument& instrument : instrumentTable.instruments)
        instruments.push_back(instrumentText(instrument));

    const SongCursor songCursor{song};
    std::vector<std::string> order;
    bool hasChance = false;
    bool hasTempos = false;
    for (SongPosition place; place.step < song->order.size(); ++place.step) {
        order.push_back(std::to_string(songCursor.choiceAt(place)));
        hasChance = hasChance || !song->order[place.step].others.empty();
        hasTempos = hasTempos || song->tempoAt(place.step) != song->tempoAt(0);
    }

    SongExport made;
    made.text =
        bracketed({bracketed(instruments, ",\n"), bracketed(patterns, ",\n"), bracketed(order),
                   shortNumber(song->tempoAt(0)), metadataText(*song, instrumentTable.instruments)},
                  ",\n") +
        "\n";
    if (hasChance)
        made.notes.push_back(
            translate("formats", "steps that go by chance are as the seed %1 has them")
                .arg(song->seed));
    if (hasTempos)
        made.notes.push_back(translate("formats", "ZzFXM has one tempo, so all of it is at %1")
                                 .arg(song->tempoAt(0)));
    if (instrumentTable.instruments.size() > song->instruments.size())
        made.notes.push_back(translate(
            "formats", "the channels' gains are worked into copies of their instruments"));
    return made;
}

} // namespace dabble
