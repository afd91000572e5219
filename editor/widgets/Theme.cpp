#include "editor/widgets/Theme.h"

#include <QApplication>
#include <QFile>
#include <QPainter>
#include <QProxyStyle>

namespace terrastage {

namespace {

/// Fusion greys a disabled icon, which leaves ours as they were.
class DarkStyle : public QProxyStyle {
public:
    DarkStyle() : QProxyStyle("Fusion") {}

    QPixmap generatedIconPixmap(QIcon::Mode mode, const QPixmap& pixmap,
                                const QStyleOption* /*option*/) const override {
        if (mode != QIcon::Disabled)
            return pixmap;
        QPixmap faint = pixmap;
        QPainter painter(&faint);
        painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
        painter.fillRect(faint.rect(), faded(Qt::black, 0.28));
        painter.end();
        return faint;
    }

    QIcon standardIcon(StandardPixmap icon, const QStyleOption* option,
                       const QWidget* widget) const override {
        if (icon == SP_ToolBarHorizontalExtensionButton)
            return iconNamed("more");
        const bool isMessage = icon >= SP_MessageBoxInformation && icon <= SP_MessageBoxQuestion;
        return isMessage ? iconNamed("terrastage")
                         : QProxyStyle::standardIcon(icon, option, widget);
    }
};

} // namespace

void applyTheme() {
    QApplication::setStyle(new DarkStyle);
    QPalette palette(QColor(52, 56, 63), theme::window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme::text);
        palette.setColor(QPalette::Disabled, role, theme::quiet.darker(140));
    }
    palette.setColor(QPalette::Base, theme::well);
    palette.setColor(QPalette::AlternateBase, theme::window);
    palette.setColor(QPalette::ToolTipBase, theme::well);
    palette.setColor(QPalette::PlaceholderText, theme::quiet.darker(120));
    palette.setColor(QPalette::Highlight, QColor(48, 92, 144));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, theme::accent);
    QApplication::setPalette(palette);

    QFont font = QApplication::font();
    font.setFamilies({"Inter", "Noto Sans CJK SC", "WenQuanYi Micro Hei", font.family()});
    QApplication::setFont(font);
    QApplication::setWindowIcon(iconNamed("terrastage"));
    if (QFile sheet(":/theme.qss"); sheet.open(QIODevice::ReadOnly))
        qApp->setStyleSheet(QString::fromUtf8(sheet.readAll()));
}

QIcon iconNamed(const QString& name) {
    return QIcon(":/icons/" + name + ".svg");
}

QIcon swatchOf(const QColor& colour) {
    QPixmap picture(32, 32);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(QRect(3, 3, 26, 26), 6, 6);
    QIcon icon(picture);
    icon.addPixmap(picture, QIcon::Selected);
    return icon;
}

void paintDisclosure(QPainter& painter, const QPointF& centre, bool isOpen, const QColor& colour) {
    const QPolygonF arrow = isOpen ? QPolygonF({{-4, -2.5}, {4, -2.5}, {0, 3}})
                                   : QPolygonF({{-2.5, -4}, {3, 0}, {-2.5, 4}});
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(arrow.translated(centre));
    painter.restore();
}

QColor colourOf(EventType type) {
    return colourOf(infoOf(type).colour);
}

QString describeLength(double lengthM) {
    return lengthM < 1000 ? Text::tr("%L1 m").arg(lengthM, 0, 'g', 4)
                          : Text::tr("%L1 km").arg(lengthM / 1000, 0, 'g', 4);
}

QString describeArea(double areaM2) {
    if (areaM2 < 1e4)
        return Text::tr("%L1 m²").arg(areaM2, 0, 'f', 0);
    return areaM2 < 1e6 ? Text::tr("%L1 ha").arg(areaM2 / 1e4, 0, 'f', 1)
                        : Text::tr("%L1 km²").arg(areaM2 / 1e6, 0, 'f', 1);
}

} // namespace terrastage
