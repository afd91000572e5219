#pragma once

#include "editor/views/SceneView.h"
#include "editor/window/MainWindow.h"
#include "editor/window/Workbench.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Suite.h"

#include <QApplication>
#include <QtWidgets>

namespace terrastage {

/// The editor's application, kept from the user's own settings, unsaved work and locale.
class DeskApplication {
public:
    DeskApplication(int& argc, char** argv);

private:
    Scratch m_home;
    std::optional<QApplication> m_application;
};

/// The real window on a scenario, worked by mouse and key events as a user would.
class Desk {
public:
    /// The camera looks down on 150 m around the terrain's middle, and so does the map.
    explicit Desk(const Scenario& scenario = plain(), const QString& workspace = "author");

    /// Waits until all work is done and drawn.
    void settle();

    /// Of several with the name: one in the dock last raised, else one in sight.
    template <class Widget = QWidget>
    Widget& find(const QString& name) {
        return static_cast<Widget&>(findWhere(
            name, [](QWidget* widget) { return dynamic_cast<Widget*>(widget) != nullptr; }));
    }

    void raise(const QString& dock);
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// Replaces a field's text, and presses Enter.
    void fill(const QString& field, const QString& text);
    void choose(const QString& field, const QString& option);
    void push(const QString& button);
    void clickRow(const QString& list, int row, int column = 0);
    void trigger(const QString& action);
    /// Opens a widget's context menu at a pixel, and clicks the item with this text.
    void chooseFromMenu(QWidget& widget, const QPoint& pixel, const QString& text);
    /// Has the next file dialog answered with this path.
    void willAnswer(const QString& path);
    /// Has the next message box answered by the button with this text.
    void willPush(const QString& button);

    void drag(QWidget& widget, const std::vector<QPointF>& path,
              Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
    void doubleClick(QWidget& widget, const QPointF& pixel);
    void turnWheel(QWidget& widget, const QPointF& pixel, int notches,
                   Qt::KeyboardModifiers modifiers = {});

    // On the ground, in the viewport or on the map, whichever `surface` names.
    QPointF pixelOf(const Vec2& place);
    void drag(const std::vector<Vec2>& path, Qt::KeyboardModifiers modifiers = {});
    void click(const Vec2& place) { drag({place}); }
    void doubleClick(const Vec2& place) { doubleClick(find(surface), pixelOf(place)); }

    QImage refinedPicture() const;

    /// The mean colour around a place, as the viewport shows it.
    QColor colourAt(const Vec2& place);
    double heightAt(const Vec2& place) const { return editor.navigator.ground().heightM(place); }
    std::string materialAt(const Vec2& place) const {
        return editor.document.world()->materials().at(place).name;
    }
    const Event& event(const EventId& id) const { return editor.scenario().events.at(id); }
    Time timeOf(const EventId& id) const;

    Workbench editor;
    MainWindow window;
    QString surface = "viewport";
    QString lastNotice;

private:
    QWidget& findWhere(const QString& name, const std::function<bool(QWidget*)>& isOfKind);
    void whenModal(const std::function<bool(QWidget*)>& answer);

    QWidget* m_raised = nullptr;
};

} // namespace terrastage
