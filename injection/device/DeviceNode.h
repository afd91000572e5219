#pragma once

#include "core/basics/Result.h"
#include "injection/device/SystemCalls.h"

#include <memory>

namespace terrastage {

/// An open device file, whose errors name it.
class DeviceNode {
public:
    /// `remedy` says how to get permission.
    static Result<std::unique_ptr<DeviceNode>> open(const std::shared_ptr<SystemCalls>& calls,
                                                    const QString& path, int flags,
                                                    const QString& remedy) {
        const auto opened = calls->open(path, flags);
        if (opened)
            return std::make_unique<DeviceNode>(calls, path, static_cast<int>(*opened));
        if (opened.error() == EACCES || opened.error() == EPERM)
            return fail(Text::tr("%1: you have no permission to use it. %2").arg(path, remedy));
        if (opened.error() == EBUSY)
            return fail(Text::tr("%1: another program is using it.").arg(path));
        return failAt(path, {opened.error() == ENOENT ? Text::tr("there is no such device.")
                                                      : qt_error_string(opened.error())});
    }

    DeviceNode(std::shared_ptr<SystemCalls> calls, QString path, int descriptor)
        : m_calls(std::move(calls)), m_path(std::move(path)), m_descriptor(descriptor) {}
    ~DeviceNode() { m_calls->close(m_descriptor); }
    DeviceNode(const DeviceNode&) = delete;
    DeviceNode& operator=(const DeviceNode&) = delete;

    int descriptor() const { return m_descriptor; }
    [[nodiscard]] tl::unexpected<Error> failWith(const QString& message) const {
        return failAt(m_path, {message});
    }

private:
    std::shared_ptr<SystemCalls> m_calls;
    QString m_path;
    int m_descriptor;
};

} // namespace terrastage
