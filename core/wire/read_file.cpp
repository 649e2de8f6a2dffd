#include "core/wire/read_file.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

namespace turnscope::wire {
namespace {

tl::unexpected<InputError> lastSystemError()
{
    return tl::unexpected<InputError>(std::error_code(errno, std::generic_category()));
}

} // namespace

tl::expected<Buffer, InputError> readDescriptor(int descriptor)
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
        const std::size_t filled = buffer.size();
        if (filled == buffer.capacity())
            buffer.reserve(std::min(2 * filled, maxFileBytes + 1));
        const std::size_t room = buffer.capacity() - filled;
        const ssize_t count = ::read(descriptor, buffer.extend(room), room);
        if (count < 0 && errno != EINTR)
            return lastSystemError();
        buffer.truncate(filled + static_cast<std::size_t>(std::max<ssize_t>(count, 0)));
        if (count == 0)
            return buffer;
    }
    return tl::unexpected<InputError>(Limit::FileBytes);
}

tl::expected<Buffer, InputError> readFile(const std::filesystem::path &path)
{
    const int descriptor = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return lastSystemError();
    auto result = readDescriptor(descriptor);
    ::close(descriptor);
    return result;
}

} // namespace turnscope::wire
