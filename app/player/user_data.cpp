#include "app/player/user_data.h"

#include "app/player/files.h"
#include "app/player/settings_migration.h"
#include "core/bundle/bundle_files.h"
#include "core/bundle/inflate.h"
#include "core/model/io/file_names.h"

#include <SDL.h>
#include <cstdio>

namespace dabble {
namespace {

/// Empty if the user has no home.
std::string fileOfGame(const std::string& key, const char* ending) {
    const std::unique_ptr<char, decltype(&SDL_free)> folder(SDL_GetPrefPath("Dabble", "games"),
                                                            SDL_free);
    // The checksum tells apart keys that differ only in letter case, or in what a name cannot hold.
    return folder ? folder.get() + safeAssetName(key) + "-" + checksumText(crc32Of(key)) + ending
                  : "";
}

} // namespace

UserData::UserData(const Settings& settings)
    : m_key(progressKey(settings)), m_progressFile(fileOfGame(m_key, ".json")),
      m_volumeFile(fileOfGame(m_key, ".volume.json")) {}

std::optional<std::string> UserData::read(const std::string& file) {
    if (isMissing(file))
        return std::nullopt;
    std::string text = readBytes(file);
    try {
        readVariables(text);
        return text;
    } catch (const Error& damage) {
        // The next save would replace the file, which someone may yet mend.
        const std::string aside = file + ".damaged";
        renameFile(file, aside);
        warn({aside, damage.problem().place, damage.problem().cause});
        return "[]";
    }
}

std::string UserData::readProgress() {
    const std::optional<std::string> text = read(m_progressFile);
    return text ? *text : variablesJson(progressOfFirstRelease(m_key));
}

std::string UserData::progress() {
    try {
        return readProgress();
    } catch (const Error& error) {
        warn(error);
        return {};
    }
}

void UserData::merge(SavedProgress& progress, Game& game) {
    try {
        progress.merge(game, readProgress(),
                       [this](const std::string& text) { return write(m_progressFile, text); });
    } catch (const Error& error) {
        warn(error);
    }
    const bool wasFailing = std::exchange(m_isFailing, progress.isAhead(game));
    m_hasNewFailure = m_hasNewFailure || (m_isFailing && !wasFailing);
}

int UserData::volume() {
    Variables stored;
    try {
        const std::optional<std::string> text = read(m_volumeFile);
        stored = text ? readVariables(*text) : playerSettingsOfFirstRelease();
    } catch (const Error& error) {
        warn(error);
    }
    stored.emplace("volume", 100);
    return static_cast<int>(std::clamp(stored["volume"].number, 0.0, 100.0));
}

void UserData::setVolume(int percent) {
    write(m_volumeFile, variablesJson({{"volume", percent}}));
}

bool UserData::write(const std::string& file, const std::string& text) {
    try {
        if (file.empty())
            throw Error("", "", translate("player", "There is no folder to save progress in."));
        replaceFile(file, text + '\n');
        return true;
    } catch (const Error& error) {
        warn(error);
        return false;
    }
}

void UserData::warn(const Error& error) {
    if (std::exchange(m_lastWarning, error.what()) != error.what())
        std::fprintf(stderr, "%s\n", error.what());
}

} // namespace dabble
