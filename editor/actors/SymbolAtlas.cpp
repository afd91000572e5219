#include "editor/actors/SymbolAtlas.h"

#include <QPainter>
#include <QSvgRenderer>

#include <mutex>

namespace terrastage {

namespace {

constexpr int sharpness = 2;
constexpr int cellPx = sharpness * symbolPx;
constexpr int levels = 16;

/// The file has two plates above a glyph for each built-in kind and one for users' models. The
/// atlas has each glyph on each plate. An index holds opacity and the share of ink.
QImage makeAtlas() {
    QSvgRenderer drawing(QString(":/symbols.svg"));
    QImage parts(drawing.viewBox().size() * sharpness, QImage::Format_ARGB32);
    parts.fill(Qt::transparent);
    QImage whole = parts;
    QPainter painter(&parts);
    drawing.render(&painter);
    painter.end();

    painter.begin(&whole);
    for (const int plate : {0, 1}) {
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
    const int ink = qGray(fill[0], fill[1], fill[2]) > 170 ? 24 : 255;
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
    static std::map<std::tuple<int, int, Rgb>, QImage> made;

    const auto column =
        static_cast<int>(std::ranges::find(kinds, entity.kind, &EntityKind::name) - kinds.begin());
    const int row = entity.role == Role::Actor ? 0 : 1;
    const Rgb fill = isDestroyed ? Rgb{44, 42, 42} : colourOfSide(entity.side);
    static std::mutex making; // clips are drawn on another thread
    const std::scoped_lock lock(making);
    QImage& symbol = made[{column, row, fill}];
    if (symbol.isNull()) {
        symbol = atlas.copy(column * cellPx, row * cellPx, cellPx, cellPx);
        symbol.setColorTable(paletteFor(fill));
        symbol.convertTo(QImage::Format_ARGB32_Premultiplied);
        symbol.setDevicePixelRatio(sharpness);
    }
    return symbol;
}

} // namespace terrastage
