#include "viewport/charts/ChartFile.h"
#include "core/files/SafeWrite.h"
#include "viewport/charts/ChartView.h"
#include "viewport/charts/Colours.h"
#include <QBuffer>
#include <QCoreApplication>
#include <QFileInfo>
#include <QGraphicsLayout>
#include <QSvgGenerator>

namespace terrastage {

Result<> checkChartPath(const QString& path) {
    if (!QStringList{"png", "svg"}.contains(QFileInfo(path).suffix().toLower()))
        return fail(Text::tr("%1: a chart's name ends in .png or .svg.").arg(path));
    return {};
}

Result<> saveChart(const Plot& plot, const QString& path) {
    constexpr QRect page(0, 0, savedChartWidthPx, 400);
    RETURN_IF_FAILED(checkChartPath(path));
    ChartView view(true);
    view.setAttribute(Qt::WA_DontShowOnScreen);
    view.resize(page.size());
    view.show();
    view.draw(plot);
    view.chart()->layout()->activate();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    const auto paintOn = [&](QPaintDevice& device) {
        QPainter painter(&device);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.fillRect(page, theme::well);
        view.render(&painter, page, page);
    };

    QBuffer file;
    if (path.endsWith("svg", Qt::CaseInsensitive)) {
        QSvgGenerator drawing;
        drawing.setOutputDevice(&file);
        drawing.setResolution(view.logicalDpiY());
        drawing.setSize(page.size());
        drawing.setViewBox(page);
        drawing.setTitle(plot.title.toHtmlEscaped());
        paintOn(drawing);
    } else {
        QImage picture(page.size(), QImage::Format_RGB32);
        paintOn(picture);
        picture.save(&file, "PNG");
    }
    return writeFile(path, file.data());
}

} // namespace terrastage
