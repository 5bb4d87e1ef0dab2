#pragma once

#include "core/host/saved_progress.h"

namespace dabble {

/// What the desktop player keeps for one game in the user's own folder: the saved variables and the
/// volume. A file that cannot be read or written is named on standard error, and play goes on.
class UserData {
public:
    explicit UserData(const Settings& settings);

    /// The text of the game's progress, for `SavedProgress`.
    std::string progress();
    /// Stores what the game has changed, and gives it what other copies of it have stored.
    void merge(SavedProgress& progress, Game& game);
    /// Whether saving has begun to fail since the last call.
    bool takeFailure() { return std::exchange(m_hasNewFailure, false); }
    const std::string& progressFile() const { return m_progressFile; }

    /// From 0 to 100.
    int volume();
    void setVolume(int percent);

private:
    /// None if there is no such file. Throws `Error` if there is one that cannot be read.
    std::optional<std::string> read(const std::string& file);
    std::string readProgress();
    bool write(const std::string& file, const std::string& text);
    void warn(const Error& error);

    std::string m_key;
    std::string m_progressFile;
    std::string m_volumeFile;
    std::string m_lastWarning;
    bool m_isFailing = false;
    bool m_hasNewFailure = false;
};

} // namespace dabble
