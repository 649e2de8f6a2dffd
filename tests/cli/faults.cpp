#include <dlfcn.h>
#include <sys/types.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>

// Preloaded into a real runner, to kill it or fill its disk at an exact point.

namespace {

long setting(const char *name)
{
    const char *text = std::getenv(name);
    return text != nullptr ? std::atol(text) : -1;
}

} // namespace

/// KILL_AT counts two moments for each sync: just before it, and just after.
extern "C" int fdatasync(int descriptor)
{
    static long moments = 0;
    if (++moments == setting("KILL_AT"))
        std::raise(SIGKILL);
    const int result = reinterpret_cast<int (*)(int)>(dlsym(RTLD_NEXT, "fdatasync"))(descriptor);
    if (++moments == setting("KILL_AT"))
        std::raise(SIGKILL);
    return result;
}

/// The disk is full after WRITES_LEFT writes.
extern "C" ssize_t pwrite64(int descriptor, const void *bytes, size_t count, off64_t offset)
{
    static long left = setting("WRITES_LEFT");
    if (left == 0) {
        errno = ENOSPC;
        return -1;
    }
    --left;
    return reinterpret_cast<decltype(&pwrite64)>(dlsym(RTLD_NEXT, "pwrite64"))(descriptor, bytes,
                                                                               count, offset);
}
