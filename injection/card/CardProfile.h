#pragma once

#include <cstdint>

namespace terrastage {

/// Which of the card's two banks goes out.
enum class CardSource : std::uint32_t { CameraLink = 0, Pcie = 1 };

/// Where a card's registers and memory are. The defaults are the reference design.
struct CardProfile {
    std::uint32_t identity = 0x54534731; ///< "TSG1"

    // Offsets of 32-bit registers.
    std::uint32_t identityRegister = 0x00;
    std::uint32_t sourceRegister = 0x04;
    std::uint32_t widthRegister = 0x10;
    std::uint32_t heightRegister = 0x14;
    std::uint32_t formatRegister = 0x18; ///< A PixelFormat.
    std::uint32_t modeRegister = 0x1c;   ///< An index into dviModes.
    std::uint32_t commitRegister = 0x20; ///< The slot to show from now on.
    std::uint32_t commitCountRegister = 0x24;

    // The PCIe bank holds this many slots, one after another.
    std::uint64_t pcieBankAddress = 0x2000'0000;
    std::uint64_t slotBytes = 64U << 20U;
    std::uint32_t slots = 3;
};

} // namespace terrastage
