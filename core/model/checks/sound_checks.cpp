#include "core/model/checks/sound_checks.h"

#include "core/model/queries/chart.h"
#include "core/model/schema/problem.h"

namespace dabble {

SoundWarnings soundWarnings(const Sound& sound) {
    if (!sound.recording)
        return {};
    const Recording::Marks marks = sound.recording->marks();
    if (marks.start == marks.end)
        return {{"recording.start", translate("core", "all of the recording is trimmed off")}};
    if (marks.loopStart == marks.loopEnd)
        return {{"recording.loop_start", translate("core", "the loop ends before it starts")}};
    return {};
}

SoundWarnings soundWarnings(const Song& song) {
    SoundWarnings found;
    for (std::size_t i = 0; i < song.instruments.size(); ++i)
        if (song.instruments[i].pitchless)
            found.emplace_back(
                "instruments." + std::to_string(i),
                translate("core", "its frequency is empty, which ZzFXM plays as silence; give it "
                                  "one, such as 220"));
    for (std::size_t i = 0; i < song.channels.size(); ++i)
        if (song.channels[i].solo)
            found.emplace_back("channels." + std::to_string(i) + ".solo",
                               translate("core", "solo silences other channels in the game too"));
    return found;
}

SoundWarnings soundWarnings(const Entity& entity) {
    SoundWarnings found;
    if (entity.music && entity.music->song.empty() && entity.music->sound.empty())
        found.emplace_back("music", translate("core", "it needs a song or a sound to play"));
    if (!entity.rhythm)
        return found;
    const Rhythm& rhythm = *entity.rhythm;
    if (rhythm.lanes.empty() || rhythm.lanes.size() > laneNames.size())
        found.emplace_back("rhythm.lanes", translate("core", "a rhythm has one to four lanes"));
    for (std::size_t i = 0; i < rhythm.riffs.size(); ++i)
        if (const auto stray = firstInvalidCharacter(rhythm.riffs[i], rhythm.laneCount()))
            found.emplace_back("rhythm.riffs." + std::to_string(i) + ".notes",
                               translate("core", "character %1 is not the number of a lane or a "
                                                 "dot, so it is a rest")
                                   .count(*stray + 1));
    return found;
}

SoundWarnings soundWarnings(const Level& level) {
    std::vector<std::string> songs;
    std::vector<std::string> rhythms;
    for (const Shared<Entity>& entity : level.entities) {
        if (entity->music && !entity->music->song.empty())
            songs.push_back(entity->id);
        if (entity->rhythm)
            rhythms.push_back(entity->id);
    }
    SoundWarnings found;
    for (const auto& [ids, path] : {std::pair(&songs, ".music.song"), {&rhythms, ".rhythm"}}) {
        std::sort(ids->begin(), ids->end());
        for (std::size_t i = 1; i < ids->size(); ++i)
            found.emplace_back(
                (*ids)[i] + path,
                translate("core", "a level plays one at a time, and \"%1\" comes first")
                    .arg(ids->front()));
    }
    return found;
}

} // namespace dabble
