#pragma once

#include <QLabel>

namespace terrastage {

/// Plain text that insists on the height of all its lines, which a layout would cut short.
class WrappingLabel : public QLabel {
public:
    WrappingLabel() {
        setTextFormat(Qt::PlainText);
        setWordWrap(true);
    }

    void setLines(const QString& lines) {
        if (lines == text())
            return;
        setText(lines);
        fitHeight();
    }

protected:
    void resizeEvent(QResizeEvent* event) override {
        QLabel::resizeEvent(event);
        fitHeight();
    }

private:
    void fitHeight() {
        setMinimumHeight(0); // or the answer could only grow
        setMinimumHeight(std::max(0, heightForWidth(width())));
    }
};

} // namespace terrastage
