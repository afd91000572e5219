#include "editor/views/TopographicMap.h"

#include "core/terrain/shading/MapSheet.h"
#include "viewport/charts/RoundStep.h"

#include <QPainterPath>

namespace terrastage {

namespace {

const QColor paper(248, 246, 236);
const QColor contourInk(168, 112, 62);
const QColor blackInk(38, 36, 34);

/// How a kind of line is drawn. Widths are the least, in pixels.
struct LineStyle {
    LineKind kind;
    double coarsestM; ///< It is left out where a pixel is wider.
    QColor colour;
    double widthPx;
    Qt::PenStyle dashes = Qt::SolidLine;
};

const std::array<LineStyle, 6> lineStyles{{{LineKind::Hedge, 8, {64, 132, 64}, 1.5},
                                           {LineKind::River, HUGE_VAL, {62, 144, 208}, 1},
                                           {LineKind::Path, 6, blackInk, 0.8, Qt::DotLine},
                                           {LineKind::Track, 16, blackInk, 0.9, Qt::DashLine},
                                           {LineKind::Railway, HUGE_VAL, blackInk, 1.8},
                                           {LineKind::Road, HUGE_VAL, {250, 214, 96}, 1.4}}};
const QColor mainRoadInk(226, 104, 74);

class MapPainter {
public:
    MapPainter(QPainter& painter, const MapFrame& frame, const Snapshot& snapshot)
        : m_painter(painter), m_frame(frame), m_snapshot(snapshot),
          m_shown(frame.shown().intersection(snapshot.ground.lattice().extent())) {}

    void paintSheet() {
        const MapSheet sheet(m_snapshot.ground, *m_snapshot.materials, m_shown,
                             m_frame.metresPerPixel);
        m_painter.drawImage(m_frame.rectOf(grown(sheet.pixels.extent(), sheet.pixels.cellM / 2)),
                            imageOf(sheet.tints, QImage::Format_RGBX8888));
        const double intervalM =
            roundStep(std::max(0.5, 9 * sheet.meanSlope * m_frame.metresPerPixel));
        std::array<QList<QLineF>, 2> lines;
        std::vector<std::pair<QPointF, double>> labels;
        sheet.forEachContour(intervalM, [&](double heightM, const Vec2& from, const Vec2& to) {
            const bool isIndex = std::lround(heightM / intervalM) % MapSheet::contoursPerIndex == 0;
            const QLineF line(m_frame.pixelOf(from), m_frame.pixelOf(to));
            lines.at(isIndex ? 1 : 0).append(line);
            const auto isNear = [&](const auto& label) {
                return QLineF(label.first, line.p1()).length() < 130;
            };
            if (isIndex && std::abs(line.dy()) < 0.25 * std::abs(line.dx()) &&
                QRectF({}, m_frame.size).adjusted(30, 25, -30, -25).contains(line.p1()) &&
                std::ranges::none_of(labels, isNear))
                labels.emplace_back(line.p1(), heightM);
        });
        for (const int isIndex : {0, 1}) {
            m_painter.setPen(QPen(QColor(contourInk.red(), contourInk.green(), contourInk.blue(),
                                         isIndex == 1 ? 230 : 130),
                                  1));
            m_painter.drawLines(lines.at(isIndex));
        }
        m_painter.save();
        QFont small = m_painter.font();
        small.setPixelSize(10);
        m_painter.setFont(small);
        for (const auto& [pixel, heightM] : labels)
            paintMapText(m_painter, pixel, QString::number(heightM), contourInk.darker(125));
        if (const QRectF whole({}, m_frame.size); whole.width() > 360) // or it meets the scale
            paintMapText(m_painter, whole.bottomRight() - QPointF(64, 11),
                         Text::tr("Contours every %1 m").arg(intervalM), contourInk.darker(125));
        m_painter.restore();
    }

    void paintLines(const LineIndex& lines) {
        const std::vector<std::uint32_t> runs = lines.near(m_shown);
        for (const LineStyle& style : lineStyles)
            for (const bool isCasing : {true, false})
                for (const std::uint32_t member : runs)
                    if (lines[member].line->kind == style.kind &&
                        m_frame.metresPerPixel < style.coarsestM)
                        paintRun(lines[member], style, isCasing);
    }

    void paintBuildings(const AreaIndex<House>& houses) {
        m_painter.setPen(Qt::NoPen);
        for (const std::uint32_t member : houses.near(m_shown)) {
            const House& house = houses[member];
            if (const double sidePx = std::sqrt(house.areaM2) / m_frame.metresPerPixel;
                sidePx < 2) {
                m_painter.fillRect(
                    QRectF(m_frame.pixelOf(house.centre), QSizeF(1, 1) * std::max(sidePx, 0.7)),
                    blackInk);
                continue;
            }
            QPainterPath outline;
            for (const Polygon& polygon : house.shape.polygons())
                for (const Ring& ring : polygon)
                    outline.addPolygon(pixelsOf(ring));
            m_painter.fillPath(outline, blackInk);
        }
    }

