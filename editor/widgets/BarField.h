#pragma once

#include <QKeyEvent>
#include <QLineEdit>
#include <QTimer>

namespace terrastage {

/// A field in a toolbar, which is typed into briefly: a click selects all, and Esc leaves it.
class BarField : public QLineEdit {
protected:
    bool event(QEvent* event) override {
        const bool isKey =
            event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
        if (!isKey || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape)
            return QLineEdit::event(event);
        event->accept();
        if (event->type() == QEvent::KeyPress) {
            setModified(false);
            clearFocus();
        }
        return true;
    }

    void focusInEvent(QFocusEvent* event) override {
        QLineEdit::focusInEvent(event);
        if (event->reason() == Qt::MouseFocusReason) // once the click has placed the cursor
            QTimer::singleShot(0, this, &QLineEdit::selectAll);
    }
};

} // namespace terrastage
