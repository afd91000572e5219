#include "injection/card/XdmaCard.h"

#include <QtEndian>
#include <fcntl.h>
#include <poll.h>

namespace terrastage {

namespace {

constexpr std::uint32_t floatingBus = 0xffff'ffff;
constexpr int oldTimeout = 512; // ERESTARTSYS, which drivers before June 2026 let out

/// Whole pages that the driver can pin. It is kept, since fresh pages cost more than the copy.
std::span<std::uint8_t> dmaBuffer(std::size_t bytes) {
    struct alignas(CardProfile::dmaAlignment) MemoryPage {
        std::array<std::uint8_t, CardProfile::dmaAlignment> bytes;
    };
    thread_local std::vector<MemoryPage> pages;
    pages.resize(bytes / sizeof(MemoryPage) + 1);
    return {reinterpret_cast<std::uint8_t*>(pages.data()), bytes};
}

} // namespace

Result<std::shared_ptr<XdmaCard>> XdmaCard::open(const std::shared_ptr<SystemCalls>& calls,
                                                 int number, const CardProfile& profile) {
    auto card = std::make_shared<XdmaCard>(calls, QString("/dev/xdma%1").arg(number), profile);
    RETURN_IF_FAILED(card->openNodes());
    const auto identity = card->read(Register::Identity);
    RETURN_IF_FAILED(identity);
    if (*identity != profile.identity)
        return card->m_registers->failWith(
            Text::tr("the card's identity is 0x%1, and the profile expects 0x%2. Nothing was "
                     "written to it. Choose the profile of this card's design.")
                .arg(*identity, 8, 16, QChar('0'))
                .arg(profile.identity, 8, 16, QChar('0')));
    return card;
}

Result<> XdmaCard::openNodes() {
    if (!m_calls->exists(m_stem + "_user"))
        return failAt(m_stem + "_user", explainAbsence());
    const auto openNode = [this](std::unique_ptr<DeviceNode>& node, const QString& ending,
                                 int flags) {
        return DeviceNode::open(
                   m_calls, m_stem + ending, flags,
                   Text::tr(
                       "Install the udev rule 60-terrastage-xdma.rules, and join the group video."))
            .map([&](std::unique_ptr<DeviceNode>&& opened) { node = std::move(opened); });
    };
    RETURN_IF_FAILED(openNode(m_registers, "_user", O_RDWR));
    RETURN_IF_FAILED(openNode(m_toCard, QString("_h2c_%1").arg(m_profile.dmaChannel), O_WRONLY));
    if (!m_calls->flock(m_toCard->descriptor()))
        return m_toCard->failWith(Text::tr("another program is feeding this card."));
    if (m_profile.cameraLinkBank)
        RETURN_IF_FAILED(
            openNode(m_fromCard, QString("_c2h_%1").arg(m_profile.dmaChannel), O_RDONLY));
    return openNode(m_events, QString("_events_%1").arg(m_profile.vsyncEvent), O_RDONLY);
}

Error XdmaCard::explainAbsence() const {
    if (!m_calls->exists("/sys/module/xdma"))
        return {Text::tr("there is no such device, since the XDMA driver is not loaded. Install "
                         "it, and run: modprobe xdma")};
    if (m_calls->exists(m_stem + "_control"))
        return {Text::tr("the driver found the card, but no BAR for its registers. The FPGA design "
                         "needs the AXI-Lite master interface.")};
    return {Text::tr("the XDMA driver is loaded, but found no such card, or none of its BARs. See "
                     "dmesg, and restart after programming the FPGA.")};
}

Result<std::uint32_t> XdmaCard::readAt(std::uint32_t offset) const {
    std::array<std::uint8_t, 4> word{};
    const auto moved = m_calls->pread(m_registers->descriptor(), word, offset);
    if (moved != 4)
        return m_registers->failWith(Text::tr("the register at 0x%1 cannot be read: %2.")
                                         .arg(offset, 0, 16)
                                         .arg(qt_error_string(moved ? EIO : moved.error())));
    return qFromLittleEndian<std::uint32_t>(word.data());
}

Result<> XdmaCard::checkPresence() const {
    if (readAt(m_profile.offsets.at(Register::Identity)).value_or(floatingBus) != floatingBus)
        return {};
    return m_registers->failWith(Text::tr("the card has gone from the bus. Check its seating and "
                                          "power, and whether its FPGA was reprogrammed."));
}

Result<std::uint32_t> XdmaCard::read(Register name) const {
    auto value = has(name) ? readAt(m_profile.offsets.at(name)) : 0;
    if (value.value_or(floatingBus) == floatingBus)
        RETURN_IF_FAILED(checkPresence());
    return value;
}

Result<> XdmaCard::write(Register name, std::uint32_t value) const {
    if (!has(name))
        return {};
    std::array<std::uint8_t, 4> word{};
    qToLittleEndian(value, word.data());
    const auto moved = m_calls->pwrite(m_registers->descriptor(), word, m_profile.offsets.at(name));
    if (moved != 4)
        return m_registers->failWith(Text::tr("the register at 0x%1 cannot be written: %2.")
                                         .arg(m_profile.offsets.at(name), 0, 16)
                                         .arg(qt_error_string(moved ? EIO : moved.error())));
    return {};
}

Result<> XdmaCard::checkTransfer(const DeviceNode& node, const SystemCalls::Outcome& moved,
                                 std::size_t bytes) const {
    if (moved == static_cast<std::int64_t>(bytes))
        return {};
    RETURN_IF_FAILED(checkPresence());
    if (moved)
        return node.failWith(Text::tr("only %L1 of a frame's %L2 bytes were moved, so the frame "
                                      "was not used. See dmesg for the engine's error.")
                                 .arg(*moved)
                                 .arg(bytes));
    if (moved.error() == ETIMEDOUT || moved.error() == oldTimeout)
        return node.failWith(
            Text::tr("the transfer timed out (error %1). Check that the card has memory at the "
                     "profile's addresses, and that its interrupts arrive.")
                .arg(moved.error()));
    if (moved.error() == EBUSY)
        return node.failWith(Text::tr("the DMA engine is stuck busy. Reload the XDMA driver."));
    return node.failWith(Text::tr("the transfer failed: %1.").arg(qt_error_string(moved.error())));
}

Result<> XdmaCard::writeMemory(std::uint64_t address, std::span<const std::uint8_t> bytes) const {
    const std::span buffer = dmaBuffer(bytes.size());
    std::ranges::copy(bytes, buffer.data());
    return checkTransfer(*m_toCard, m_calls->pwrite(m_toCard->descriptor(), buffer, address),
                         bytes.size());
}

Result<> XdmaCard::readMemory(std::uint64_t address, std::span<std::uint8_t> bytes) const {
    const std::span buffer = dmaBuffer(bytes.size());
    RETURN_IF_FAILED(checkTransfer(
        *m_fromCard, m_calls->pread(m_fromCard->descriptor(), buffer, address), bytes.size()));
    std::ranges::copy(buffer, bytes.data());
    return {};
}

Result<> XdmaCard::waitForSync(int timeoutMs) const {
    std::array<std::uint8_t, 4> flag{};
    if (m_calls->poll(m_events->descriptor(), POLLIN, timeoutMs) == 1 &&
        m_calls->pread(m_events->descriptor(), flag, 0))
        return {};
    RETURN_IF_FAILED(checkPresence());
    return m_events->failWith(Text::tr("no vertical sync comes from the card. Its output is not "
                                       "running, or the profile names another event."));
}

} // namespace terrastage
