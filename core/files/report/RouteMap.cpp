#include "core/files/report/RouteMap.h"

#include "core/basics/Numbers.h"
#include "core/files/PictureFiles.h"
#include "core/files/report/Html.h"
#include "core/world/Comparison.h"
#include "core/world/EventIndex.h"

#include <QRectF>

#include <set>

namespace terrastage {

namespace {

constexpr int widthPx = 900;

std::vector<Vec2> wayOf(const ActorRecord& record, Time time) {
    std::vector<Vec2> way{record.track.at({}).place};
    for (const Track::Sample& sample : record.track.samples())
        if (sample.time < time)
            way.push_back(sample.pose.place);
    way.push_back(record.track.at(time).place);
    return way;
}

bool isShown(const ActorRecord& record, Time time) {
    return record.entity.role == Role::Actor &&
           (record.isPresentAt(time) || record.isPresentAt({}) ||
            (record.isVisitor() && record.sightings.front().time <= time));
}

void extendBy(const World& world, Time time, Box2& area) {
    for (const ActorRecord& record : world.actors().records)
        for (const Vec2& place : isShown(record, time) ? wayOf(record, time) : std::vector<Vec2>())
            area.extend(place);
    // A distant crater would shrink the routes to a speck.
    const Box2 near = area.isEmpty() ? world.scenario().lattice().extent()
                                     : grown(area, std::max(300.0, area.sizes().maxCoeff() / 4));
    for (const ChangePointer& change : world.history().changes())
        if (change->time <= time && near.intersects(change->footprint.bounds()))
            area.extend(change->footprint.bounds());
}

/// With a margin, on the terrain, and neither a sliver nor a tower.
Box2 framed(const Box2& content, const Box2& extent) {
    const Box2 within = content.intersection(extent);
    if (within.isEmpty())
        return extent;
    Vec2 size = (1.16 * within.sizes()).cwiseMax(150.0);
    size = size.cwiseMax(Vec2(size.y() / 0.9, size.x() * 0.45));
    return {within.center() - size / 2, within.center() + size / 2};
}

class MapDrawing {
public:
    explicit MapDrawing(const Box2& area)
        : m_area(area), m_pixelM(area.sizes().x() / widthPx),
          m_heightPx(std::clamp(static_cast<int>(area.sizes().y() / m_pixelM), 1, 4 * widthPx)) {}

    /// Pale, so that what is drawn over it prints well.
    Result<> addGround(const World& world, Time time) {
        GroundReader ground(world.history().finalGround().atStart());
        const MaterialMap& materials = world.materialsAt(time);
        const auto placeOf = [this](int x, int y) {
            return Vec2(m_area.min().x() + (x + 0.5) * m_pixelM,
                        m_area.max().y() - (y + 0.5) * m_pixelM);
        };
        const auto heightsM = makeGrid(widthPx + 1, m_heightPx + 1,
                                       [&](int x, int y) { return ground.heightM(placeOf(x, y)); });
        Picture picture({widthPx, m_heightPx});
        auto byte = picture.pixels.begin();
        for (int y = 0; y < m_heightPx; ++y) {
            for (int x = 0; x < widthPx; ++x) {
                const Material& material = materials.at(placeOf(x, y), heightsM(x, y));
                const double rise =
                    (heightsM(x + 1, y) + heightsM(x, y + 1) - 2 * heightsM(x, y)) / m_pixelM;
                const double light = material.finish == Finish::Water
                                         ? 1
                                         : std::clamp(0.97 + 0.3 * rise, 0.72, 1.08);
                const bool isBuilt =
                    ground.ground().first && ground.ground().first->houseAt(placeOf(x, y));
                for (const int channel : isBuilt ? Rgb{} : material.colour)
                    *byte++ =
                        ground.lattice().contains(placeOf(x, y))
                            ? toByte(static_cast<float>(light * mix(channel / 255.0, 1.0, 0.6)))
                            : 255;
            }
        }
        return pngOf(picture).map([this](const QByteArray& png) {
            m_shapes +=
                QString(R"(<image width="%1" height="%2" href="data:image/png;base64,%3"/>)")
                    .arg(widthPx)
                    .arg(m_heightPx)
                    .arg(QString(png.toBase64()));
        });
    }

    void addCraters(const World& world, Time time, bool isOther) {
        constexpr std::size_t maxDrawn = 20'000;
        std::set<QString> drawn; // in a barrage, many fall on one pixel
        for (const ChangePointer& change : world.history().changes()) {
            if (change->time > time || drawn.size() == maxDrawn)
                break;
            const Footprint outline =
                outlineOf(world.event(change->id), world.materialsAt(change->time));
            const QString radius = formatFixed(std::max(1.5, outline.radiusM / m_pixelM), 1);
            drawn.insert(outline.isRound()
                             ? QString(R"(<circle cx="%1" cy="%2" r="%3"/>)")
                                   .arg(formatFixed(pixelOf(outline.from).x(), 0),
                                        formatFixed(pixelOf(outline.from).y(), 0), radius)
                             : QString(R"(<polyline fill="none" stroke-width="%1" points="%2"/>)")
                                   .arg(radius, pointsOf(outline.path ? outline.path->points()
                                                                      : std::vector{outline.from,
                                                                                    outline.to})));
        }
        m_shapes +=
            isOther ? R"(<g fill="none" stroke="#7a2fb0" stroke-dasharray="2 1.5">)"
                    : R"(<g fill="#4a3423" fill-opacity=".65" stroke="#4a3423" stroke-width=".5">)";
        for (const QString& shape : drawn)
            m_shapes += shape;
        m_shapes += "</g>\n";
    }