    void paintNames(const PlaceNames& names) {
        std::vector<QRectF> taken;
        for (const auto& [id, name] : names) {
            QRectF box({}, QSizeF(m_painter.fontMetrics().horizontalAdvance(name.name) + 36, 44));
            box.moveCenter(m_frame.pixelOf(name.position));
            if (!m_shown.contains(name.position) ||
                std::ranges::any_of(taken,
                                    [&](const QRectF& other) { return other.intersects(box); }))
                continue;
            taken.push_back(box);
            paintMapText(m_painter, box.center() - QPointF(0, 11), name.name, blackInk);
        }
    }

private:
    QPolygonF pixelsOf(const std::vector<Vec2>& places) const {
        QPolygonF pixels;
        for (const Vec2& place : places)
            pixels.append(m_frame.pixelOf(place));
        return pixels;
    }

    /// A road has a dark casing, and a bridge a heavier one. A tunnel is dashed.
    void paintRun(const Alignment::Run& run, const LineStyle& style, bool isCasing) {
        const Alignment& line = *run.line;
        const bool isRoad = style.kind == LineKind::Road;
        const bool isMain = isRoad && line.halfWidthM >= 3.4;
        const bool isSmall = m_frame.metresPerPixel > 20 && isRoad && !isMain;
        const double widthPx =
            isSmall ? 0.6
                    : std::max(style.widthPx,
                               (style.dashes == Qt::SolidLine ? 2 * line.halfWidthM : 0) /
                                   m_frame.metresPerPixel);
        QPolygonF pixels;
        for (std::uint32_t index = run.first; index <= run.last; ++index) {
            pixels.append(m_frame.pixelOf(line.stations[index].place));
            if (isCasing && index > run.first &&
                line.stations[index - 1].stretch == Stretch::Bridge && m_frame.metresPerPixel < 8) {
                m_painter.setPen(QPen(blackInk, widthPx + 3.5, Qt::SolidLine, Qt::FlatCap));
                m_painter.drawLine(pixels.back(), pixels.at(pixels.size() - 2));
            }
        }
        const bool isTunnel = line.stations[run.first].stretch == Stretch::Tunnel;
        if (isCasing && (!isRoad || isSmall || isTunnel))
            return;
        QColor colour = isMain ? mainRoadInk : style.colour;
        if (isCasing || isSmall)
            colour = blackInk.lighter(200);
        QPen pen(colour, widthPx + (isCasing ? 1.1 : 0), isTunnel ? Qt::DashLine : style.dashes,
                 style.dashes == Qt::SolidLine ? Qt::RoundCap : Qt::FlatCap);
        pen.setDashOffset(line.stations[run.first].alongM / m_frame.metresPerPixel /
                          std::max(widthPx, 1.0));
        m_painter.setPen(pen);
        m_painter.drawPolyline(pixels);
    }

    QPainter& m_painter;
    const MapFrame& m_frame;
    const Snapshot& m_snapshot;
    Box2 m_shown;
};

} // namespace

void paintTopographicMap(QPainter& painter, const MapFrame& frame, const Snapshot& snapshot,
                         const PlaceNames& names) {
    const Box2 extent = snapshot.ground.lattice().extent();
    if (!frame.shown().intersects(extent))
        return;
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setClipRect(frame.rectOf(frame.shown().intersection(extent)));
    MapPainter map(painter, frame, snapshot);
    map.paintSheet();
    if (const FirstGround* first = snapshot.ground.first.get()) {
        map.paintLines(first->lines());
        map.paintBuildings(first->houses());
    }
    painter.setClipping(false);
    map.paintNames(names);
}

std::vector<MapKey> mapKeysOf(const Snapshot& snapshot, std::span<const Material> materials) {
    const auto fill = [](const Texel& tint) { return QColor(tint[0], tint[1], tint[2]); };
    std::vector<MapKey> keys{{Text::tr("Contour"), QPen(contourInk, 1)},
                             {Text::tr("Dug ground"), Qt::NoPen, fill(MapSheet::dugTint())}};
    if (const FirstGround* first = snapshot.ground.first.get()) {
        if (!first->houses().items().empty())
            keys.push_back({Text::tr("Building"), Qt::NoPen, blackInk});
        for (const LineStyle& style : lineStyles)
            if (first->has(style.kind))
                keys.push_back({infoOf(style.kind).title,
                                QPen(style.colour, 1.5 * style.widthPx, style.dashes)});
        if (first->has(LineKind::Road))
            keys.push_back({Text::tr("Main road"), QPen(mainRoadInk, 3)});
    }
    for (const Material& material : materials)
        if (material.finish != Finish::Wild)
            keys.push_back(
                {titleOfMaterial(material.name), Qt::NoPen, fill(MapSheet::tintOf(material))});
    return keys;
}

void paintMapText(QPainter& painter, const QPointF& middle, const QString& text,
                  const QColor& ink) {
    const QRectF box(middle - QPointF(200, 20), QSizeF(400, 40));
    painter.setPen(paper);
    for (const QPointF& offset : {QPointF(-1, -1), QPointF(1, -1), QPointF(-1, 1), QPointF(1, 1),
                                  QPointF(0, 1), QPointF(0, -1), QPointF(1, 0), QPointF(-1, 0)})
        painter.drawText(box.translated(offset), Qt::AlignCenter, text);
    painter.setPen(ink);
    painter.drawText(box, Qt::AlignCenter, text);
}

QImage imageOf(const Grid<Texel>& texels, QImage::Format format) {
    return QImage(texels.values().front().data(), texels.width(), texels.height(), format)
        .mirrored();
}

} // namespace terrastage
