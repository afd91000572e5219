#pragma once

#include <QEvent>
#include <QTimer>
#include <QWidget>

namespace terrastage {

/// Brings a widget up to date after signals: once for many, and only while it can be seen.
class Refresher : public QObject {
public:
    /// The widget owns it.
    Refresher(QWidget* widget, std::function<void()> refresh, int delayMs = 0);

    template <class Sender, class Signal>
    Refresher& after(const Sender& sender, Signal signal) {
        connect(&sender, signal, this, &Refresher::request);
        return *this;
    }

    /// Only after those signals whose argument passes a test.
    template <class Sender, class Owner, class Argument>
    Refresher& after(const Sender& sender, void (Owner::*signal)(const Argument&), auto concerns) {
        connect(&sender, signal, this, [this, concerns](const Argument& argument) {
            if (concerns(argument))
                request();
        });
        return *this;
    }
    void request();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* m_widget;
    std::function<void()> m_refresh;
    QTimer m_delay;
};

/// A dock behind another's tab counts as visible, but lies off the window.
bool isInSight(const QWidget& widget);

inline Refresher& keepFresh(QWidget* widget, std::function<void()> refresh, int delayMs = 0) {
    return *new Refresher(widget, std::move(refresh), delayMs);
}

} // namespace terrastage
