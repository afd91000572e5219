#include "editor/feed/FeedFeature.h"
#include "core/mesh/Navigation.h"
#include "editor/widgets/Theme.h"

namespace terrastage {

namespace {

/// Where the edges of the feed's picture meet the ground, while it looks from somewhere else.
void markFeed(const Editor& editor, const LiveFeed& feed, Marker& marker) {
    constexpr int steps = 12;
    const auto seen = feed.view();
    if (!seen || feed.followsViewport())
        return;
    const Vec2 size(seen->width, seen->height);
    const std::array<Vec2, 5> corners{{{0, 0}, {size.x(), 0}, size, {0, size.y()}, {0, 0}}};
    const Marker::Pen pen{theme::accent, 2};
    Ring run;
    for (int step = 0; step <= 4 * steps; ++step) {
        const int side = std::min(step / steps, 3);
        const Vec2 pixel = mix(corners[side], corners[side + 1], 1.0 * step / steps - side);
        if (const auto hit = castRay(editor.navigator.ground(), seen->rayThrough(pixel)))
            run.emplace_back(hit->head<2>());
        else
            marker.path(std::exchange(run, {}), pen);
    }
    marker.path(run, pen);
    marker.pin(seen->camera.eye.head<2>(), theme::accent, Text::tr("The card's camera"));
}

class FeedLayer : public ViewLayer {
public:
    FeedLayer(const Editor& editor, const LiveFeed& feed, const Host& host)
        : m_editor(editor), m_feed(feed) {
        QObject::connect(&feed, &LiveFeed::viewChanged, &host.view, host.redraw);
    }

    void mark(Marker& marker, bool /*isMap*/) const override { markFeed(m_editor, m_feed, marker); }

    std::optional<QSizeF> frameIn(const View& view) const override {
        const auto sensor = m_feed.view();
        if (!sensor || !m_feed.followsViewport())
            return std::nullopt;
        return QSizeF(sensor->width, sensor->height) * view.focalPx() / sensor->focalPx();
    }

    double timeShare() const override { return m_feed.spareTime(); }

private:
    const Editor& m_editor;
    const LiveFeed& m_feed;
};

} // namespace

void registerFeed(Editor& editor, LiveFeed& feed) {
    editor.docks.push_back({"injection", Text::tr("Injection"), Qt::RightDockWidgetArea,
                            [&feed](Editor& owner, Actions& actions) {
                                return makeInjectionDock(owner, actions, feed);
                            }});
    editor.viewLayers.emplace_back([&editor, &feed](const ViewLayer::Host& host) {
        return std::make_unique<FeedLayer>(editor, feed, host);
    });
    editor.menuParts.emplace(Menu::Play, [&feed](QMenu& menu, Actions& actions, Editor&) {
        actions.add(menu, {"feed",
                           Text::tr("Feed the card"),
                           Qt::Key_F5,
                           [&feed] { feed.isRunning() ? feed.stop() : feed.start(); },
                           {},
                           [&feed] { return feed.isRunning(); }});
        QObject::connect(&feed, &LiveFeed::changed, &actions, &Actions::refresh);
    });
    editor.document.watchClock(
        [&feed] { return feed.isRunning() ? std::optional(feed.director.clock()) : std::nullopt; });
    QObject::connect(&feed, &LiveFeed::framesDropped, &editor.display, &Display::noteCardDrops);
}

} // namespace terrastage
