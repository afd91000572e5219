#pragma once

#include <QDeadlineTimer>
#include <QWidget>
#include <functional>

namespace terrastage {

/// A crosshair that the keyboard steers over a view, and that acts on it as the mouse would.
class KeyPointer : public QWidget {
public:
    /// The view owns it.
    explicit KeyPointer(QWidget* view);

    /// Keys, and what each does.
    static std::vector<std::pair<QString, QString>> legend();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// Tells whether the view must not see it.
    bool followView(const QEvent& event);
    /// Empty for a key that is not ours.
    std::function<void()> responseTo(const QKeyEvent& key);
    void appear();
    void moveBy(const QPoint& step);
    void send(QEvent::Type type, Qt::MouseButton button);
    void click();
    void holdOrRelease();
    void dragWithRightButton(const QPoint& step);
    void turnWheel(int notches);
    void askForMenu();

    QPoint m_spot{-1, -1};
    Qt::MouseButtons m_buttons;
    Qt::KeyboardModifiers m_modifiers;
    QDeadlineTimer m_doubleClick;
};

} // namespace terrastage
