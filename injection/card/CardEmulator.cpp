#include "injection/card/CardEmulator.h"

#include "injection/card/Dvi.h"

#include <algorithm>

namespace terrastage {
namespace {

/// Colour bars over a grey ramp.
Picture testPattern() {
    constexpr int width = 320;
    constexpr int height = 240;
    constexpr int barLevel = 191;
    Picture picture({width, height, PixelFormat::Rgb24});
    auto out = picture.pixels.begin();
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const int bar = 7 - x * 7 / width; // its bits are green, red and blue
            for (const int bit : {2, 4, 1}) {
                const int inBar = (bar & bit) != 0 ? barLevel : 0;
                *out++ = static_cast<std::uint8_t>(y < height * 3 / 4 ? inBar : x * 256 / width);
            }
        }
    }
    return picture;
}

} // namespace

CardEmulator::CardEmulator(const CardProfile& profile, Listener onCommit)
    : m_profile(profile), m_onCommit(std::move(onCommit)), m_cameraLinkBank(testPattern()),
      m_pcieBank(profile.slots) {
    for (const std::uint32_t offset :
         {profile.sourceRegister, profile.widthRegister, profile.heightRegister,
          profile.formatRegister, profile.modeRegister, profile.commitRegister,
          profile.commitCountRegister})
        m_registers[offset] = 0;
    m_registers[profile.identityRegister] = profile.identity;
}

Result<std::uint32_t> CardEmulator::readRegister(std::uint32_t offset) {
    const std::scoped_lock lock(m_mutex);
    if (!m_registers.contains(offset))
        return fail(Text::tr("The card has no register at 0x%1.").arg(offset, 0, 16));
    return m_registers.at(offset);
}

Result<> CardEmulator::writeRegister(std::uint32_t offset, std::uint32_t value) {
    const std::map<std::uint32_t, std::uint64_t> limits{
        {m_profile.sourceRegister, 2},
        {m_profile.widthRegister, 8193},
        {m_profile.heightRegister, 8193},
        {m_profile.formatRegister, 3},
        {m_profile.modeRegister, dviModes.size()},
        {m_profile.commitRegister, m_profile.slots}};
    if (!limits.contains(offset) || value >= limits.at(offset))
        return fail(Text::tr("The card's register at 0x%1 does not take the value %2.")
                        .arg(offset, 0, 16)
                        .arg(value));

    std::unique_lock lock(m_mutex);
    m_registers[offset] = value;
    if (offset != m_profile.commitRegister)
        return {};
    ++m_registers[m_profile.commitCountRegister];
    if (m_onCommit) {
        const Picture committed = committedPicture();
        lock.unlock();
        m_onCommit(committed);
    }
    return {};
}

Result<> CardEmulator::writeMemory(std::uint64_t address, std::span<const std::uint8_t> bytes) {
    const std::uint64_t slot = (address - m_profile.pcieBankAddress) / m_profile.slotBytes;
    const std::uint64_t offset = (address - m_profile.pcieBankAddress) % m_profile.slotBytes;
    if (address < m_profile.pcieBankAddress || slot >= m_profile.slots ||
        offset + bytes.size() > m_profile.slotBytes)
        return fail(Text::tr("The card has no frame slot for %L1 bytes at 0x%2.")
                        .arg(bytes.size())
                        .arg(address, 0, 16));
    const std::scoped_lock lock(m_mutex);
    std::vector<std::uint8_t>& memory = m_pcieBank[slot];
    memory.resize(std::max<std::size_t>(memory.size(), offset + bytes.size()));
    std::ranges::copy(bytes, memory.data() + offset);
    return {};
}

CardSource CardEmulator::source() const {
    const std::scoped_lock lock(m_mutex);
    return static_cast<CardSource>(m_registers.at(m_profile.sourceRegister));
}

Picture CardEmulator::committedPicture() const {
    Picture picture({static_cast<int>(m_registers.at(m_profile.widthRegister)),
                     static_cast<int>(m_registers.at(m_profile.heightRegister)),
                     static_cast<PixelFormat>(m_registers.at(m_profile.formatRegister))});
    const std::vector<std::uint8_t>& memory = m_pcieBank[m_registers.at(m_profile.commitRegister)];
    std::copy_n(memory.begin(), std::min(memory.size(), picture.pixels.size()),
                picture.pixels.begin());
    return picture;
}

Picture CardEmulator::monitor() const {
    const bool showsPcie = source() == CardSource::Pcie;
    std::unique_lock lock(m_mutex);
    const Picture picture = showsPcie ? committedPicture() : m_cameraLinkBank;
    const DviMode mode = dviModes[m_registers.at(m_profile.modeRegister)];
    lock.unlock();
    return showOnDvi(picture, mode);
}

} // namespace terrastage
