#pragma once

#include "viewport/widget/LiveView.h"

namespace terrastage {

/// A plain widget that takes the input, with a LiveView over it in a window of its own. As an
/// ordinary child, that would make Qt compose the whole main window for each frame.
///
/// The embedded window hides this widget's children, so they are painted into it too.
class ViewportWidget : public QWidget {
    Q_OBJECT

public:
    /// Call before making the QApplication.
    static void prepareApplication();

    /// Fails where the display has no OpenGL 3.3.
    static Result<> checkDisplay();

    ViewportWidget();
    ~ViewportWidget() override;

    LiveView& live() const { return *m_live; }

    /// Cheaper than `update`, which also paints the children again.
    void redraw() { m_live->redraw(); }

protected:
    virtual Subject subject() = 0;

    /// Once the picture is there. Returns at once where there is nothing, since a QPainter is dear.
    virtual void paintOver(QPaintDevice& device) = 0;

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void showLiveView();
    void copyChildren();
    void paintChildren(QPaintDevice& device) const;

    std::unique_ptr<LiveView> m_live;
    QWidget* m_container = nullptr;
    std::vector<std::pair<QPoint, QImage>> m_children;
    QTimer m_copying;
};

} // namespace terrastage
