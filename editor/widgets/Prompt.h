#pragma once

#include <QWidget>

#include <functional>

namespace terrastage {

/// Asks for one line of text in a small box over a widget, near a pixel of it. Enter gives the text
/// to `take`; Esc or a click elsewhere drops it.
void promptAt(QWidget& host, const QPointF& pixel, const QString& question, const QString& text,
              const std::function<void(const QString&)>& take);

} // namespace terrastage
