#pragma once

#include <QWheelEvent>
#include <QWidget>

namespace terrastage {

/// Lets the wheel scroll past a field, unless the field has the focus.
template <class Field>
class WheelGuard : public Field {
public:
    WheelGuard() {
        this->setFocusPolicy(Qt::StrongFocus);
        this->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        this->setMinimumWidth(70);
    }

protected:
    void wheelEvent(QWheelEvent* event) override {
        if (this->hasFocus())
            Field::wheelEvent(event);
        else
            event->ignore();
    }
};

} // namespace terrastage
