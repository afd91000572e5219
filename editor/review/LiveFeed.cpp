#include "editor/review/LiveFeed.h"

#include "core/mesh/Navigation.h"
#include "viewport/renderer/Studio.h"

namespace terrastage {

LiveFeed::LiveFeed(const Document& document, const Transport& transport, const Navigator& navigator,
                   Notices& notices)
    : m_document(document), m_transport(transport), m_navigator(navigator), m_notices(notices) {
    connect(&document, &Document::replaced, this, [this] { setLead(Lead::Viewport); });
    connect(&document, &Document::worldChanged, this, &LiveFeed::recue);
    connect(&transport, &Transport::anchorChanged, this, &LiveFeed::recue);
    connect(&navigator, &Navigator::changed, this, &LiveFeed::recue);
    connect(&m_polls, &QTimer::timeout, this, &LiveFeed::poll);
    m_polls.setInterval(100);
    recue();
}

void LiveFeed::start() {
    stop();
    m_feed = std::make_unique<Feed>(
        settings, [this] { return makeSource(); }, m_driver);
    m_polls.start();
    Q_EMIT changed();
}

void LiveFeed::stop() {
    if (!m_feed)
        return;
    m_polls.stop();
    m_notices.succeeded(m_feed->stop());
    m_lastCounters = std::exchange(m_feed, nullptr)->counters();
    Q_EMIT changed();
}

void LiveFeed::poll() {
    if (m_feed->outcome())
        stop();
    else
        Q_EMIT changed();
}

Time LiveFeed::time() const {
    return cue().clock.at(Feed::Clock::now());
}

void LiveFeed::setLead(Lead lead) {
    m_lead = lead;
    if (lead == Lead::Held) {
        const Time now = time();
        const std::scoped_lock lock(m_cueMutex);
        m_cue.clock = {now};
    }
    recue();
    Q_EMIT changed();
}

void LiveFeed::selectSource(CardSource source) {
    m_notices.succeeded(m_driver->selectSource(source));
    Q_EMIT changed();
}

LiveFeed::Cue LiveFeed::cue() const {
    const std::scoped_lock lock(m_cueMutex);
    return m_cue;
}

void LiveFeed::recue() {
    Cue next = cue();
    if (m_lead != Lead::Held)
        next.world = m_document.world();
    if (m_lead == Lead::Viewport) {
        next.clock = m_transport.anchor();
        next.camera = m_navigator.ridden() ? *m_navigator.ridden()
                                           : NamedCamera{{}, {{{}, m_navigator.camera()}}};
    }
    const std::scoped_lock lock(m_cueMutex);
    std::swap(m_cue, next);
}

Result<Feed::Source> LiveFeed::makeSource() const {
    return Studio::open().map([this](const std::shared_ptr<Studio>& studio) -> Feed::Source {
        return [this, studio, last = Feed::Clock::now()](
                   std::int64_t frame, Feed::Clock::time_point due, Picture& picture) mutable {
            const Cue now = cue();
            const Snapshot snapshot = now.world->at(now.clock.at(due));
            GroundReader ground(snapshot.ground);
            const Camera camera = keptInBounds(now.camera.at(snapshot.time), ground,
                                               now.world->scenario().settings.seaLevelM);
            const double elapsedS =
                std::chrono::duration<double>(due - std::exchange(last, due)).count();
            // The first picture waits for all its detail; later ones cannot.
            return studio->shoot(picture, snapshot, camera, {},
                                 {frame > 0, std::max(0.0, elapsedS)});
        };
    });
}

} // namespace terrastage
