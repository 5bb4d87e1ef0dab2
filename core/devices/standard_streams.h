#pragma once

namespace dabble {

/// While it exists, the standard streams carry UTF-8 with plain line feeds, as they do on other
/// systems than Windows. A program with a window joins the console that started it, and opens none.
class StandardStreams {
public:
    StandardStreams();
    ~StandardStreams();
    StandardStreams(const StandardStreams&) = delete;
    StandardStreams& operator=(const StandardStreams&) = delete;

    /// False if errors go nowhere, as when a program on Windows is started by a double click.
    static bool showsErrors();

private:
    [[maybe_unused]] unsigned m_oldCodePage = 0;
};

} // namespace dabble
