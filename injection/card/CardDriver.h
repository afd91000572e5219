#pragma once

#include "injection/FrameSink.h"
#include "injection/card/XdmaCard.h"
#include "injection/picture/Pixels.h"

#include <mutex>

namespace terrastage {

struct CardSettings {
    CardOutput output = CardOutput::Dvi;
    QString mode = {};    ///< Such as 1024x768. By default the first that holds the picture.
    QString packing = {}; ///< Of 16-bit grey. By default the profile's first for the output.
    Placement placement = Placement::Fit;
};

/// By the card's own account, since the feed began.
struct CardCounters {
    std::uint32_t commits = 0;
    std::uint32_t shown = 0;
    std::uint32_t refreshes = 0;
};

/// Sends frames to a card: into a slot that is not being shown, and then commits that slot.
class CardDriver : public FrameSink {
public:
    CardDriver(std::shared_ptr<SystemCalls> calls, int number, CardProfile profile,
               CardSettings settings = {})
        : m_calls(std::move(calls)), m_number(number), m_profile(std::move(profile)),
          m_settings(std::move(settings)) {}

    Result<> open(const FeedFormat& format) override;
    /// The first frame also switches the output to PCIe, so that no stale memory is shown.
    Result<> send(const Picture& picture) override;
    Result<> close(bool hasFailed) override;

    // From any thread, while it is open.
    Result<> selectSource(CardSource source);
    /// The latest whole frame in the Camera Link bank.
    Result<Picture> readCamera() const;

    // From any thread, and without touching the card.
    CardSource source() const;
    CardCounters counters() const;

private:
    using Values = std::vector<std::pair<Register, std::uint32_t>>;

    Result<Values> valuesFor(const FeedFormat& format) const;
    Result<std::uint32_t> modeFor(const PictureShape& shape) const;
    Result<std::shared_ptr<XdmaCard>> openCard() const;
    Result<> awaitCommitted() const;
    Result<> readCounters();

    const std::shared_ptr<SystemCalls> m_calls;
    const int m_number;
    const CardProfile m_profile;
    const CardSettings m_settings;
    FeedFormat m_format;
    Values m_found;
    std::optional<std::uint32_t> m_committed;
    std::optional<CardCounters> m_firstCounts;

    mutable std::mutex m_mutex;
    std::shared_ptr<XdmaCard> m_card;
    CardSource m_source = CardSource::CameraLink;
    CardCounters m_counters;
};

} // namespace terrastage
