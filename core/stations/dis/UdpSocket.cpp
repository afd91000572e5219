#include "core/stations/dis/UdpSocket.h"

#include <linux/sock_diag.h>
#include <netdb.h>
#include <poll.h>
#include <unistd.h>

namespace terrastage {

namespace {

Result<sockaddr_in> resolve(const QString& address) {
    bool isNumber = false;
    const std::uint16_t port = address.section(':', -1).toUShort(&isNumber);
    if (!isNumber || address.count(':') != 1 || address.startsWith(':'))
        return fail(Text::tr("\"%1\" is not HOST:PORT, such as 127.0.0.1:3000.").arg(address));
    addrinfo wanted{};
    wanted.ai_family = AF_INET;
    addrinfo* found = nullptr;
    if (const int status =
            getaddrinfo(qUtf8Printable(address.section(':', 0, 0)), nullptr, &wanted, &found);
        status != 0)
        return fail(Text::tr("%1 cannot be found: %2.").arg(address, gai_strerror(status)));
    sockaddr_in resolved = *reinterpret_cast<const sockaddr_in*>(found->ai_addr);
    freeaddrinfo(found);
    resolved.sin_port = htons(port);
    return resolved;
}

} // namespace

UdpSocket::UdpSocket(const sockaddr_in& address)
    : m_descriptor(socket(AF_INET, SOCK_DGRAM | SOCK_CLOEXEC, 0)), m_address(address) {}

UdpSocket::~UdpSocket() {
    close(m_descriptor);
}

void UdpSocket::setOption(int name, int value) const {
    setsockopt(m_descriptor, SOL_SOCKET, name, &value, sizeof value);
}

Result<std::unique_ptr<UdpSocket>> UdpSocket::listeningOn(const QString& address) {
    constexpr int bufferBytes = 8 << 20; // the system may grant less
    const auto resolved = resolve(address);
    RETURN_IF_FAILED(resolved);
    auto made = std::make_unique<UdpSocket>(*resolved);
    const bool isGroup = IN_MULTICAST(ntohl(resolved->sin_addr.s_addr));
    made->setOption(SO_REUSEADDR, isGroup || resolved->sin_addr.s_addr == INADDR_ANY ? 1 : 0);
    made->setOption(SO_RCVBUF, bufferBytes);
    const ip_mreq group{resolved->sin_addr, {INADDR_ANY}};
    if (bind(made->m_descriptor, reinterpret_cast<const sockaddr*>(&*resolved), sizeof *resolved) !=
            0 ||
        (isGroup &&
         setsockopt(made->m_descriptor, IPPROTO_IP, IP_ADD_MEMBERSHIP, &group, sizeof group) != 0))
        return fail(Text::tr("DIS cannot be heard on %1: %2.").arg(address, qt_error_string()));
    return made;
}

Result<std::unique_ptr<UdpSocket>> UdpSocket::sendingTo(const QString& address) {
    const auto resolved = resolve(address);
    RETURN_IF_FAILED(resolved);
    if (resolved->sin_port == 0)
        return fail(Text::tr("DIS cannot be sent to port 0."));
    auto made = std::make_unique<UdpSocket>(*resolved);
    made->setOption(SO_BROADCAST, 1);
    return made;
}

int UdpSocket::port() const {
    sockaddr_in own{};
    socklen_t size = sizeof own;
    getsockname(m_descriptor, reinterpret_cast<sockaddr*>(&own), &size);
    return ntohs(own.sin_port);
}

std::span<const std::uint8_t> UdpSocket::receive(std::chrono::milliseconds wait) {
    pollfd readable{m_descriptor, POLLIN, 0};
    const ssize_t size = poll(&readable, 1, static_cast<int>(wait.count())) > 0
                             ? recv(m_descriptor, m_buffer.data(), m_buffer.size(), MSG_DONTWAIT)
                             : 0;
    return std::span(m_buffer).first(std::max<ssize_t>(size, 0));
}

std::int64_t UdpSocket::datagramsLost() const {
    std::array<std::uint32_t, SK_MEMINFO_VARS> counts{};
    socklen_t size = sizeof counts;
    getsockopt(m_descriptor, SOL_SOCKET, SO_MEMINFO, counts.data(), &size);
    return counts[SK_MEMINFO_DROPS];
}

Result<> UdpSocket::send(std::span<const std::uint8_t> bytes) const {
    if (sendto(m_descriptor, bytes.data(), bytes.size(), 0,
               reinterpret_cast<const sockaddr*>(&m_address), sizeof m_address) < 0)
        return fail(Text::tr("DIS could not be sent: %1.").arg(qt_error_string()));
    return {};
}

} // namespace terrastage
