// Preloaded into a program, this counts the calls that change files, and at number CRAFTWRIGHT_FAULT_AT does what
// CRAFTWRIGHT_FAULT says: `kill` it, `interrupt` it as Ctrl+C does, or make the disk `full` from then on.
#include <dlfcn.h>
#include <sys/stat.h>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <string_view>

namespace {

enum class Room { NotNeeded, Needed };

/// Whether the call is to fail.
bool strikes(Room room)
{
    static const char* fault = std::getenv("CRAFTWRIGHT_FAULT");
    static const char* at = std::getenv("CRAFTWRIGHT_FAULT_AT");
    static long calls = 0;
    const long due = fault && at ? std::strtol(at, nullptr, 10) : 0;
    if (due == 0 || ++calls < due)
        return false;
    const bool isFull = std::string_view(fault) == "full";
    if (calls == due) {
        static_cast<void>(std::fputs("fault injected\n", stderr));
        if (!isFull)
            static_cast<void>(std::raise(std::string_view(fault) == "kill" ? SIGKILL : SIGINT));
    }
    errno = ENOSPC;
    return isFull && room == Room::Needed;
}

bool isFile(int descriptor)
{
    struct stat status{};
    return descriptor > 2 && fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode);
}

template <class Result, class... Arguments>
Result real(const char* name, Arguments... arguments)
{
    return reinterpret_cast<Result (*)(Arguments...)>(dlsym(RTLD_NEXT, name))(arguments...);
}

} // namespace

// The C library declares these with reserved names for their parameters.
// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
extern "C" {

ssize_t write(int descriptor, const void* bytes, size_t size)
{
    return isFile(descriptor) && strikes(Room::Needed) ? -1 : real<ssize_t>("write", descriptor, bytes, size);
}

ssize_t pwrite64(int descriptor, const void* bytes, size_t size, off64_t at)
{
    return isFile(descriptor) && strikes(Room::Needed) ? -1 : real<ssize_t>("pwrite64", descriptor, bytes, size, at);
}

int rename(const char* from, const char* to) noexcept
{
    return strikes(Room::NotNeeded) ? -1 : real<int>("rename", from, to);
}

int linkat(int fromFolder, const char* from, int toFolder, const char* to, int flags) noexcept
{
    return strikes(Room::Needed) ? -1 : real<int>("linkat", fromFolder, from, toFolder, to, flags);
}

int unlink(const char* path) noexcept
{
    return strikes(Room::NotNeeded) ? -1 : real<int>("unlink", path);
}
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
