#include "editor/timeline/GraphView.h"

#include "editor/document/Computing.h"
#include "editor/framework/Actions.h"
#include "editor/widgets/KeyPointer.h"
#include "editor/widgets/Prompt.h"
#include "editor/widgets/Refresher.h"
#include "editor/widgets/Theme.h"

#include <QHBoxLayout>
#include <QMouseEvent>
#include <QToolButton>
#include <QToolTip>

namespace terrastage {

GraphView::GraphView(Editor& editor, PlanViews& views, const Actions& actions)
    : m_editor(editor), m_views(views), m_actions(actions), m_scene{{editor, views}, {}, {}} {
    m_worker.setParent(this);
    setObjectName("graph");
    setAccessibleName(Text::tr("Graph"));
    setMouseTracking(true);
    new KeyPointer(this);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setStatusTip(Text::tr("Drag a box to move it, and the dot on its right onto another to chain "
                          "them. Drag the background to pan; the wheel zooms."));
    const Scenario bare(editor.scenario().base, editor.scenario().system);
    m_scene.layout = std::make_shared<const GraphLayout>(
        std::make_shared<const PlanTree>(TakeView{bare, bare}, nullptr), EventIds(),
        bare.graphItems);
    addButtons();

    keepFresh(this, [this] { rearrange(); })
        .after(editor.document, &Document::planChanged)
        .after(views, &PlanViews::recalled)
        .after(editor.document, &Document::changed, touching(&Edit::graphItems));
    keepFresh(this, [this] { restyle(); })
        .after(views, &PlanViews::relationsChanged)
        .after(editor.display, &Display::changed);
    keepFresh(this, [this] { showSelection(); }).after(editor.selection, &Selection::changed);
    connect(&editor.document, &Document::previewInterrupted, this, [this] {
        if (std::exchange(m_gesture, std::nullopt))
            rearrange();
    });
    connect(&editor.document, &Document::replaced, this, [this] { m_fitsAll = true; });
}

void GraphView::addButtons() {
    auto* row = new QHBoxLayout(m_buttons);
    row->setContentsMargins(0, 0, 6, 0);
    const auto add = [&](const QString& title) {
        auto* button = new QToolButton;
        button->setObjectName(title);
        button->setText(title);
        row->addWidget(button);
        return button;
    };
    connect(add(Text::tr("Fit all")), &QToolButton::clicked, this, &GraphView::fit);
    add(m_actions["overlaps"]->text())->setDefaultAction(m_actions["overlaps"]);
}

void GraphView::rearrange() {
    const PlanTreePointer& plan = m_editor.document.plan();
    const std::vector<GraphItem>& items = m_editor.scenario().graphItems;
    computeFor(
        plan->entries().size(), m_worker, m_editor.notices,
        [plan, open = m_views.openInGraph, items] {
            return std::make_shared<const GraphLayout>(plan, open, items);
        },
        [this, items](const std::shared_ptr<const GraphLayout>& arranged) {
            if (m_gesture &&
                m_gesture->hold) // which refers to this layout, and asks for the next when it ends
                return;
            m_scene = {{m_editor, m_views}, arranged, items};
            m_hovered.reset();
            m_fitsAll ? fit() : update();
        });
}

void GraphView::restyle() {
    m_scene.look = {m_editor, m_views};
    update();
}

void GraphView::fit() {
    constexpr double marginPx = 12;
    const QRectF bounds = m_scene.bounds();
    m_fitsAll = true;
    m_scale = std::clamp(std::min((width() - 2 * marginPx) / (bounds.width() + 1),
                                  (height() - footerPx - 2 * marginPx) / (bounds.height() + 1)),
                         0.002, 1.0);
    m_origin = (QPointF(marginPx, marginPx) - bounds.topLeft() * m_scale).toPoint();
    update();
}

void GraphView::showSelection() {
    restyle();
    const EventIds& selected = m_editor.selection.items().events;
    const auto box =
        selected.empty() || m_gesture ? std::nullopt : layout().boxOf(*selected.begin());
    if (box && !QRectF(toPlace({}), toPlace(rect().bottomRight())).intersects(m_scene.rectOf(*box)))
        m_origin += QRectF(rect()).center() - pixelOf(*selected.begin());
}

void GraphView::toggle(const GraphLayout::Box& box) {
    if (m_views.openInGraph.erase(box.id) == 0)
        m_views.openInGraph.insert(box.id);
    rearrange();
}

void GraphView::askForNote(const QPointF& pixel, std::optional<std::size_t> index) {
    const GraphItem old =
        index ? m_scene.items[*index] : GraphItem{{}, toVector(toPlace(pixel).toPoint())};
    promptAt(*this, pixel, Text::tr("Note"), old.note, [this, old](const QString& text) {
        std::vector<GraphItem> items = m_editor.scenario().graphItems;
        std::erase(items, old);
        if (!text.isEmpty())
            items.push_back({{}, old.place, text});
        m_editor.document.apply(Text::tr("Change note"), Edit{.graphItems = items});
    });
}

QPointF GraphView::pixelOf(const EventId& id) const {
    return toPixel(m_scene.rectOf(layout().boxOf(id).value()).topLeft() +
                   QPointF(GraphLayout::boxWidthPx, GraphLayout::boxHeightPx) / 2);
}

std::optional<std::size_t> GraphView::boxAt(const QPointF& pixel, double reachPx) const {
    for (std::size_t index = layout().boxes.size();
         index-- > 0 && pixel.y() < height() - footerPx;) {
        QRectF title = m_scene.rectOf(index).adjusted(0, 0, reachPx / m_scale, 0);
        title.setHeight(GraphLayout::boxHeightPx);
        if (title.contains(toPlace(pixel)))
            return index;
    }
    return std::nullopt;
}

const Event* GraphView::eventIn(std::optional<std::size_t> box) const {
    const Events& events = m_editor.scenario().events;
    const auto found = box ? events.find(layout().boxes[*box].id) : events.end();
    return found == events.end() ? nullptr : &found->second;
}

bool GraphView::isOnPort(std::optional<std::size_t> box, const QPointF& pixel) const {
    return eventIn(box) && !m_editor.document.isLocked() &&
           QLineF(toPixel(m_scene.portOf(*box)), pixel).length() < 4 + 5 * m_scale;
}

std::optional<std::size_t> GraphView::noteAt(const QPointF& pixel) const {
    for (std::size_t index = m_scene.items.size(); index-- > 0;)
        if (m_scene.items[index].node.empty() &&
            m_scene.rectOf(m_scene.items[index]).contains(toPlace(pixel)))
            return index;
    return std::nullopt;
}

bool GraphView::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const auto box = boxAt(help->pos());
    const bool isEvent = box && layout().boxes[*box].kind == GraphLayout::Box::Kind::Event;
    QToolTip::showText(
        help->globalPos(),
        isEvent ? describeEntry((*layout().plan)[layout().boxes[*box].node], m_editor.clockFace())
                : QString(),
        this);
    return true;
}

