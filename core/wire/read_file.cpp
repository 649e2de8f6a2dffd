#include "core/wire/read_file.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

namespace turnscope::wire {
namespace {

tl::unexpected<InputError> lastSystemError()
{
    return tl::unexpected<InputError>(std::error_code(errno, std::generic_category()));
}

/// False if `stop` is requested first.
bool awaitInput(int descriptor, const std::stop_token &stop)
{
    constexpr int patienceMillis = 50;
    pollfd watched = {descriptor, POLLIN, 0};
    while (!stop.stop_requested()) {
        if (::poll(&watched, 1, patienceMillis) > 0)
            return true;
    }
    return false;
}

} // namespace

tl::expected<Buffer, InputError> readDescriptor(int descriptor, const std::stop_token &stop)
{
    struct stat status = {};
    if (::fstat(descriptor, &status) != 0)
        return lastSystemError();
    const auto statedBytes = static_cast<std::size_t>(status.st_size);
    if (statedBytes > maxFileBytes)
        return tl::unexpected<InputError>(Limit::FileBytes);

    Buffer buffer;
    buffer.reserve(statedBytes + 1); // The spare byte lets the last read see the end.
    while (buffer.size() <= maxFileBytes) {
        if (!S_ISREG(status.st_mode) && !awaitInput(descriptor, stop))
            return tl::unexpected<InputError>(Interrupted());
        const std::size_t filled = buffer.size();
        if (filled == buffer.capacity())
            buffer.reserve(std::min(2 * filled, maxFileBytes + 1));
        const std::size_t room = buffer.capacity() - filled;
        const ssize_t count = ::read(descriptor, buffer.extend(room), room);
        if (count < 0 && errno != EINTR && errno != EAGAIN)
            return lastSystemError();
        buffer.truncate(filled + static_cast<std::size_t>(std::max<ssize_t>(count, 0)));
        if (count == 0)
            return buffer;
    }
    return tl::unexpected<InputError>(Limit::FileBytes);
}

tl::expected<Buffer, InputError> readFile(const std::filesystem::path &path,
                                          const std::stop_token &stop)
{
    // Otherwise opening a pipe would wait for its writer, and could not be stopped.
    const int descriptor = ::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (descriptor < 0)
        return lastSystemError();
    const auto close = [](const int *open) { ::close(*open); };
    const std::unique_ptr<const int, decltype(close)> closer(&descriptor, close);
    return readDescriptor(descriptor, stop);
}

} // namespace turnscope::wire
