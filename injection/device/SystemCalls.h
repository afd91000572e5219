#pragma once

#include <QString>
#include <tl/expected.hpp>

#include <cstdint>
#include <span>

namespace terrastage {

/// The floor on which the drivers stand. This one is the kernel; an emulator or a test lays
/// another.
class SystemCalls {
public:
    /// A count or a descriptor; or else errno.
    using Outcome = tl::expected<std::int64_t, int>;

    virtual ~SystemCalls() = default;

    virtual bool exists(const QString& path);
    virtual Outcome open(const QString& path, int flags);
    virtual void close(int descriptor);
    /// Exclusive, and without waiting.
    virtual Outcome flock(int descriptor);
    virtual Outcome pread(int descriptor, std::span<std::uint8_t> bytes, std::uint64_t offset);
    virtual Outcome pwrite(int descriptor, std::span<std::uint8_t> bytes, std::uint64_t offset);
    /// 0 once the time is up.
    virtual Outcome poll(int descriptor, short events, int timeoutMs);
    virtual Outcome ioctl(int descriptor, unsigned long request, void* argument);
    virtual tl::expected<std::span<std::uint8_t>, int> mmap(int descriptor, std::size_t bytes,
                                                            std::uint64_t offset);
    virtual void munmap(std::span<std::uint8_t> bytes);
};

} // namespace terrastage
