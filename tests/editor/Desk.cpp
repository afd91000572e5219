#include "tests/editor/Desk.h"

#include "core/scenario/Chaining.h"
#include "editor/views/MapView.h"
#include "editor/widgets/Refresher.h"
#include "editor/widgets/Theme.h"

#include <QtTest/qtest_widgets.h>

namespace terrastage {

DeskApplication::DeskApplication(int& argc, char** argv) {
    qputenv("XDG_CONFIG_HOME", qUtf8Printable(m_home / "config"));
    qputenv("XDG_DATA_HOME", qUtf8Printable(m_home / "data"));
    QLocale::setDefault(QLocale::English);
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    MainWindow::prepareApplication();
    m_application.emplace(argc, argv);
    MainWindow::dressApplication();
}

Desk::Desk(const Scenario& scenario, const QString& workspace)
    : editor(worldOf(scenario)), window(editor, workspace) {
    QObject::connect(&editor.notices, &Notices::posted, &window,
                     [this](const Notice& notice) { lastNotice = notice.text; });
    window.resize(1366, 740);
    window.show();
    settle();
    trigger("resetWorkspace");
    editor.storage.attach({}, "Test");
    const Vec3 middle = editor.navigator.ground().onGround(scenario.lattice().extent().center());
    editor.navigator.showBox(boxAround(middle.head<2>(), 40));
    editor.navigator.setCamera(Camera::lookingAt(middle + Vec3(0, -40, 170), middle));
    settle();
}

void Desk::settle() {
    // On a slow machine a picture that plays stays scaled, and so is never at rest.
    const auto isSettled = [this] {
        return window.isAtRest() || (editor.transport.isPlaying() && !editor.jobs.isBusy() &&
                                     editor.document.isDagCurrent());
    };
    // Twice, since the end of one piece of work may only just have asked for the next.
    for (int round = 0; round < 2; ++round) {
        QTest::qWait(35);
        if (!QTest::qWaitFor(isSettled, patienceMs))
            qFatal("The window did not come to rest");
        // With no window manager, nothing gives the keyboard back after a dialog.
        if (!QApplication::activeModalWidget() && !window.isActiveWindow()) {
            window.activateWindow();
            if (!QTest::qWaitForWindowActive(&window, 30'000))
                qFatal("The window did not become active");
        }
    }
}

QWidget& Desk::findWhere(const QString& name, const std::function<bool(QWidget*)>& isOfKind) {
    QWidgetList found;
    const auto search = [&] {
        found = QApplication::allWidgets();
        found.removeIf([&](QWidget* widget) {
            return widget->objectName() != name || !widget->isVisible() || !isOfKind(widget);
        });
        return !found.isEmpty();
    };
    if (!QTest::qWaitFor(search, 30'000))
        qFatal("No widget named %s is shown", qPrintable(name));
    return **std::ranges::max_element(found, {}, [this](const QWidget* widget) {
        return std::pair(m_raised && m_raised->isAncestorOf(widget), isInSight(*widget));
    });
}

void Desk::raise(const QString& dock) {
    m_raised = window.findChild<QDockWidget*>(dock + "Dock");
    m_raised->show();
    m_raised->raise();
    settle();
}

void Desk::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    settle(); // a dialog may have closed since, and shortcuts need an active window
    find(surface).setFocus();
    QTest::keyClick(window.windowHandle(), key, modifiers);
    settle();
}

void Desk::fill(const QString& field, const QString& text) {
    QWidget& widget = find(field);
    widget.setFocus();
    QTest::keyClick(&widget, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(&widget, text);
    QTest::keyClick(&widget, Qt::Key_Return);
    settle();
}

void Desk::choose(const QString& field, const QString& option) {
    auto& box = find<QComboBox>(field);
    QVERIFY2(box.findText(option) >= 0, qPrintable(option));
    box.setCurrentText(option);
    settle();
}

void Desk::push(const QString& button) {
    auto& found = find<QAbstractButton>(button);
    QTRY_VERIFY2_WITH_TIMEOUT(found.isEnabled(), qPrintable(button), 30'000);
    QTest::mouseClick(&found, Qt::LeftButton, {}, {8, found.height() / 2});
    settle();
}

void Desk::clickRow(const QString& list, int row, int column) {
    auto& view = find<QAbstractItemView>(list);
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {},
                      view.visualRect(view.model()->index(row, column)).center());
    settle();
}

void Desk::trigger(const QString& action) {
    window.findChild<QAction*>(action)->trigger();
    settle();
}

void Desk::chooseFromMenu(QWidget& widget, const QPoint& pixel, const QString& text) {
    QTimer::singleShot(0, &window, [text] {
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        const QList<QAction*> items = menu ? menu->actions() : QList<QAction*>();
        const auto item = std::ranges::find(items, text, &QAction::text);
        if (item == items.end())
            qFatal("No menu offers %s", qPrintable(text));
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(*item).center());
    });
    QContextMenuEvent event(QContextMenuEvent::Mouse, pixel, widget.mapToGlobal(pixel));
    QApplication::sendEvent(&widget, &event);
    settle();
}

void Desk::whenModal(const std::function<bool(QWidget*)>& answer) {
    auto* polls = new QTimer(&window);
    QObject::connect(polls, &QTimer::timeout, polls, [polls, answer] {
        if (answer(QApplication::activeModalWidget())) {
            polls->stop();
            polls->deleteLater();
        }
    });
    polls->start(20);
}

void Desk::willAnswer(const QString& path) {
    whenModal([path](QWidget* modal) {
        auto* dialog = qobject_cast<QFileDialog*>(modal);
        if (dialog) {
            dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
            static_cast<QDialog*>(dialog)->accept();
        }
        return dialog != nullptr;
    });
}

void Desk::willPush(const QString& button) {
    whenModal([button](QWidget* modal) {
        const auto* box = qobject_cast<QMessageBox*>(modal);
        for (QAbstractButton* offered : box ? box->buttons() : QList<QAbstractButton*>())
            if (offered->text().remove('&').startsWith(button)) {
                offered->click();
                return true;
            }
        return false;
    });
}

void Desk::drag(QWidget& widget, const std::vector<QPointF>& path, Qt::KeyboardModifiers modifiers,
                Qt::MouseButton button) {
    constexpr int noDoubleClickMs = 600; // of the events' own clock
    const auto inWindow = [&](const QPointF& pixel) {
        return widget.mapTo(&window, pixel).toPoint();
    };
    QTest::mouseMove(window.windowHandle(), inWindow(path.front()));
    QTest::mousePress(window.windowHandle(), button, modifiers, inWindow(path.front()),
                      noDoubleClickMs);
    for (const QPointF& pixel : std::span(path).subspan(1))
        QTest::mouseEvent(QTest::MouseMove, window.windowHandle(), Qt::NoButton, modifiers,
                          inWindow(pixel));
    QTest::mouseRelease(window.windowHandle(), button, modifiers, inWindow(path.back()));
    settle();
}

void Desk::doubleClick(QWidget& widget, const QPointF& pixel) {
    QTest::mouseDClick(window.windowHandle(), Qt::LeftButton, {},
                       widget.mapTo(&window, pixel).toPoint());
    settle();
}

void Desk::turnWheel(QWidget& widget, const QPointF& pixel, int notches,
                     Qt::KeyboardModifiers modifiers) {
    QWheelEvent wheel(pixel, widget.mapToGlobal(pixel), {}, {0, 120 * notches}, {}, modifiers,
                      Qt::NoScrollPhase, false);
    QApplication::sendEvent(&widget, &wheel);
    settle();
}

QPointF Desk::pixelOf(const Vec2& place) {
    if (surface == "map")
        return find<MapView>("map").frame().pixelOf(place);
    return toPoint(
        window.viewport().view().pixelOf(editor.navigator.ground().onGround(place)).value());
}

void Desk::drag(const std::vector<Vec2>& path, Qt::KeyboardModifiers modifiers) {
    std::vector<QPointF> pixels(path.size());
    std::ranges::transform(path, pixels.begin(),
                           [this](const Vec2& place) { return pixelOf(place); });
    drag(find(surface), pixels, modifiers);
}

QImage Desk::refinedPicture() const {
    LiveView& view = window.viewport().live();
    if (!QTest::qWaitFor([&] { return view.isRefined(); }, patienceMs))
        qFatal("The picture was never refined");
    return view.grabFramebuffer();
}

QColor Desk::colourAt(const Vec2& place) {
    const QRect patch = QRect(pixelOf(place).toPoint(), QSize()).adjusted(-4, -4, 4, 4);
    return window.viewport()
        .live()
        .grabFramebuffer()
        .scaled(window.viewport().size())
        .copy(patch)
        .scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
        .pixelColor(0, 0);
}

Time Desk::timeOf(const EventId& id) const {
    return Timetable(editor.scenario(), editor.document.take()).of(id);
}

} // namespace terrastage
