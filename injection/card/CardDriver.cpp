#include "injection/card/CardDriver.h"

#include "injection/card/Dvi.h"

namespace terrastage {

Result<> CardDriver::open(const PictureShape& shape, double /*rateHz*/) {
    const auto identity = m_port->readRegister(m_profile.identityRegister);
    RETURN_IF_FAILED(identity);
    if (*identity != m_profile.identity)
        return fail(Text::tr("The card's identity is 0x%1, and its profile expects 0x%2. Nothing "
                             "was written to it.")
                        .arg(*identity, 8, 16, QChar('0'))
                        .arg(m_profile.identity, 8, 16, QChar('0')));
    if (shape.bytes() > m_profile.slotBytes)
        return fail(
            Text::tr("A frame of %1 x %2 needs %L3 bytes, and a slot of the card holds %L4.")
                .arg(shape.width)
                .arg(shape.height)
                .arg(shape.bytes())
                .arg(m_profile.slotBytes));
    RETURN_IF_FAILED(
        m_port->readRegister(m_profile.sourceRegister).map([this](std::uint32_t source) {
            m_foundSource = source;
        }));
    m_sent = 0;
    RETURN_IF_FAILED(m_port->writeRegister(m_profile.widthRegister, shape.width));
    RETURN_IF_FAILED(m_port->writeRegister(m_profile.heightRegister, shape.height));
    RETURN_IF_FAILED(
        m_port->writeRegister(m_profile.formatRegister, static_cast<std::uint32_t>(shape.format)));
    return m_port->writeRegister(m_profile.modeRegister, dviModeFor(shape));
}

Result<> CardDriver::send(const Picture& picture) {
    const auto slot = static_cast<std::uint32_t>(m_sent % m_profile.slots);
    RETURN_IF_FAILED(m_port->writeMemory(m_profile.pcieBankAddress + slot * m_profile.slotBytes,
                                         picture.pixels));
    RETURN_IF_FAILED(m_port->writeRegister(m_profile.commitRegister, slot));
    return m_sent++ == 0 ? selectSource(CardSource::Pcie) : Result<>();
}

Result<> CardDriver::close() {
    return m_port->writeRegister(m_profile.sourceRegister, m_foundSource);
}

} // namespace terrastage
