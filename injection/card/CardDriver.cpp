#include "injection/card/CardDriver.h"

namespace terrastage {

Result<std::uint32_t> CardDriver::modeFor(const PictureShape& shape) const {
    QStringList names;
    for (const DviMode& mode : m_profile.modes) {
        const bool suits = (mode.width >= shape.width && mode.height >= shape.height) ||
                           &mode == &m_profile.modes.back();
        if (m_settings.mode.isEmpty() ? suits : m_settings.mode == mode.name())
            return mode.code;
        names.append(mode.name());
    }
    return fail(Text::tr("The card's profile has no mode \"%1\". It has: %2.")
                    .arg(m_settings.mode, names.join(", ")));
}

Result<CardDriver::Values> CardDriver::valuesFor(const FeedFormat& format) const {
    const PictureShape& shape = format.shape;
    if (shape.bytes() > m_profile.pcieBank.slotBytes)
        return fail(
            Text::tr("A frame of %1 x %2 needs %L3 bytes, and a slot of the card holds %L4.")
                .arg(shape.width)
                .arg(shape.height)
                .arg(shape.bytes())
                .arg(m_profile.pcieBank.slotBytes));
    const Codes& packings = m_profile.packingsOf(m_settings.output);
    const std::vector<std::pair<Register, Result<std::uint32_t>>> wanted{
        {Register::Width, shape.width},
        {Register::Height, shape.height},
        {Register::Format, m_profile.formats.of(nameOf(shape.format))},
        {Register::Packing, packings.of(m_settings.packing.isEmpty() ? packings.names().value(0)
                                                                     : m_settings.packing)},
        {Register::Placement,
         m_profile.placements.of(m_settings.placement == Placement::Fit ? "fit" : "centre")},
        {Register::Mode, modeFor(shape)},
        {Register::Rate, std::lround(1000 * format.rateHz)},
        {Register::Output, m_profile.outputs.of(nameOf(m_settings.output))}};
    Values values;
    for (const auto& [name, value] : wanted) {
        if (!m_profile.offsets.contains(name))
            continue;
        RETURN_IF_FAILED(value);
        values.emplace_back(name, *value);
    }
    return values;
}

Result<> CardDriver::open(const FeedFormat& format) {
    const auto values = valuesFor(format);
    RETURN_IF_FAILED(values);
    const auto card = XdmaCard::open(m_calls, m_number, m_profile);
    RETURN_IF_FAILED(card);
    m_found = *values;
    m_found.emplace(m_found.begin(), Register::Source, 0);
    for (auto& found : m_found)
        RETURN_IF_FAILED(
            (*card)->read(found.first).map([&](std::uint32_t value) { found.second = value; }));

    m_format = format;
    m_committed.reset();
    m_firstCounts.reset();
    std::unique_lock lock(m_mutex);
    m_card = *card;
    lock.unlock();
    Result<> ready = readCounters();
    for (const auto& value : *values)
        ready = ready.and_then([&] { return m_card->write(value.first, value.second); });
    if (!ready)
        static_cast<void>(close(true));
    return ready;
}

/// Until the card shows the slot last committed. Sooner, that frame would never be seen.
Result<> CardDriver::awaitCommitted() const {
    constexpr int maxSyncs = 4; // the first may be an old one
    const int timeoutMs = 500 + static_cast<int>(2000 / m_format.rateHz);
    if (!m_card->has(Register::ShownSlot))
        return m_card->waitForSync(timeoutMs);
    for (int syncs = 0; syncs < maxSyncs; ++syncs) {
        const auto shown = m_card->read(Register::ShownSlot);
        if (!shown || *shown == m_committed)
            return shown.map([](std::uint32_t) {});
        RETURN_IF_FAILED(m_card->waitForSync(timeoutMs));
    }
    return fail(Text::tr("The card does not show the slot that was committed. Check the profile's "
                         "commit and shown_slot registers."));
}

Result<> CardDriver::send(const Picture& picture) {
    const MemoryBank& bank = m_profile.pcieBank;
    // With a third slot, lockstep need not wait for the link.
    if (m_committed &&
        (!m_format.lockstep || bank.slotCount < 3 || !m_card->has(Register::ShownSlot)))
        RETURN_IF_FAILED(awaitCommitted());
    const auto shown = m_card->read(Register::ShownSlot);
    RETURN_IF_FAILED(shown);
    std::uint32_t slot = (m_committed.value_or(*shown) + 1) % bank.slotCount;
    if (slot == *shown && m_card->has(Register::ShownSlot))
        slot = (slot + 1) % bank.slotCount;

    RETURN_IF_FAILED(m_card->writeMemory(bank.addressOf(slot), picture.pixels));
    RETURN_IF_FAILED(m_card->write(Register::Commit, slot));
    if (!m_card->has(Register::ShownSlot)) // a sync from before the commit must not pass for the
                                           // one that shows it
        static_cast<void>(m_card->waitForSync(0));
    if (!std::exchange(m_committed, slot))
        RETURN_IF_FAILED(selectSource(CardSource::Pcie));
    return readCounters();
}

Result<> CardDriver::close(bool hasFailed) {
    Result<> closed = hasFailed || !m_committed
                          ? Result<>()
                          : awaitCommitted().and_then([this] { return readCounters(); });
    const std::scoped_lock lock(m_mutex);
    for (const auto& [name, value] : m_found)
        if (const Result<> restored = m_card->write(name, value); closed)
            closed = restored;
    m_card.reset();
    m_source = CardSource::CameraLink;
    return closed;
}

Result<> CardDriver::readCounters() {
    const auto commits = m_card->read(Register::CommitCount);
    const auto shown = m_card->read(Register::ShownCount);
    const auto refreshes = m_card->read(Register::RefreshCount);
    for (const auto* count : {&commits, &shown, &refreshes})
        RETURN_IF_FAILED(*count);
    const CardCounters first =
        *(m_firstCounts = m_firstCounts.value_or(CardCounters{*commits, *shown, *refreshes}));
    const std::scoped_lock lock(m_mutex);
    m_counters = {*commits - first.commits, *shown - first.shown, *refreshes - first.refreshes};
    return {};
}

Result<> CardDriver::selectSource(CardSource source) {
    const std::scoped_lock lock(m_mutex);
    if (!m_card)
        return fail(Text::tr("The card is not being fed."));
    return m_profile.sources.of(nameOf(source))
        .and_then([&](std::uint32_t code) { return m_card->write(Register::Source, code); })
        .map([&] { m_source = source; });
}

Result<std::shared_ptr<XdmaCard>> CardDriver::openCard() const {
    const std::scoped_lock lock(m_mutex);
    if (!m_card)
        return fail(Text::tr("The card is not being fed."));
    return m_card;
}

Result<Picture> CardDriver::readCamera() const {
    const auto card = openCard();
    RETURN_IF_FAILED(card);
    if (!m_profile.cameraLinkBank)
        return fail(Text::tr("The card's profile has no camera_link_bank."));
    const MemoryBank& bank = *m_profile.cameraLinkBank;
    const auto width = (*card)->read(Register::CameraWidth);
    const auto height = (*card)->read(Register::CameraHeight);
    const auto code = (*card)->read(Register::CameraFormat);
    const auto slot = (*card)->read(Register::CameraSlot);
    for (const auto* value : {&width, &height, &code, &slot})
        RETURN_IF_FAILED(*value);
    const auto format = m_profile.formatOf(*code);
    const auto isSide = [](std::uint32_t side) { return side >= 1 && side <= 8192; };
    const PictureShape shape{static_cast<int>(*width), static_cast<int>(*height),
                             format.value_or(PixelFormat::Gray8)};
    if (!format || !isSide(*width) || !isSide(*height) || *slot >= bank.slotCount ||
        shape.bytes() > bank.slotBytes)
        return fail(
            Text::tr("The card has no picture from its Camera Link input. Is the camera on?"));
    Picture picture(shape);
    RETURN_IF_FAILED((*card)->readMemory(bank.addressOf(*slot), picture.pixels));
    return picture;
}

CardSource CardDriver::source() const {
    const std::scoped_lock lock(m_mutex);
    return m_source;
}

CardCounters CardDriver::counters() const {
    const std::scoped_lock lock(m_mutex);
    return m_counters;
}

} // namespace terrastage
