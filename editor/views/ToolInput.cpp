#include "editor/views/ToolInput.h"

#include "editor/widgets/KeyPointer.h"

#include <QMimeData>
#include <QMouseEvent>

namespace terrastage {

namespace {

/// Whether the pointer's moves change the marks, so that a view must be drawn again.
bool marksFollowPointer(const Editor& editor) {
    return editor.tools.current().info().edits || editor.tools.isDragging() ||
           !editor.selection.items().regions.empty() || editor.selection.items().featureCount() > 0;
}

} // namespace

ToolInput::ToolInput(QWidget* view, Editor& editor, ViewLayers& layers, Picker pick,
                     std::function<void()> redraw)
    : QObject(view), m_view(view), m_editor(editor), m_layers(layers), m_pick(std::move(pick)),
      m_redraw(std::move(redraw)) {
    view->setMouseTracking(true);
    view->setAcceptDrops(true);
    view->installEventFilter(this);
    new KeyPointer(view); // later, so that it sees keys first
    connect(&editor.document, &Document::worldChanged, view, m_redraw);
    connect(&editor.document, &Document::paintChanged, view, m_redraw);
    connect(&editor.transport, &Transport::timeChanged, view, m_redraw);
    connect(&editor.selection, &Selection::changed, view, m_redraw);
    connect(&editor.navigator, &Navigator::changed, view, m_redraw);
    connect(&editor.display, &Display::changed, view, m_redraw);
    connect(&editor.tools, &ToolBox::marksChanged, this, &ToolInput::redrawMarks);
    connect(&editor.tools, &ToolBox::toolChanged, view, [this] {
        m_view->setCursor(m_editor.tools.current().info().id == "select" ? Qt::ArrowCursor
                                                                         : Qt::CrossCursor);
        m_redraw();
    });
}

void ToolInput::redrawMarks() {
    if (const bool hasMarks = marksFollowPointer(m_editor);
        std::exchange(m_hadMarks, hasMarks) || hasMarks)
        m_redraw();
}

void ToolInput::follow(const QPointF& pixel, Qt::KeyboardModifiers modifiers) {
    auto pointer = m_pick(pixel);
    if (pointer) {
        pointer->place =
            m_editor.scenario().lattice().nearestOnTerrain(toCentimetres(pointer->place));
        pointer->modifiers = modifiers;
    }
    m_editor.tools.move(pointer);
}

bool ToolInput::takeDrop(QDropEvent& event) {
    ViewLayer* taker = m_layers.takerOf(*event.mimeData());
    if (!taker)
        return false;
    follow(event.position(), {});
    const Pointer* pointer = m_editor.tools.hover();
    event.setDropAction(Qt::CopyAction);
    event.setAccepted(pointer || event.type() == QEvent::DragEnter);
    if (pointer && event.type() == QEvent::Drop)
        taker->drop(*event.mimeData(), pointer->place);
    return true;
}

bool ToolInput::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (auto* drop = dynamic_cast<QDropEvent*>(event))
        return takeDrop(*drop);
    ToolBox& tools = m_editor.tools;
    if (event->type() == QEvent::Leave)
        tools.move(std::nullopt);
    if (event->type() == QEvent::KeyPress) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key == Qt::Key_Return || key == Qt::Key_Enter)
            tools.confirm();
        else if (key == Qt::Key_Backspace)
            tools.takeBack();
    }
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    if (!mouse || (mouse->buttons() & (Qt::RightButton | Qt::MiddleButton)))
        return false;
    if (mouse->button() == Qt::LeftButton || mouse->type() == QEvent::MouseMove)
        follow(mouse->position(), mouse->modifiers());
    if (mouse->button() == Qt::LeftButton && mouse->type() != QEvent::MouseButtonRelease)
        tools.press(mouse->type() == QEvent::MouseButtonDblClick);
    else if (tools.isDragging() && !(mouse->buttons() & Qt::LeftButton))
        tools.release();
    return false;
}

} // namespace terrastage
