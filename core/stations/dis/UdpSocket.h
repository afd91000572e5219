#pragma once

#include "core/basics/Result.h"

#include <chrono>
#include <memory>
#include <span>
#include <vector>

#include <netinet/in.h>

namespace terrastage {

/// IPv4, as DIS is in practice. An address is HOST:PORT.
class UdpSocket {
public:
    /// It joins a multicast group. On one, or on 0.0.0.0, other programs may share the port.
    static Result<std::unique_ptr<UdpSocket>> listeningOn(const QString& address);
    static Result<std::unique_ptr<UdpSocket>> sendingTo(const QString& address);

    explicit UdpSocket(const sockaddr_in& address);
    ~UdpSocket();
    UdpSocket(const UdpSocket&) = delete;
    UdpSocket& operator=(const UdpSocket&) = delete;

    /// The one that it has been given, where it asked for 0.
    int port() const;
    /// Empty if none comes in time. It lasts until the next call.
    std::span<const std::uint8_t> receive(std::chrono::milliseconds wait);
    /// That the system has thrown away, because we were too slow.
    std::int64_t datagramsLost() const;
    Result<> send(std::span<const std::uint8_t> bytes) const;

private:
    void setOption(int name, int value) const;

    int m_descriptor;
    sockaddr_in m_address;
    std::vector<std::uint8_t> m_buffer = std::vector<std::uint8_t>(65'536);
};

} // namespace terrastage
