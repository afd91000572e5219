#pragma once

#include "core/basics/Picture.h"
#include "injection/card/CardPort.h"
#include "injection/card/CardProfile.h"

#include <functional>
#include <map>
#include <mutex>

namespace terrastage {

/// The injection card in software: a bank that a camera fills with a test pattern, a bank that PCIe
/// fills, and a register that chooses which goes out over DVI. Safe on any thread.
class CardEmulator : public CardPort {
public:
    using Listener = std::function<void(const Picture&)>;

    /// `onCommit` gets each frame as it lies in the card's memory.
    explicit CardEmulator(const CardProfile& profile = {}, Listener onCommit = {});

    Result<std::uint32_t> readRegister(std::uint32_t offset) override;
    Result<> writeRegister(std::uint32_t offset, std::uint32_t value) override;
    Result<> writeMemory(std::uint64_t address, std::span<const std::uint8_t> bytes) override;

    CardSource source() const;

    /// What a monitor on the DVI output shows now.
    Picture monitor() const;

private:
    Picture committedPicture() const;

    CardProfile m_profile;
    Listener m_onCommit;
    mutable std::mutex m_mutex;
    std::map<std::uint32_t, std::uint32_t> m_registers;
    Picture m_cameraLinkBank;
    std::vector<std::vector<std::uint8_t>> m_pcieBank; ///< Each slot grows as far as it is written.
};

} // namespace terrastage
