#pragma once

#include <QTimer>
#include <QWheelEvent>
#include <QWidget>

namespace terrastage {

/// Lets the wheel scroll past a field, unless the field has the focus. The click that gives it the
/// focus selects its text, to be typed over.
template <class Field>
class WheelGuard : public Field {
public:
    WheelGuard() {
        this->setFocusPolicy(Qt::StrongFocus);
        this->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        this->setMinimumWidth(70);
    }

protected:
    void focusInEvent(QFocusEvent* event) override {
        Field::focusInEvent(event);
        if constexpr (requires(Field field) { field.selectAll(); })
            if (event->reason() == Qt::MouseFocusReason) // after the click has placed the cursor
                QTimer::singleShot(0, this, &Field::selectAll);
    }

    void wheelEvent(QWheelEvent* event) override {
        if (this->hasFocus())
            Field::wheelEvent(event);
        else
            event->ignore();
    }
};

} // namespace terrastage
