#include "injection/emulator/EmulatedXdma.h"

#include <QtEndian>

#include <thread>

namespace terrastage {

std::vector<CardFaultInfo> cardFaults() {
    return {{CardFault::None, "", Text::tr("None")},
            {CardFault::NoDriver, "no-driver", Text::tr("No driver")},
            {CardFault::NoBar, "no-bar", Text::tr("No register BAR")},
            {CardFault::NoPermission, "no-permission", Text::tr("No permission")},
            {CardFault::WrongIdentity, "wrong-identity", Text::tr("Wrong identity")},
            {CardFault::InUse, "in-use", Text::tr("In use elsewhere")},
            {CardFault::StuckBusy, "busy", Text::tr("Engine stuck busy")},
            {CardFault::ShortWrite, "short-write", Text::tr("Short write")},
            {CardFault::Timeout, "timeout", Text::tr("Timeout")},
            {CardFault::OldTimeout, "error-512", Text::tr("Timeout, as error 512")},
            {CardFault::NoSync, "no-sync", Text::tr("No vertical sync")},
            {CardFault::Gone, "gone", Text::tr("Card gone")}};
}

void EmulatedXdma::setFault(CardFault fault, std::uint32_t afterCommits) {
    const std::scoped_lock lock(m_mutex);
    m_fault = fault;
    m_faultAfter = afterCommits;
}

CardFault EmulatedXdma::fault() {
    const std::scoped_lock lock(m_mutex);
    const CardFault now =
        m_card.value(Register::CommitCount) >= m_faultAfter ? m_fault : CardFault::None;
    m_card.setRefreshing(now != CardFault::NoSync && now != CardFault::Gone);
    return now;
}

EmulatedXdma::Node EmulatedXdma::nodeNamed(const QString& path) const {
    const CardProfile& profile = m_card.profile();
    const QStringList endings{"control", "user", QString("h2c_%1").arg(profile.dmaChannel),
                              QString("c2h_%1").arg(profile.dmaChannel),
                              QString("events_%1").arg(profile.vsyncEvent)};
    return static_cast<Node>(endings.indexOf(path.section("/dev/xdma0_", 1)) + 1);
}

EmulatedXdma::Node EmulatedXdma::nodeOf(int descriptor) const {
    const std::scoped_lock lock(m_mutex);
    return m_open.contains(descriptor) ? m_open.at(descriptor) : Node::None;
}

bool EmulatedXdma::exists(const QString& path) {
    if (fault() == CardFault::NoDriver ||
        (fault() == CardFault::NoBar && nodeNamed(path) == Node::Registers))
        return false;
    return path == "/sys/module/xdma" || nodeNamed(path) != Node::None;
}

SystemCalls::Outcome EmulatedXdma::open(const QString& path, int /*flags*/) {
    if (!exists(path) || fault() == CardFault::NoPermission)
        return tl::unexpected(exists(path) ? EACCES : ENOENT);
    const std::scoped_lock lock(m_mutex);
    m_open[++m_lastDescriptor] = nodeNamed(path);
    return m_lastDescriptor;
}

void EmulatedXdma::close(int descriptor) {
    const std::scoped_lock lock(m_mutex);
    m_open.erase(descriptor);
    if (m_lockHolder == descriptor)
        m_lockHolder.reset();
}

SystemCalls::Outcome EmulatedXdma::flock(int descriptor) {
    const bool isInUse = fault() == CardFault::InUse;
    const std::scoped_lock lock(m_mutex);
    if (isInUse || m_lockHolder.value_or(descriptor) != descriptor)
        return tl::unexpected(EWOULDBLOCK);
    m_lockHolder = descriptor;
    return 0;
}

SystemCalls::Outcome EmulatedXdma::transfer(Node node, std::span<std::uint8_t> bytes,
                                            std::uint64_t address) {
    constexpr int oldTimeout = 512;
    const CardFault now = fault();
    if ((reinterpret_cast<std::uintptr_t>(bytes.data()) | address) % CardProfile::dmaAlignment != 0)
        return tl::unexpected(EINVAL);
    if (now == CardFault::StuckBusy || now == CardFault::Gone)
        return tl::unexpected(now == CardFault::Gone ? EIO : EBUSY);
    const std::span part =
        bytes.first(now == CardFault::ShortWrite ? bytes.size() / 2 : bytes.size());
    const bool isAnswered = now != CardFault::Timeout && now != CardFault::OldTimeout &&
                            (node == Node::ToCard ? m_card.writeMemory(address, part)
                                                  : m_card.readMemory(address, part));
    if (isAnswered)
        return std::ssize(part);
    std::this_thread::sleep_for(m_timeout);
    return tl::unexpected(now == CardFault::OldTimeout ? oldTimeout : ETIMEDOUT);
}

// A register call moves 4 bytes whatever its count, and an event's value is a flag.
SystemCalls::Outcome EmulatedXdma::pread(int descriptor, std::span<std::uint8_t> bytes,
                                         std::uint64_t offset) {
    const Node node = nodeOf(descriptor);
    if (node == Node::FromCard)
        return transfer(node, bytes, offset);
    if (node != Node::Registers && node != Node::Events)
        return tl::unexpected(EINVAL);
    if (offset % 4 != 0 || bytes.size() < 4 || (node == Node::Events && bytes.size() != 4))
        return tl::unexpected(EPROTO);

    std::uint32_t value = 1;
    if (node == Node::Events) {
        const std::uint32_t refreshes = m_card.value(Register::RefreshCount);
        const std::scoped_lock lock(m_mutex);
        m_refreshesRead = refreshes;
    } else {
        const CardFault now = fault();
        value = now == CardFault::Gone ? ~0U : m_card.readRegister(offset);
        if (now == CardFault::WrongIdentity &&
            offset == m_card.profile().offsets.at(Register::Identity))
            value ^= 0xffU;
    }
    qToLittleEndian(value, bytes.data());
    return 4;
}

SystemCalls::Outcome EmulatedXdma::pwrite(int descriptor, std::span<std::uint8_t> bytes,
                                          std::uint64_t offset) {
    const Node node = nodeOf(descriptor);
    if (node == Node::ToCard)
        return transfer(node, bytes, offset);
    if (node != Node::Registers)
        return tl::unexpected(EINVAL);
    if (offset % 4 != 0 || bytes.size() < 4)
        return tl::unexpected(EPROTO);
    if (fault() != CardFault::Gone)
        m_card.writeRegister(offset, qFromLittleEndian<std::uint32_t>(bytes.data()));
    return 4;
}

SystemCalls::Outcome EmulatedXdma::poll(int descriptor, short /*events*/, int timeoutMs) {
    const auto deadline = EmulatedCard::Clock::now() + std::chrono::milliseconds(timeoutMs);
    const auto isFlagged = [this] {
        const std::uint32_t refreshes = m_card.value(Register::RefreshCount);
        const std::scoped_lock lock(m_mutex);
        return refreshes != m_refreshesRead;
    };
    while (nodeOf(descriptor) == Node::Events && !isFlagged()) {
        if (EmulatedCard::Clock::now() >= deadline)
            return 0;
        std::this_thread::sleep_until(std::min(deadline, m_card.nextRefresh()));
    }
    return 1;
}

} // namespace terrastage
