#include "viewport/charts/ChartHeading.h"

#include "core/basics/Result.h"

namespace terrastage {

namespace {

constexpr int headingMarginPx = 16;

struct KeyEntry {
    QString name;
    QColor colour;
    bool isDashed = false;
};

std::vector<KeyEntry> keyOf(const Plot& plot, const ChartColours& colours) {
    std::vector<KeyEntry> key;
    key.reserve(plot.curves.size() + 3);
    for (const Curve& curve : plot.curves)
        key.push_back(
            {curve.name,
             curve.kind == Curve::Kind::Band ? colourOfBand(curve) : colours.ofCurve(curve.colour),
             curve.kind == Curve::Kind::Dashed});
    if (!plot.events.empty())
        key.push_back({Text::tr("Events"), colours.ink(theme::selected)});
    if (!plot.scaled.empty())
        key.push_back({Text::tr("Lower resolution"), colours.ink(theme::downstream)});
    if (!plot.drops.empty())
        key.push_back({Text::tr("Card drops"), colours.ink(theme::bad)});
    return key;
}

} // namespace

ChartHeading::ChartHeading(const Plot& plot, const ChartColours& colours, int widthPx,
                           bool isPage) {
    const QFontMetrics metrics{QFont()};
    const int linePx = metrics.height() + 2;
    m_heightPx = isPage ? 10 : 4;
    if (isPage) {
        QFont bold;
        bold.setBold(true);
        addParagraph(plot.title, bold, colours.text, widthPx);
        addParagraph(plot.subtitle, QFont(), colours.quiet, widthPx);
    }
    int x = headingMarginPx;
    for (const auto& [name, colour, isDashed] : keyOf(plot, colours)) {
        const QString shown =
            metrics.elidedText(name, Qt::ElideMiddle, isPage ? widthPx - 60 : 180);
        const int textPx = metrics.horizontalAdvance(shown) + 2;
        if (isPage && x > headingMarginPx && x + 14 + textPx > widthPx - headingMarginPx) {
            x = headingMarginPx;
            m_heightPx += linePx;
        }
        m_swatches.push_back({{x, m_heightPx + (linePx - 9) / 2, 10, 9}, colour, isDashed});
        m_labels.push_back({{x + 14, m_heightPx, textPx, linePx}, shown, QFont(), colours.text});
        x += textPx + 24;
    }
    m_heightPx += linePx;
}

void ChartHeading::addParagraph(const QString& text, const QFont& font, const QColor& colour,
                                int widthPx) {
    if (text.isEmpty())
        return;
    QRect box(headingMarginPx, m_heightPx, widthPx - 2 * headingMarginPx, 0);
    box.setHeight(QFontMetrics(font).boundingRect(box, Qt::TextWordWrap, text).height() + 4);
    m_labels.push_back({box, text, font, colour});
    m_heightPx += box.height();
}

void ChartHeading::paint(QPainter& painter) const {
    for (const auto& [box, colour, isDashed] : m_swatches) {
        if (!isDashed)
            painter.fillRect(box, colour);
        for (int dash = 0; isDashed && dash < 2; ++dash)
            painter.fillRect(box.left() + 6 * dash, box.center().y(), 4, 2, colour);
    }
    for (const auto& [box, text, font, colour] : m_labels) {
        painter.setFont(font);
        painter.setPen(colour);
        painter.drawText(box, Qt::AlignVCenter | Qt::TextWordWrap, text);
    }
}

} // namespace terrastage