void GraphView::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    painter.fillRect(rect(), theme::well);
    painter.setPen(theme::quiet);
    if (layout().boxes.empty())
        painter.drawText(rect(), Qt::AlignCenter,
                         Text::tr("Events, and what each depends on, show here."));
    painter.translate(m_origin);
    painter.scale(m_scale, m_scale);
    const QRectF exposed = event->rect().adjusted(-4, -4, 4, 4);
    paintGraph(painter, m_scene, QRectF(toPlace(exposed.topLeft()), toPlace(exposed.bottomRight())),
               m_scale);
    painter.resetTransform();

    painter.setRenderHint(QPainter::Antialiasing);
    if (m_gesture && m_gesture->chainsFrom) {
        paintArc(painter, portOf(*m_gesture->chainsFrom), m_pointer, ArcKind::Trigger,
                 theme::selected);
    } else if (eventIn(m_hovered) && !m_editor.document.isLocked()) {
        painter.setPen(QPen(theme::selected, 1.5));
        painter.setBrush(theme::well);
        painter.drawEllipse(toPixel(m_scene.portOf(*m_hovered)), 4.5, 4.5);
    }
    painter.fillRect(0, height() - footerPx, width(), footerPx, theme::window);
    paintGraphLegend(painter, m_scene.look, QPointF(12, height() - footerPx / 2.0),
                     m_buttons->x() - 12);
}

