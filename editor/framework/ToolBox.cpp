#include "editor/framework/ToolBox.h"

#include "editor/framework/Editor.h"

namespace terrastage {
ToolBox::ToolBox(Editor& editor) : m_editor(editor) {
    connect(&editor.document, &Document::replaced, this, [this] {
        m_hover.reset();
        cancel();
    });
    // A drag holds on to things that another edit may remove.
    connect(&editor.document, &Document::previewInterrupted, this, [this] { m_drag.reset(); });
    connect(&editor.document, &Document::changed, this, [this] {
        if (!m_current->info().isUsable(m_editor.document.isLocked()))
            choose(m_tools.front()->info().id);
        if (const auto& materials = m_editor.scenario().materials;
            !findMaterial(materials, toText(m_palette.material)))
            changePalette([&](Palette& palette) { palette.material = materials.front().name; });
    });
}

void ToolBox::add(std::unique_ptr<Tool> tool) {
    m_tools.push_back(std::move(tool));
    m_current = m_tools.front().get();
}

void ToolBox::choose(const QString& id) {
    cancel();
    for (const auto& tool : m_tools)
        if (tool->info().id == id)
            m_current = tool.get();
    Q_EMIT toolChanged();
    Q_EMIT marksChanged();
}

void ToolBox::changePalette(const std::function<void(Palette&)>& change) {
    change(m_palette);
    Q_EMIT paletteChanged();
}

void ToolBox::move(const std::optional<Pointer>& pointer) {
    m_hover = pointer;
    if (pointer && m_drag && m_drag->update)
        m_drag->update(*pointer);
    Q_EMIT marksChanged();
}

void ToolBox::press(bool isDoubleClick) {
    if (!m_hover || m_drag)
        return;
    m_drag = isDoubleClick ? m_current->doubleClick(*m_hover) : m_current->press(*m_hover);
    m_drag->hold = m_editor.document.holdForGesture();
    Q_EMIT marksChanged();
}

void ToolBox::release() {
    if (const auto drag = std::exchange(m_drag, std::nullopt); drag && drag->end)
        drag->end();
    Q_EMIT marksChanged();
}

void ToolBox::confirm() {
    m_current->confirm();
    Q_EMIT marksChanged();
}

bool ToolBox::takeBack() {
    if (m_drag || !m_current->takeBack())
        return false;
    Q_EMIT marksChanged();
    return true;
}

bool ToolBox::cancel() {
    const bool wasDragging = std::exchange(m_drag, std::nullopt).has_value();
    const bool wasWorking = m_current->reset();
    m_editor.document.cancelPreview();
    Q_EMIT marksChanged();
    return wasDragging || wasWorking;
}

} // namespace terrastage
