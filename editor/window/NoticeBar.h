#pragma once

#include "editor/widgets/Notices.h"

#include <QFrame>
#include <QLabel>
#include <QTimer>

namespace terrastage {

/// Shows the latest notice over the top of its parent. A question gets a box of its own.
class NoticeBar : public QFrame {
public:
    NoticeBar(QWidget* parent, Notices& notices);

    /// The user has gone on to something that worked.
    void dropError() {
        if (m_shown.kind == Notice::Kind::Error)
            hide();
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    // Or these would reach the tool beneath.
    void mousePressEvent(QMouseEvent* /*event*/) override {}
    void mouseMoveEvent(QMouseEvent* /*event*/) override {}
    void mouseReleaseEvent(QMouseEvent* /*event*/) override {}

private:
    void display(const Notice& notice);
    void ask(const Notice& notice);
    void place();

    QLabel* m_text;
    QPushButton* m_offer;
    Notice m_shown;
    QTimer m_expiry;
};

} // namespace terrastage
