#pragma once

#include "injection/FrameSink.h"
#include "injection/card/CardPort.h"
#include "injection/card/CardProfile.h"

#include <memory>

namespace terrastage {

/// Sends frames to a card: into a slot that is not being shown, and then commits that slot.
class CardDriver : public FrameSink {
public:
    CardDriver(std::shared_ptr<CardPort> port, const CardProfile& profile)
        : m_port(std::move(port)), m_profile(profile) {}

    /// Writes nothing until the card's identity matches the profile's.
    Result<> open(const PictureShape& shape, double rateHz) override;

    /// The first frame also switches the output to PCIe, so that no stale memory is shown.
    Result<> send(const Picture& picture) override;
    Result<> close() override;

    /// From any thread.
    Result<> selectSource(CardSource source) {
        return m_port->writeRegister(m_profile.sourceRegister, static_cast<std::uint32_t>(source));
    }

private:
    std::shared_ptr<CardPort> m_port;
    CardProfile m_profile;
    std::uint32_t m_foundSource = 0;
    std::uint64_t m_sent = 0;
};

} // namespace terrastage
