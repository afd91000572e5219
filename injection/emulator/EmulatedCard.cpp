#include "injection/emulator/EmulatedCard.h"

#include "injection/picture/Pixels.h"
#include "injection/picture/TestPattern.h"

namespace terrastage {

EmulatedCard::EmulatedCard(CardProfile profile, Listener onCommit)
    : m_profile(std::move(profile)), m_onCommit(std::move(onCommit)),
      m_camera(drawPattern(TestPattern::Bars, {320, 240, PixelFormat::Rgb24})) {
    m_registers = {
        {Register::Identity, m_profile.identity},
        {Register::Source, m_profile.sources.of(nameOf(CardSource::CameraLink)).value_or(0)},
        {Register::CameraWidth, m_camera.shape.width},
        {Register::CameraHeight, m_camera.shape.height},
        {Register::CameraFormat, m_profile.formats.of(nameOf(m_camera.shape.format)).value_or(0)}};
    if (m_profile.cameraLinkBank)
        m_slots[m_profile.cameraLinkBank->address] = m_camera.pixels;
}

std::optional<Register> EmulatedCard::registerAt(std::uint64_t offset) const {
    const auto found = std::ranges::find_if(
        m_profile.offsets, [offset](const auto& entry) { return entry.second == offset; });
    return found == m_profile.offsets.end() ? std::nullopt : std::optional(found->first);
}

std::uint32_t EmulatedCard::value(Register name) {
    const std::scoped_lock lock(m_mutex);
    catchUp();
    return m_registers[name];
}

std::uint32_t EmulatedCard::readRegister(std::uint64_t offset) {
    const auto name = registerAt(offset);
    return name ? value(*name) : 0;
}

void EmulatedCard::writeRegister(std::uint64_t offset, std::uint32_t value) {
    const auto name = registerAt(offset);
    if (!name || *name == Register::Identity || *name > Register::Commit) // the rest are read-only
        return;
    std::unique_lock lock(m_mutex);
    catchUp();
    m_registers[*name] = value;
    if (*name != Register::Commit)
        return;
    m_pending = value;
    ++m_registers[Register::CommitCount];
    if (m_onCommit) {
        const Picture committed = pictureIn(value);
        lock.unlock();
        m_onCommit(committed);
    }
}

std::vector<std::uint8_t>* EmulatedCard::slotAt(std::uint64_t address, std::size_t bytes) {
    const auto holds = [&](const MemoryBank& bank) {
        return address >= bank.address && address < bank.addressOf(bank.slotCount) &&
               (address - bank.address) % bank.slotBytes == 0 && bytes <= bank.slotBytes;
    };
    if (!holds(m_profile.pcieBank) &&
        !(m_profile.cameraLinkBank && holds(*m_profile.cameraLinkBank)))
        return nullptr;
    std::vector<std::uint8_t>& slot = m_slots[address];
    slot.resize(std::max(slot.size(), bytes));
    return &slot;
}

bool EmulatedCard::readMemory(std::uint64_t address, std::span<std::uint8_t> bytes) {
    const std::scoped_lock lock(m_mutex);
    const auto* slot = slotAt(address, bytes.size());
    if (slot)
        std::copy_n(slot->data(), bytes.size(), bytes.data());
    return slot != nullptr;
}

bool EmulatedCard::writeMemory(std::uint64_t address, std::span<const std::uint8_t> bytes) {
    const std::scoped_lock lock(m_mutex);
    catchUp();
    const std::uint32_t shown = m_registers[Register::ShownSlot];
    if (address == m_profile.pcieBank.addressOf(shown) ||
        address == m_profile.pcieBank.addressOf(m_pending.value_or(shown)))
        ++m_tornFrames;
    auto* slot = slotAt(address, bytes.size());
    if (slot)
        std::ranges::copy(bytes, slot->data());
    return slot != nullptr;
}

bool EmulatedCard::isDvi() {
    return m_profile.outputs.nameOf(m_registers[Register::Output]) !=
           nameOf(CardOutput::CameraLink);
}

const DviMode* EmulatedCard::mode() {
    const auto found =
        std::ranges::find(m_profile.modes, m_registers[Register::Mode], &DviMode::code);
    return isDvi() && found != m_profile.modes.end() ? &*found : nullptr;
}

EmulatedCard::Clock::duration EmulatedCard::period() {
    const double ownHz =
        m_registers[Register::Rate] > 0 ? m_registers[Register::Rate] / 1000.0 : 60;
    return std::chrono::duration_cast<Clock::duration>(
        std::chrono::duration<double>(1 / (mode() ? mode()->refreshHz : ownHz)));
}

/// Does what the refreshes since the last call would have done.
void EmulatedCard::catchUp() {
    const auto refreshes = (Clock::now() - m_lastRefresh) / period();
    m_lastRefresh += refreshes * period();
    if (refreshes == 0 || !m_isRefreshing)
        return;
    m_registers[Register::RefreshCount] += static_cast<std::uint32_t>(refreshes);
    if (const auto slot = std::exchange(m_pending, std::nullopt)) {
        m_registers[Register::ShownSlot] = *slot;
        ++m_registers[Register::ShownCount];
    }
}

EmulatedCard::Clock::time_point EmulatedCard::nextRefresh() {
    const std::scoped_lock lock(m_mutex);
    catchUp();
    return m_lastRefresh + period();
}

void EmulatedCard::setRefreshing(bool isRefreshing) {
    const std::scoped_lock lock(m_mutex);
    catchUp();
    m_isRefreshing = isRefreshing;
}

int EmulatedCard::tornFrames() const {
    const std::scoped_lock lock(m_mutex);
    return m_tornFrames;
}

Picture EmulatedCard::pictureIn(std::uint32_t slot) {
    const auto side = [this](Register name) {
        return static_cast<int>(std::min(m_registers[name], 8192U));
    };
    Picture picture(
        {side(Register::Width), side(Register::Height),
         m_profile.formatOf(m_registers[Register::Format]).value_or(PixelFormat::Gray8)});
    if (const auto* bytes = slotAt(m_profile.pcieBank.addressOf(slot), picture.pixels.size()))
        std::copy_n(bytes->data(), picture.pixels.size(), picture.pixels.data());
    return picture;
}

Picture EmulatedCard::packed(Picture picture) {
    if (picture.shape.format != PixelFormat::Gray16)
        return picture;
    const QString packing = m_profile.packingsOf(isDvi() ? CardOutput::Dvi : CardOutput::CameraLink)
                                .nameOf(m_registers[Register::Packing]);
    const int lostBits =
        packing.endsWith("-bit") ? std::clamp(16 - packing.section('-', 0, 0).toInt(), 0, 16) : 0;
    Picture wires({picture.shape.width, picture.shape.height,
                   isDvi() ? PixelFormat::Rgb24 : PixelFormat::Gray16});
    for (std::size_t pixel = 0; pixel < picture.pixels.size() / 2; ++pixel) {
        const std::uint8_t high = picture.pixels[2 * pixel + 1];
        if (!isDvi())
            setLevel(wires, pixel, levelOf(picture, pixel) >> lostBits << lostBits);
        else if (packing == "red-green")
            std::ranges::copy(std::array{high, picture.pixels[2 * pixel]},
                              &wires.pixels[3 * pixel]);
        else
            std::fill_n(&wires.pixels[3 * pixel], 3, high);
    }
    return wires;
}

Picture EmulatedCard::output() {
    std::unique_lock lock(m_mutex);
    catchUp();
    const bool showsPcie =
        m_profile.sources.nameOf(m_registers[Register::Source]) == nameOf(CardSource::Pcie);
    Picture picture = showsPcie ? pictureIn(m_registers[Register::ShownSlot]) : m_camera;
    picture = packed(std::move(picture));
    const DviMode* link = mode();
    const bool isCentred =
        m_profile.placements.nameOf(m_registers[Register::Placement]) == "centre";
    lock.unlock();
    return link ? placed(converted(std::move(picture), PixelFormat::Rgb24), link->width,
                         link->height, isCentred ? Placement::Centre : Placement::Fit)
                : picture;
}

} // namespace terrastage
