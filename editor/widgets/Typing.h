#pragma once

#include <QWidget>

namespace terrastage {

/// A field takes what has been typed into it when it loses the focus.
inline void finishTyping(const QWidget& window) {
    if (QWidget* field = window.focusWidget()) {
        field->clearFocus();
        field->setFocus();
    }
}

} // namespace terrastage
