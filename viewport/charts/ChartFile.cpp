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

Result<> ChartPage::check() const {
    if (width < leastWidth || height < leastHeight)
        return fail(
            Text::tr("A chart needs at least %1 x %2 pixels.").arg(leastWidth).arg(leastHeight));
    return {};
}

Result<> saveChart(const Plot& plot, const QString& path, const ChartPage& page) {
    RETURN_IF_FAILED(checkChartPath(path));
    const QRect whole(0, 0, page.width, page.height);
    const double scale = std::max(1.0, std::min(1.0 * page.width / ChartPage().width,
                                                1.0 * page.height / ChartPage().height));
    const QRect laidOut({}, whole.size() / scale);
    const ChartColours colours = page.isLight ? ChartColours::light() : ChartColours();
    ChartView view(true, colours);
    view.setAttribute(Qt::WA_DontShowOnScreen);
    view.resize(laidOut.size());
    view.show();
    view.draw(plot);
    view.chart()->layout()->activate();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    const auto paintOn = [&](QPaintDevice& device) {
        QPainter painter(&device);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.fillRect(whole, colours.back);
        view.render(&painter, whole, laidOut, Qt::IgnoreAspectRatio);
    };

    QBuffer file;
    if (path.endsWith("svg", Qt::CaseInsensitive)) {
        QSvgGenerator drawing;
        drawing.setOutputDevice(&file);
        drawing.setResolution(view.logicalDpiY());
        drawing.setSize(whole.size());
        drawing.setViewBox(whole);
        drawing.setTitle(plot.title.toHtmlEscaped());
        paintOn(drawing);
    } else {
        QImage picture(whole.size(), QImage::Format_RGB32);
        paintOn(picture);
        picture.save(&file, "PNG");
    }
    return writeFile(path, file.data());
}

} // namespace terrastage
