#pragma once

#include "core/basics/Result.h"

#include <span>

namespace terrastage {

/// The way to a card: its registers, and DMA into its memory.
class CardPort {
public:
    virtual ~CardPort() = default;

    virtual Result<std::uint32_t> readRegister(std::uint32_t offset) = 0;
    virtual Result<> writeRegister(std::uint32_t offset, std::uint32_t value) = 0;
    virtual Result<> writeMemory(std::uint64_t address, std::span<const std::uint8_t> bytes) = 0;
};

} // namespace terrastage
