// Preloaded into a program on Linux, this counts the calls that change anything under the folder
// DABBLE_FAULT_ROOT, and spoils one of them.
//
//   DABBLE_FAULT_STEP  The call to spoil, counted from 1.
//   DABBLE_FAULT_KIND  `kill` ends the program there, `fail` fails that call, and `full` fails
//                      every call from it on that needs room.
//   DABBLE_FAULT_PART  How many hundredths of a spoiled write get through first.
//   DABBLE_FAULT_LOG   A file that gets a line for each call.

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdarg>
#include <cstdlib>
#include <dlfcn.h>
#include <fcntl.h>
#include <filesystem>
#include <fstream>
#include <string>

namespace {

std::string setting(const char* name) {
    const char* value = std::getenv(name); // NOLINT(concurrency-mt-unsafe): nothing sets any
    return value ? value : "";
}

std::size_t number(const char* name) {
    return std::stoul("0" + setting(name));
}

std::string pathOf(int handle) {
    std::error_code error;
    return std::filesystem::read_symlink("/proc/self/fd/" + std::to_string(handle), error);
}

enum class Fate : std::uint8_t { Pass, Fail, Kill };

Fate fateOf(const char* call, const std::string& path, bool needsRoom) {
    static std::atomic<std::size_t> calls = 0;
    const std::string root = setting("DABBLE_FAULT_ROOT");
    if (root.empty() || !path.starts_with(root))
        return Fate::Pass;
    if (const std::string log = setting("DABBLE_FAULT_LOG"); !log.empty())
        std::ofstream(log, std::ios::app) << call << ' ' << path.substr(root.size()) << '\n';
    const std::size_t step = ++calls;
    const std::size_t spoiled = number("DABBLE_FAULT_STEP");
    const std::string kind = setting("DABBLE_FAULT_KIND");
    if (step == spoiled)
        return kind == "kill" ? Fate::Kill : Fate::Fail;
    return kind == "full" && step > spoiled && needsRoom ? Fate::Fail : Fate::Pass;
}

int suffer(Fate fate) {
    if (fate == Fate::Kill)
        (void)std::raise(SIGKILL);
    errno = ENOSPC;
    return -1;
}

template <class Result, class... Arguments> Result real(const char* call, Arguments... arguments) {
    return reinterpret_cast<Result (*)(Arguments...)>(dlsym(RTLD_NEXT, call))(arguments...);
}

template <class... Arguments>
int spoil(const char* call, const std::string& path, bool needsRoom, Arguments... arguments) {
    const Fate fate = fateOf(call, path, needsRoom);
    return fate == Fate::Pass ? real<int>(call, arguments...) : suffer(fate);
}

} // namespace

// Each wrapper takes the C library's name only at link time, to avoid clashing with its headers.
ssize_t faultyWrite(int handle, const void* bytes, std::size_t size) __asm__("write");
int faultyOpen(const char* path, int flags, ...) __asm__("open64");
int faultyFsync(int handle) __asm__("fsync");
int faultyFdatasync(int handle) __asm__("fdatasync");
int faultyRename(const char* from, const char* to) __asm__("rename");
int faultyRenameAt(int fromFolder, const char* from, int toFolder, const char* to,
                   unsigned flags) __asm__("renameat2");
int faultyLinkAt(int fromFolder, const char* from, int toFolder, const char* to,
                 int flags) __asm__("linkat");
int faultyMkdir(const char* path, mode_t mode) __asm__("mkdir");
int faultyUnlink(const char* path) __asm__("unlink");
int faultyRemove(const char* path) __asm__("remove");
int faultyRmdir(const char* path) __asm__("rmdir");

ssize_t faultyWrite(int handle, const void* bytes, std::size_t size) {
    const Fate fate = fateOf("write", pathOf(handle), true);
    if (fate == Fate::Pass)
        return real<ssize_t>("write", handle, bytes, size);
    real<ssize_t>("write", handle, bytes, size * number("DABBLE_FAULT_PART") / 100);
    return suffer(fate);
}

int faultyOpen(const char* path, int flags, ...) {
    if ((flags & O_CREAT) == 0 && (flags & O_TMPFILE) != O_TMPFILE)
        return real<int>("open64", path, flags);
    std::va_list rest;
    va_start(rest, flags);
    const mode_t mode = va_arg(rest, mode_t);
    va_end(rest);
    return spoil("open64", path, true, path, flags, mode);
}

int faultyFsync(int handle) {
    return spoil("fsync", pathOf(handle), true, handle);
}

int faultyFdatasync(int handle) {
    return spoil("fdatasync", pathOf(handle), true, handle);
}

int faultyRename(const char* from, const char* to) {
    return spoil("rename", to, true, from, to);
}

int faultyRenameAt(int fromFolder, const char* from, int toFolder, const char* to, unsigned flags) {
    return spoil("renameat2", to, true, fromFolder, from, toFolder, to, flags);
}

int faultyLinkAt(int fromFolder, const char* from, int toFolder, const char* to, int flags) {
    return spoil("linkat", to, true, fromFolder, from, toFolder, to, flags);
}

int faultyMkdir(const char* path, mode_t mode) {
    std::error_code error;
    if (std::filesystem::exists(path, error))
        return real<int>("mkdir", path, mode);
    return spoil("mkdir", path, true, path, mode);
}

int faultyUnlink(const char* path) {
    return spoil("unlink", path, false, path);
}

int faultyRemove(const char* path) {
    return spoil("remove", path, false, path);
}

int faultyRmdir(const char* path) {
    return spoil("rmdir", path, false, path);
}
