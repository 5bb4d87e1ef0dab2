#include "app/player/files.h"

#include "core/bundle/bundle.h"
#include "core/model/schema/problem.h"

#include <cerrno>
#include <cstdio>
#include <cstring>

#ifdef _WIN32
#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <io.h>
#include <process.h>
#include <windows.h>
#elif defined(__APPLE__)
#include <mach-o/dyld.h>
#include <unistd.h>
#else
#include <sys/auxv.h>
#include <unistd.h>
#endif

namespace dabble {
namespace {

struct FileCloser {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using OpenFile = std::unique_ptr<std::FILE, FileCloser>;

// The calls that differ by system. Each sets `errno` if it fails.
#ifdef _WIN32
std::wstring widePath(const std::string& path) {
    std::wstring wide(path.size() + 1, L'\0');
    MultiByteToWideChar(CP_UTF8, 0, path.c_str(), -1, wide.data(), static_cast<int>(wide.size()));
    return wide;
}

OpenFile tryToOpen(const std::string& path, bool writes) {
    return OpenFile(_wfopen(widePath(path).c_str(), writes ? L"wb" : L"rb"));
}

bool tryToSync(std::FILE* file) {
    return _commit(_fileno(file)) == 0;
}

bool tryToRename(const std::string& from, const std::string& to) {
    errno = EACCES; // Another program that has the file open is the usual cause.
    return MoveFileExW(widePath(from).c_str(), widePath(to).c_str(),
                       MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0;
}

void tryToRemove(const std::string& path) {
    _wunlink(widePath(path).c_str());
}
#else
OpenFile tryToOpen(const std::string& path, bool writes) {
    return OpenFile(std::fopen(path.c_str(), writes ? "wb" : "rb"));
}

bool tryToSync(std::FILE* file) {
    return fsync(fileno(file)) == 0;
}

bool tryToRename(const std::string& from, const std::string& to) {
    return std::rename(from.c_str(), to.c_str()) == 0;
}

void tryToRemove(const std::string& path) {
    unlink(path.c_str());
}
#endif

void requireSuccess(bool succeeded, const std::string& path) {
    if (!succeeded)
        throw Error(path, "", std::strerror(errno));
}

} // namespace

bool isMissing(const std::string& path) {
    return !tryToOpen(path, false) && errno == ENOENT;
}

std::string readBytes(const std::string& path, std::uint64_t offset, std::uint64_t size) {
    const OpenFile file = tryToOpen(path, false);
    requireSuccess(file != nullptr, path);
    // The game may come through a pipe, which cannot seek.
    requireSuccess(offset == 0 || std::fseek(file.get(), static_cast<long>(offset), SEEK_SET) == 0,
                   path);
    std::string bytes;
    std::array<char, 1 << 16> piece{};
    while (bytes.size() < size && std::feof(file.get()) == 0) {
        const std::size_t wanted = std::min<std::uint64_t>(piece.size(), size - bytes.size());
        bytes.append(piece.data(), std::fread(piece.data(), 1, wanted, file.get()));
        requireSuccess(std::ferror(file.get()) == 0, path);
        if (bytes.size() > maxBundleBytes)
            throw Error(path, "",
                        translate("player", "is larger than %1 bytes").count(maxBundleBytes));
    }
    return bytes;
}

void renameFile(const std::string& from, const std::string& to) {
    requireSuccess(tryToRename(from, to), to);
}

void replaceFile(const std::string& path, std::string_view bytes) {
    // Another copy of the game may be writing too.
    const std::string draft = path + "." + std::to_string(getpid()) + ".new";
    try {
        OpenFile file = tryToOpen(draft, true);
        requireSuccess(file &&
                           std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() &&
                           std::fflush(file.get()) == 0 && tryToSync(file.get()),
                       path);
        file.reset();
        renameFile(draft, path);
    } catch (const Error&) {
        tryToRemove(draft);
        throw;
    }
}

std::string ownProgram() {
#if defined(_WIN32)
    std::wstring wide(1 << 15, L'\0');
    GetModuleFileNameW(nullptr, wide.data(), static_cast<DWORD>(wide.size()));
    std::string path(3 * wide.size(), '\0');
    WideCharToMultiByte(CP_UTF8, 0, wide.c_str(), -1, path.data(), static_cast<int>(path.size()),
                        nullptr, nullptr);
    return path.c_str();
#elif defined(__APPLE__)
    std::array<char, 4096> path{};
    auto size = static_cast<std::uint32_t>(path.size());
    _NSGetExecutablePath(path.data(), &size);
    return path.data();
#else
    // Unlike /proc/self/exe, this needs nothing mounted.
    return reinterpret_cast<const char*>(getauxval(AT_EXECFN)); // NOLINT(performance-no-int-to-ptr)
#endif
}

} // namespace dabble
