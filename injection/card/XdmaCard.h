#pragma once

#include "injection/card/CardProfile.h"
#include "injection/device/DeviceNode.h"

namespace terrastage {

/// A card's registers, memory and interrupt, through the nodes of AMD's XDMA driver. Safe on any
/// thread.
class XdmaCard {
public:
    /// Takes the card for this program alone, and checks its identity. It writes nothing.
    static Result<std::shared_ptr<XdmaCard>> open(const std::shared_ptr<SystemCalls>& calls,
                                                  int number, const CardProfile& profile);

    XdmaCard(std::shared_ptr<SystemCalls> calls, QString stem, CardProfile profile)
        : m_calls(std::move(calls)), m_stem(std::move(stem)), m_profile(std::move(profile)) {}

    bool has(Register name) const { return m_profile.offsets.contains(name); }
    /// One that the profile lacks reads as 0, and takes no value.
    Result<std::uint32_t> read(Register name) const;
    Result<> write(Register name, std::uint32_t value) const;

    Result<> writeMemory(std::uint64_t address, std::span<const std::uint8_t> bytes) const;
    Result<> readMemory(std::uint64_t address, std::span<std::uint8_t> bytes) const;
    /// Returns at once if there has been one since the last call.
    Result<> waitForSync(int timeoutMs) const;

private:
    Result<> openNodes();
    Error explainAbsence() const;
    Result<std::uint32_t> readAt(std::uint32_t offset) const;
    Result<> checkPresence() const;
    Result<> checkTransfer(const DeviceNode& node, const SystemCalls::Outcome& moved,
                           std::size_t bytes) const;

    std::shared_ptr<SystemCalls> m_calls;
    QString m_stem; ///< Such as /dev/xdma0.
    CardProfile m_profile;
    std::unique_ptr<DeviceNode> m_registers;
    std::unique_ptr<DeviceNode> m_toCard;
    std::unique_ptr<DeviceNode> m_fromCard;
    std::unique_ptr<DeviceNode> m_events;
};

} // namespace terrastage
