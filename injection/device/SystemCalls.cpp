#include "injection/device/SystemCalls.h"

#include <QFileInfo>
#include <fcntl.h>
#include <poll.h>
#include <sys/file.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <unistd.h>

namespace terrastage {

namespace {

SystemCalls::Outcome outcomeOf(const auto& call) {
    std::int64_t result = 0;
    do
        result = call();
    while (result < 0 && errno == EINTR);
    return result < 0 ? tl::unexpected(errno) : SystemCalls::Outcome(result);
}

} // namespace

bool SystemCalls::exists(const QString& path) {
    return QFileInfo::exists(path);
}

SystemCalls::Outcome SystemCalls::open(const QString& path, int flags) {
    return outcomeOf([&] { return ::open(qUtf8Printable(path), flags | O_CLOEXEC); });
}

void SystemCalls::close(int descriptor) {
    ::close(descriptor);
}

SystemCalls::Outcome SystemCalls::flock(int descriptor) {
    return outcomeOf([&] { return ::flock(descriptor, LOCK_EX | LOCK_NB); });
}

SystemCalls::Outcome SystemCalls::pread(int descriptor, std::span<std::uint8_t> bytes,
                                        std::uint64_t offset) {
    return outcomeOf([&] {
        return ::pread(descriptor, bytes.data(), bytes.size(), static_cast<off_t>(offset));
    });
}

SystemCalls::Outcome SystemCalls::pwrite(int descriptor, std::span<std::uint8_t> bytes,
                                         std::uint64_t offset) {
    return outcomeOf([&] {
        return ::pwrite(descriptor, bytes.data(), bytes.size(), static_cast<off_t>(offset));
    });
}

SystemCalls::Outcome SystemCalls::poll(int descriptor, short events, int timeoutMs) {
    pollfd watched{descriptor, events, 0};
    return outcomeOf([&] { return ::poll(&watched, 1, timeoutMs); });
}

SystemCalls::Outcome SystemCalls::ioctl(int descriptor, unsigned long request, void* argument) {
    return outcomeOf([&] { return ::ioctl(descriptor, request, argument); });
}

tl::expected<std::span<std::uint8_t>, int> SystemCalls::mmap(int descriptor, std::size_t bytes,
                                                             std::uint64_t offset) {
    void* start = ::mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_SHARED, descriptor,
                         static_cast<off_t>(offset));
    if (start == MAP_FAILED) // NOLINT(performance-no-int-to-ptr): the system's macro
        return tl::unexpected(errno);
    return std::span(static_cast<std::uint8_t*>(start), bytes);
}

void SystemCalls::munmap(std::span<std::uint8_t> bytes) {
    ::munmap(bytes.data(), bytes.size());
}

} // namespace terrastage