    void addWays(const World& world, Time time, bool isOther) {
        for (const ActorRecord& record : world.actors().records) {
            if (!isShown(record, time))
                continue;
            const std::vector<Vec2> way = wayOf(record, time);
            const Vec2 end = pixelOf(way.back());
            Rgb ink = colourOfSide(record.entity.side);
            std::ranges::transform(ink, ink.begin(), [](int channel) { return channel * 3 / 4; });
            m_shapes +=
                QString(
                    R"(<g stroke="%1" fill="%2" stroke-width="1.5"><polyline fill="none" stroke-linejoin="round"%3 points="%4"/>)")
                    .arg(formatColour(ink), isOther ? "#fff" : formatColour(ink),
                         isOther ? R"( stroke-dasharray="5 4")" : "", pointsOf(way));
            m_shapes +=
                QString(
                    record.damageAt(time) >= 1
                        ? R"(<path stroke-width="2.5" d="M%1 %2m-5 -5l10 10m0 -10l-10 10"/></g>)"
                        : R"(<circle cx="%1" cy="%2" r="3.5"/></g>)")
                    .arg(formatFixed(end.x(), 1), formatFixed(end.y(), 1)) +
                '\n';
            if (!isOther)
                addLabel(end, titleOf(record.entity));
        }
    }

    void addScale() {
        const double roughM = 160 * m_pixelM;
        const double unitM = std::pow(10, std::floor(std::log10(roughM)));
        const double lengthM =
            unitM * (roughM >= 5 * unitM ? 5 : std::min(2.0, std::floor(roughM / unitM)));
        m_shapes +=
            QString(
                R"(<path fill="none" stroke="#222" stroke-width="1.5" d="M14 %1v6h%2v-6M%3 44v-28l-4 9m4 -9l4 9"/>)")
                .arg(m_heightPx - 18)
                .arg(formatFixed(lengthM / m_pixelM, 1))
                .arg(widthPx - 22);
        addText({20, m_heightPx - 18}, Text::tr("%L1 m").arg(lengthM, 0, 'f', 0));
        addText({widthPx - 26, 58}, Text::tr("N", "grid north"));
    }

    QString svg() const {
        return QString(R"(<svg viewBox="0 0 %1 %2">)").arg(widthPx).arg(m_heightPx) + m_shapes +
               R"(<g font-size="12" fill="#111" stroke="#fff" stroke-width="3" paint-order="stroke">)" +
               m_labels + "</g></svg>";
    }

private:
    Vec2 pixelOf(const Vec2& place) const {
        return Vec2(place.x() - m_area.min().x(), m_area.max().y() - place.y()) / m_pixelM;
    }

    QString pointsOf(const std::vector<Vec2>& places) const {
        QStringList points;
        Vec2 last = Vec2::Constant(HUGE_VAL);
        for (const Vec2& place : places) {
            if (const Vec2 pixel = pixelOf(place);
                (pixel - last).norm() > 1.5 || &place == &places.back()) {
                points.append(formatFixed(pixel.x(), 1) + ',' + formatFixed(pixel.y(), 1));
                last = pixel;
            }
        }
        return points.join(' ');
    }

    void addText(const Vec2& pixel, const QString& text) {
        m_labels += QString(R"(<text x="%1" y="%2">)")
                        .arg(formatFixed(pixel.x(), 0), formatFixed(pixel.y(), 0)) +
                    text.toHtmlEscaped() + "</text>";
    }

    /// At the first corner where it covers no other.
    void addLabel(const Vec2& pixel, const QString& text) {
        double lengthPx = 4;
        for (const QChar letter : text)
            lengthPx += letter.unicode() < 0x2e80 ? 6.6 : 12;
        for (const Vec2& corner :
             {Vec2(7, -15), Vec2(7, 3), Vec2(-5 - lengthPx, -15), Vec2(-5 - lengthPx, 3)}) {
            const QRectF box(pixel.x() + corner.x(), pixel.y() + corner.y(), lengthPx, 13);
            if (QRectF(0, 0, widthPx, m_heightPx).contains(box) &&
                std::ranges::none_of(m_labelled,
                                     [&](const QRectF& other) { return other.intersects(box); })) {
                m_labelled.push_back(box);
                return addText({box.left(), box.bottom() - 2}, text);
            }
        }
    }

    Box2 m_area;
    double m_pixelM;
    int m_heightPx;
    QString m_shapes;
    QString m_labels;
    std::vector<QRectF> m_labelled;
};

} // namespace

Result<QString> routeMapAsHtml(const World& world, const World* other, Time time) {
    Box2 content;
    extendBy(world, time, content);
    if (other)
        extendBy(*other, time, content);
    MapDrawing map(framed(content, world.scenario().lattice().extent()));
    RETURN_IF_FAILED(map.addGround(world, time));
    map.addCraters(world, time, false);
    if (other) {
        map.addCraters(*other, time, true);
        map.addWays(*other, time, true);
    }
    map.addWays(world, time, false);
    map.addScale();
    QString caption = Text::tr("Routes and craters up to %1. A dot is where an actor then is, and "
                               "a cross where it was destroyed.")
                          .arg(formatClock(time));
    if (other)
        caption +=
            ' ' + Text::tr("Dashed routes and craters are those of %1.").arg(titleOf(*other));
    return "<figure>" + map.svg() + element("figcaption", caption) + "</figure>\n";
}

} // namespace terrastage
