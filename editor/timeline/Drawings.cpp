#include "editor/timeline/Drawings.h"

#include "core/files/SafeWrite.h"
#include "editor/timeline/GraphPainter.h"
#include "editor/timeline/TimelinePainter.h"

#include <QBuffer>
#include <QGuiApplication>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace terrastage {

namespace {

constexpr int drawingMarginPx = 20;
constexpr int drawingTitlePx = 34;

QString titleOfDrawing(const Editor& editor) {
    return editor.document.take()
               ? Text::tr("%1: %2").arg(editor.storage.title(), editor.document.takeName())
               : editor.storage.title();
}

DagLook lookInPrint(const Editor& editor, const PlanViews& views) {
    DagLook look = DagLook(editor, views).forPrint();
    if (!editor.display.settings().showsOverlaps)
        look.relations = std::make_shared<const Relations>();
    return look;
}

void paintPage(QPainter& painter, const Drawing& drawing, const QSize& page) {
    painter.fillRect(QRect({}, page), Qt::white);
    QFont font = QGuiApplication::font();
    font.setPixelSize(16);
    font.setBold(true);
    painter.setFont(font);
    painter.setPen(Qt::black);
    painter.drawText(drawingMarginPx, drawingMarginPx + 14, drawing.title);
    painter.translate(drawingMarginPx, drawingMarginPx + drawingTitlePx);
    drawing.paint(painter);
}

} // namespace

std::function<Drawing()> timelineDrawing(const Editor& editor, const PlanViews& views) {
    return [scene = TimelineScene(editor, lookInPrint(editor, views), nullptr),
            plan = editor.document.plan(), isOpen = views.onTimeline, span = views.zoomedSpan,
            title = titleOfDrawing(editor)]() mutable {
        constexpr int widthPx = 1300;
        scene.frame.fit(plan->end(), widthPx);
        if (span) {
            scene.frame.firstS = span->first;
            scene.frame.pixelsPerSecond =
                (widthPx - TimeAxis::leftPx) / (span->second - span->first);
        }
        scene.layout = std::make_shared<const TimelineLayout>(
            plan, TimelineLayout::Options{isOpen, scene.frame.pixelsPerSecond, 30});
        scene.size = {
            widthPx,
            static_cast<int>(scene.frame.topOf(static_cast<int>(scene.layout->rows().size()))) + 2};
        scene.strip.arrange(nullptr, scene.size.height(), 0);
        scene.world.reset();
        scene.loop.reset();
        scene.selectedKey.reset();
        scene.selectedActors.clear();
        return Drawing{title, scene.size,
                       [scene](QPainter& painter) { paintTimeline(painter, scene); }};
    };
}

std::function<Drawing()> graphDrawing(const Editor& editor, const PlanViews& views) {
    return [look = lookInPrint(editor, views), plan = editor.document.plan(),
            open = views.openInGraph, items = editor.scenario().graphItems,
            title = titleOfDrawing(editor)] {
        constexpr int legendPx = 36;
        const GraphScene scene{look, std::make_shared<const GraphLayout>(plan, open, items), items};
        const QRectF bounds = scene.bounds();
        const QSize size =
            (bounds.size().toSize() + QSize(0, legendPx)).expandedTo({520, legendPx});
        return Drawing{title, size, [scene, bounds, size](QPainter& painter) {
                           paintGraphLegend(painter, scene.look, QPointF(0, size.height() - 6),
                                            size.width());
                           painter.translate(-bounds.topLeft());
                           paintGraph(painter, scene, bounds, 1);
                       }};
    };
}

Result<> writeDrawing(const QString& path, const Drawing& drawing) {
    constexpr int pixelsPerInch = 96;
    const QSize page =
        drawing.size + QSize(2 * drawingMarginPx, 2 * drawingMarginPx + drawingTitlePx);
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    if (path.endsWith(".pdf", Qt::CaseInsensitive)) {
        QPdfWriter writer(&bytes);
        writer.setTitle(drawing.title);
        writer.setResolution(pixelsPerInch);
        writer.setPageLayout(
            {QPageSize(QSizeF(page) / pixelsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch),
             QPageLayout::Portrait,
             {}});
        QPainter painter(&writer);
        paintPage(painter, drawing, page);
    } else {
        QSvgGenerator generator;
        generator.setOutputDevice(&bytes);
        generator.setTitle(drawing.title.toHtmlEscaped()); // Qt 6.4 writes it as it is
        generator.setDescription({});
        generator.setSize(page);
        generator.setViewBox(QRect({}, page));
        generator.setResolution(pixelsPerInch);
        QPainter painter(&generator);
        paintPage(painter, drawing, page);
    }
    return writeFile(path, bytes.data());
}

} // namespace terrastage
