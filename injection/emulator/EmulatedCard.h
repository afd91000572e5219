#pragma once

#include "injection/card/CardProfile.h"

#include <chrono>
#include <functional>
#include <mutex>
#include <span>

namespace terrastage {

/// The hardware that docs/card.md describes, for any profile: a bank that a camera fills with a
/// test pattern, a bank that PCIe fills, and an output that refreshes by the clock. Safe on any
/// thread.
class EmulatedCard {
public:
    using Clock = std::chrono::steady_clock;
    /// Gets each committed frame as it lies in the card's memory.
    using Listener = std::function<void(const Picture&)>;

    explicit EmulatedCard(CardProfile profile, Listener onCommit = {});

    const CardProfile& profile() const { return m_profile; }

    // As the bus sees it. An offset with no register reads as 0.
    std::uint32_t readRegister(std::uint64_t offset);
    void writeRegister(std::uint64_t offset, std::uint32_t value);
    /// These two fail where there is no slot.
    bool readMemory(std::uint64_t address, std::span<std::uint8_t> bytes);
    bool writeMemory(std::uint64_t address, std::span<const std::uint8_t> bytes);

    std::uint32_t value(Register name);
    Clock::time_point nextRefresh();
    /// Stops the output's clock, as if its cable's far end were dead.
    void setRefreshing(bool isRefreshing);
    /// How often a slot was written while it was shown, or about to be.
    int tornFrames() const;
    /// What goes out now, as a monitor or a frame grabber would show it.
    Picture output();

private:
    std::optional<Register> registerAt(std::uint64_t offset) const;
    std::vector<std::uint8_t>* slotAt(std::uint64_t address, std::size_t bytes);
    const DviMode* mode();
    bool isDvi();
    Clock::duration period();
    void catchUp();
    Picture pictureIn(std::uint32_t slot);
    Picture packed(Picture picture);

    const CardProfile m_profile;
    const Listener m_onCommit;
    const Picture m_camera;

    mutable std::mutex m_mutex;
    std::map<Register, std::uint32_t> m_registers;
    std::map<std::uint64_t, std::vector<std::uint8_t>>
        m_slots; ///< Each grows as far as it is used.
    std::optional<std::uint32_t> m_pending;
    Clock::time_point m_lastRefresh = Clock::now();
    bool m_isRefreshing = true;
    int m_tornFrames = 0;
};

} // namespace terrastage
