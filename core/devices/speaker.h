#pragma once

#include "core/audio/mixer.h"

#include <memory>
#include <thread>

namespace dabble {

/// Plays a game's mix on the default sound device, and follows that device when it changes. With no
/// device, sounds are dropped. No call waits for a sound server, which may never answer: one thread
/// opens and closes the device, and another mixes.
class Speaker {
public:
    /// Gives the host's time in nanoseconds, on any thread.
    using TimeSource = std::int64_t (*)();
    static constexpr int usualBufferFrames = 1024;

    explicit Speaker(TimeSource now, int bufferFrames = usualBufferFrames);
    /// Waits a second at most for the device to close.
    ~Speaker();
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;

    /// The device is opened for the first sound, and released when nothing has been sent or heard
    /// for two seconds.
    void send(Mixer::Requests requests);
    void setGain(float gain);

    /// True while a device is open and taking samples.
    bool isOpen() const;
    /// When the music of the moment that was last sent is heard. None without music, or until that
    /// moment is mixed.
    std::optional<std::int64_t> heardAt() const;

private:
    class Stream;

    std::shared_ptr<Stream> m_stream;
    std::thread m_keeper;
};

} // namespace dabble
