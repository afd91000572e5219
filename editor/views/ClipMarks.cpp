#include "editor/views/ClipMarks.h"

#include "core/world/Comparison.h"
#include "core/world/Following.h"
#include "editor/views/Credit.h"
#include "editor/views/DrapingMarker.h"
#include "editor/views/GroundAids.h"
#include "editor/widgets/Theme.h"

#include <QRegularExpression>

namespace terrastage {

namespace {

void markLabels(const World& world, Time time, const View& view, Marker& marker) {
    constexpr Time labelLasts = std::chrono::seconds(4);
    for (const ActorInView& actor : actorsInView(world, time, view)) {
        const ActorRecord& record = *world.actors().find(actor.id);
        marker.pin(record.track.at(time).place, colourOf(colourOfSide(record.entity.side)),
                   titleOf(record.entity));
    }
    const std::vector<Scheduled>& schedule = world.schedule();
    std::set<QString> labelled; // many may share one label
    for (auto entry = std::ranges::upper_bound(schedule, time - labelLasts, {}, &Scheduled::time);
         entry != schedule.end() && entry->time <= time; ++entry)
        if (const Event& event = *entry->event; entry->happens() &&
                                                event.type != EventType::Decision &&
                                                event.type != EventType::Phase && !entry->isRound &&
                                                labelled.insert(titleOf(event)).second)
            marker.pin(event.position, colourOf(event.type), titleOf(event));
}

void paintClock(QPainter& painter, const QRect& picture, const QString& text) {
    QFont font = painter.font();
    font.setPixelSize(std::max(12, picture.height() / 32));
    painter.setFont(font);
    const int marginPx = font.pixelSize() / 2;
    // As wide for any time, so that it does not jitter.
    const QString widest = QString(text).replace(QRegularExpression("[0-9]"), "0");
    const QRect plate(marginPx, marginPx,
                      painter.fontMetrics().horizontalAdvance(widest) + 2 * marginPx,
                      font.pixelSize() + 2 * marginPx);
    painter.fillRect(plate, faded(theme::well, 0.75));
    painter.setPen(Qt::white);
    painter.drawText(plate.adjusted(marginPx, 0, 0, 0), Qt::AlignVCenter | Qt::TextDontClip, text);
}

} // namespace

ClipMarks::ClipMarks(const Editor& editor, const Choice& choice) : m_choice(choice) {
    if (!choice.overlays)
        return;
    m_overlays = editor.display.settings().overlays;
    for (const auto& make : editor.clipLayers)
        if (ClipLayer layer = make())
            m_layers.push_back(std::move(layer));
}

Clip ClipMarks::addedTo(Clip clip, const World& world) const {
    const auto sheets = std::make_shared<std::pair<SymbolSheet, PinSheet>>();
    clip.aids = [own = *this, &world, sheets](Time time, const View& view) {
        GroundReader ground(world.history().groundAt(time));
        GroundAids spaced(own.m_overlays, view, ground);
        DrapingMarker marker(view, ground, world.scenario().sea());
        for (const ClipLayer& layer : own.m_layers)
            layer({world, time, spaced.area, marker, spaced.aids.tint});
        if (own.m_choice.labels)
            markLabels(world, time, view, marker);
        spaced.aids.strokes = std::move(marker.strokes);
        *sheets = {std::move(marker.symbols), std::move(marker.pins)};
        return spaced.aids;
    };
    clip.paintOver = [hasClock = m_choice.clock, title = titleOf(world), credit = world.credit(),
                      sheets](Time time, Picture& picture) {
        QImage image(picture.pixels.data(), picture.shape.width, picture.shape.height,
                     static_cast<qsizetype>(picture.shape.rowBytes()), QImage::Format_RGB888);
        QPainter painter(&image);
        sheets->first.paint(painter);
        sheets->second.paint(painter, image.rect());
        paintCredit(painter, image.rect(), credit);
        if (hasClock)
            paintClock(painter, image.rect(), title + "   " + formatClock(time, 1));
    };
    return clip;
}

} // namespace terrastage
