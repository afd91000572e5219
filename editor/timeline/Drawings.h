#pragma once

#include "editor/timeline/PlanViews.h"

namespace terrastage {

/// A picture that any thread can paint, dark on white.
struct Drawing {
    QString title;
    QSize size;
    std::function<void(QPainter&)> paint;
};

/// Each gives what makes the whole of it, with the same phases open as on the screen.
std::function<Drawing()> timelineDrawing(const Editor& editor, const PlanViews& views);
std::function<Drawing()> graphDrawing(const Editor& editor, const PlanViews& views);

/// A PDF of one page for a name that ends so, and otherwise an SVG.
Result<> writeDrawing(const QString& path, const Drawing& drawing);

} // namespace terrastage
