#pragma once

#include "core/terrain/materials/GroundFilter.h"
#include "editor/framework/Tool.h"

#include <QObject>

namespace terrastage {

/// What the painting tools share, and the tools that place actors and props.
struct Palette {
    std::string material = "grass";
    GroundFilter filter;
    QString side = "blue";
};

/// Holds the tools, and leads the mouse to the current one.
class ToolBox : public QObject {
    Q_OBJECT

public:
    explicit ToolBox(Editor& editor);

    /// The first is the one that is used by default, and must not be one that edits.
    void add(std::unique_ptr<Tool> tool);
    const std::vector<std::unique_ptr<Tool>>& all() const { return m_tools; }
    Tool& current() const { return *m_current; }
    void choose(const QString& id);

    const Palette& palette() const { return m_palette; }
    void changePalette(const std::function<void(Palette&)>& change);

    /// Null off the ground.
    const Pointer* hover() const { return m_hover ? &*m_hover : nullptr; }
    bool isDragging() const { return m_drag.has_value(); }

    void move(const std::optional<Pointer>& pointer);
    /// Where the pointer last moved to.
    void press(bool isDoubleClick = false);
    void release();
    void confirm();
    /// As Tool::takeBack.
    bool takeBack();
    /// Tells whether there was anything to cancel.
    bool cancel();

Q_SIGNALS:
    void toolChanged();
    void paletteChanged();
    /// Escape has found no gesture and no tool to leave.
    void backedOut();
    /// The pointer has moved, or the tool's marks have.
    void marksChanged();

private:
    Editor& m_editor;
    std::vector<std::unique_ptr<Tool>> m_tools;
    Tool* m_current = nullptr;
    Palette m_palette;
    std::optional<Pointer> m_hover;
    std::optional<Drag> m_drag;
};

} // namespace terrastage
