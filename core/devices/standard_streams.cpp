#include "core/devices/standard_streams.h"

#include <cstdio>

#ifdef _WIN32
#include <fcntl.h>
#include <initializer_list>
#include <io.h>
#include <windows.h>
#endif

namespace dabble {

#ifdef _WIN32
StandardStreams::StandardStreams() {
    const bool hasOutput = GetStdHandle(STD_OUTPUT_HANDLE) != nullptr;
    const bool hasErrors = GetStdHandle(STD_ERROR_HANDLE) != nullptr;
    if (!(hasOutput && hasErrors) && AttachConsole(ATTACH_PARENT_PROCESS)) {
        if (!hasOutput)
            std::freopen("CONOUT$", "w", stdout);
        if (!hasErrors)
            std::freopen("CONOUT$", "w", stderr);
    }
    for (std::FILE* stream : {stdout, stderr})
        if (_fileno(stream) >= 0)
            _setmode(_fileno(stream), _O_BINARY);
    m_oldCodePage = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
}

StandardStreams::~StandardStreams() {
    std::fflush(nullptr);
    SetConsoleOutputCP(m_oldCodePage); // The console's code page outlasts the program.
}

bool StandardStreams::showsErrors() {
    return _fileno(stderr) >= 0;
}
#else
StandardStreams::StandardStreams() = default;

StandardStreams::~StandardStreams() {
    std::fflush(nullptr);
}

bool StandardStreams::showsErrors() {
    return true;
}
#endif

} // namespace dabble