void GraphView::resizeEvent(QResizeEvent* /*event*/) {
    const int widthPx = m_buttons->sizeHint().width();
    m_buttons->setGeometry(width() - widthPx, height() - footerPx, widthPx, footerPx);
    if (m_fitsAll)
        fit();
}

void GraphView::wheelEvent(QWheelEvent* event) {
    const double scale = std::clamp(m_scale * std::pow(1.2, event->angleDelta().y() / 120.0),
                                    std::min(0.05, m_scale), 2.0);
    m_origin = event->position() + (m_origin - event->position()) * scale / m_scale;
    m_scale = scale;
    m_fitsAll = false;
    update();
}

void GraphView::mousePressEvent(QMouseEvent* event) {
    if (m_gesture || event->button() == Qt::RightButton)
        return;
    m_pressed = m_pointer = event->position();
    m_gesture = startGesture(*event);
}

void GraphView::mouseMoveEvent(QMouseEvent* event) {
    m_pointer = event->position();
    if (m_gesture && m_gesture->update)
        m_gesture->update((m_pointer - m_pressed) / m_scale);
    const auto hovered = m_gesture ? m_hovered : boxAt(m_pointer, 8);
    setCursor(isOnPort(hovered, m_pointer) ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (std::exchange(m_hovered, hovered) != hovered ||
        (m_gesture && m_gesture->hold)) // a pan scrolls what is painted
        update();
}

void GraphView::mouseReleaseEvent(QMouseEvent* event) {
    m_pointer = event->position();
    if (const auto gesture = std::exchange(m_gesture, std::nullopt); gesture && gesture->end) {
        gesture->end((m_pointer - m_pressed) / m_scale);
        rearrange();
    }
}

void GraphView::mouseDoubleClickEvent(QMouseEvent* event) {
    const auto box = boxAt(event->position());
    const auto note = noteAt(event->position());
    if (note && !m_editor.document.isLocked())
        askForNote(event->position(), note);
    else if (box && layout().boxes[*box].members > 0)
        toggle(layout().boxes[*box]);
    else if (box)
        m_editor.reveal((*PlanTreePointer(layout().plan))[layout().boxes[*box].node]);
    else
        fit();
}

void GraphView::contextMenuEvent(QContextMenuEvent* event) {
    const auto note = noteAt(event->pos());
    if (const Event* hit = note ? nullptr : eventIn(boxAt(event->pos())))
        return showEventMenu(m_editor, m_actions, EventId(hit->id), event->globalPos());
    const auto removing = [this](const QString& title,
                                 const std::function<bool(const GraphItem&)>& goes) {
        return [this, title, goes] {
            std::vector<GraphItem> items = m_editor.scenario().graphItems;
            std::erase_if(items, goes);
            m_editor.document.apply(title, Edit{.graphItems = items});
        };
    };
    const auto opening = [this](bool opens) {
        return [this, opens] {
            m_views.openInGraph.clear();
            for (const PlanTree::Node phase :
                 opens ? layout().plan->phases() : std::vector<PlanTree::Node>())
                m_views.openInGraph.insert((*layout().plan)[phase].event->id);
            m_fitsAll = true;
            rearrange();
        };
    };
    QMenu menu;
    menu.addAction(Text::tr("Open all phases"), opening(true));
    menu.addAction(Text::tr("Close all phases"), opening(false));
    if (note && !m_editor.document.isLocked())
        menu.addAction(
            Text::tr("Delete the note"),
            removing(Text::tr("Change note"),
                     [old = m_scene.items[*note]](const GraphItem& item) { return item == old; }));
    if (!m_editor.document.isLocked()) {
        menu.addAction(Text::tr("Add a note…"),
                       [this, pixel = event->pos()] { askForNote(pixel, std::nullopt); });
        menu.addAction(Text::tr("Lay out afresh"),
                       removing(Text::tr("Lay out afresh"),
                                [](const GraphItem& item) { return !item.node.empty(); }));
    }
    menu.addActions({m_actions["overlaps"], m_actions["exportGraphDrawing"]});
    menu.exec(event->globalPos());
}

} // namespace terrastage
