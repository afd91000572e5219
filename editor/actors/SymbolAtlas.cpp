#include "editor/actors/SymbolAtlas.h"

#include <QPainter>
#include <QSvgRenderer>

#include <mutex>

namespace terrastage {

namespace {

constexpr int sharpness = 2;
constexpr int cellPx = sharpness * symbolPx;
constexpr int levels = 16;

/// In the order of the file's plates.
enum class Plate { Friend, FriendlyThing, Hostile, Neutral, Unknown, Thing };
constexpr int plateCount = static_cast<int>(Plate::Thing) + 1;
constexpr int unitsInCell = 20;

/// A prop is framed as equipment is, unless it has no side.
Plate plateOf(const Entity& entity) {
    const bool isActor = entity.role == Role::Actor;
    if (entity.side.compare("blue", Qt::CaseInsensitive) == 0)
        return isActor ? Plate::Friend : Plate::FriendlyThing;
    if (entity.side.compare("red", Qt::CaseInsensitive) == 0)
        return Plate::Hostile;
    if (!isNeutral(entity.side))
        return Plate::Unknown;
    return isActor ? Plate::Neutral : Plate::Thing;
}

Rgb fillOf(Plate plate) {
    return std::array<Rgb, plateCount>{{{128, 224, 255},
                                        {128, 224, 255},
                                        {255, 128, 128},
                                        {170, 255, 170},
                                        {255, 255, 128},
                                        {226, 226, 222}}}
        .at(static_cast<std::size_t>(plate));
}

/// The file has the plates above a glyph for each built-in kind and one for users' models. The
/// atlas has each glyph on each plate. An index holds opacity and the share of ink.
QImage makeAtlas() {
    QSvgRenderer drawing(QString(":/symbols.svg"));
    QImage parts(drawing.viewBox().size() / unitsInCell * cellPx, QImage::Format_ARGB32);
    parts.fill(Qt::transparent);
    QImage whole(parts.width(), plateCount * cellPx, QImage::Format_ARGB32);
    whole.fill(Qt::transparent);
    QPainter painter(&parts);
    drawing.render(&painter);
    painter.end();

    painter.begin(&whole);
    for (int plate = 0; plate < plateCount; ++plate) {
        for (int x = 0; x < parts.width(); x += cellPx) {
            painter.drawImage(x, plate * cellPx, parts, plate * cellPx, 0, cellPx, cellPx);
            painter.drawImage(x, plate * cellPx, parts, x, cellPx, cellPx, cellPx);
        }
    }
    painter.end();

    QImage atlas(whole.size(), QImage::Format_Indexed8);
    for (int y = 0; y < atlas.height(); ++y)
        for (int x = 0; x < atlas.width(); ++x)
            atlas.scanLine(y)[x] = static_cast<uchar>(qAlpha(whole.pixel(x, y)) / levels * levels +
                                                      qRed(whole.pixel(x, y)) / levels);
    return atlas;
}

QList<QRgb> paletteFor(const Rgb& fill) {
    constexpr int ink = 0;
    QList<QRgb> palette;
    for (int index = 0; index < levels * levels; ++index) {
        const auto channel = [&](int own) {
            return own + (ink - own) * (index % levels) / (levels - 1);
        };
        palette.append(qRgba(channel(fill[0]), channel(fill[1]), channel(fill[2]),
                             index / levels * 255 / (levels - 1)));
    }
    return palette;
}

} // namespace

QImage symbolOf(const Entity& entity, bool isDestroyed) {
    static const QImage atlas = makeAtlas();
    static const std::vector<EntityKind> kinds = entityKinds();
    static std::map<std::tuple<int, int, bool>, QImage> made;

    const auto column =
        static_cast<int>(std::ranges::find(kinds, entity.kind, &EntityKind::name) - kinds.begin());
    const auto row = static_cast<int>(plateOf(entity));
    static std::mutex making; // clips are drawn on another thread
    const std::scoped_lock lock(making);
    QImage& symbol = made[{column, row, isDestroyed}];
    if (symbol.isNull()) {
        symbol = atlas.copy(column * cellPx, row * cellPx, cellPx, cellPx);
        symbol.setColorTable(paletteFor(fillOf(plateOf(entity))));
        symbol.convertTo(QImage::Format_ARGB32_Premultiplied);
        if (isDestroyed) { // APP-6 crosses it out
            QPainter painter(&symbol);
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setPen(QPen(Qt::black, 2 * sharpness));
            painter.drawLines(QList<QLine>{{0, 0, cellPx, cellPx}, {0, cellPx, cellPx, 0}});
        }
        symbol.setDevicePixelRatio(sharpness);
    }
    return symbol;
}

} // namespace terrastage
