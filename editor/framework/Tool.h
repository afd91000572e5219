#pragma once

#include "core/scenario/Edit.h"
#include "core/terrain/Picking.h"
#include "editor/framework/Marker.h"

#include <QKeySequence>

namespace terrastage {

struct Editor;
class Form;

/// The mouse on the ground, whether in the viewport or on the map.
struct Pointer {
    Vec2 place = Vec2::Zero();
    double metresPerPixel = 1;
    Qt::KeyboardModifiers modifiers = {};
    std::optional<Ray> ray = {}; ///< In the viewport.

    /// How near counts as on something.
    double reachM() const { return 8 * metresPerPixel; }
    bool isNear(const Vec2& other) const { return (other - place).norm() < reachM(); }
};

/// What follows a press. Cancelling also drops the document's preview.
struct Drag {
    std::function<void(const Pointer&)> update = {};
    std::function<void()> end = {};
    std::shared_ptr<void> hold = {}; ///< Set by the tool box: see Document::holdForGesture.
};

/// A point on the ground by which the Select tool reshapes something.
struct Handle {
    Vec2 place;
    QString title; ///< Of the undo step.
    std::function<Edit(const Vec2& place)> move;
    std::function<void()> select = {};
    std::function<Edit()> remove = {}; ///< On a double click.
    double legM = 0;                   ///< Of the leg that it adds a point to, if it is such a one.

    /// On a short leg it would crowd the points.
    bool showsAt(double pixelsPerMetre) const { return legM == 0 || legM * pixelsPerMetre > 36; }
};

class Tool {
public:
    struct Info {
        QString id; ///< Also the name of its icon.
        QString title;
        QKeySequence shortcut;
        QString hint;
        bool edits = true;
        bool improvises = false; ///< In the Instructor workspace it stages into the take.

        bool isUsable(bool isLocked) const { return !isLocked || !edits || improvises; }
    };

    Tool(Editor& editor, Info info) : m_editor(editor), m_info(std::move(info)) {}
    virtual ~Tool() = default;

    const Info& info() const { return m_info; }

    virtual Drag press(const Pointer& pointer) = 0;
    /// Comes in place of the second press.
    virtual Drag doubleClick(const Pointer& pointer) { return press(pointer); }
    /// Enter.
    virtual void confirm() {}
    /// Forgets unfinished work, and tells whether there was any.
    virtual bool reset() { return false; }
    /// Forgets the last point of unfinished work, and tells whether there was one.
    virtual bool takeBack() { return false; }

    /// Shows what a click would do. `hover` is null off the ground.
    virtual void mark(Marker& /*marker*/, const Pointer* /*hover*/) const {}
    virtual bool worksOnEntities() const { return false; }
    virtual bool hasOptions() const { return true; }
    virtual void addOptions(Form& /*form*/) {}

protected:
    Editor& editor() const { return m_editor; }

private:
    Editor& m_editor;
    Info m_info;
};

/// Tells whether there was one.
inline bool dropLast(std::vector<Vec2>& points) {
    if (points.empty())
        return false;
    points.pop_back();
    return true;
}

} // namespace terrastage
