#include "editor/window/Workspaces.h"

#include "editor/widgets/Stacking.h"
#include "editor/window/Keyboard.h"

#include <QApplication>
#include <QScreen>
#include <QSettings>

namespace terrastage {

namespace {

constexpr auto left = Qt::LeftDockWidgetArea;
constexpr auto right = Qt::RightDockWidgetArea;
constexpr auto bottom = Qt::BottomDockWidgetArea;

/// Docks that share a place as tabs, the first on top.
struct Group {
    Qt::DockWidgetArea area;
    double heightShare;
    QStringList docks;
};

struct Workspace {
    QString id;
    QString title;
    bool locksDocument;
    std::vector<Group> groups;
};

std::vector<Workspace> workspaces() {
    return {
        {"author",
         Text::tr("Author"),
         false,
         {{left, 0.33, {"outline", "bookmarks", "cameras"}},
          {left, 0.33, {"materials", "places", "library", "actor"}},
          {right, 0.6, {"properties", "terrain", "injection"}},
          {right, 0.28, {"map", "sight", "stations"}},
          {bottom, 0.28, {"timeline", "graph", "table", "rules", "frames", "problems"}}}},
        {"instructor",
         Text::tr("Instructor"),
         true,
         {{left, 0.42, {"takes", "outline", "stations"}},
          {left, 0.16, {"held", "bookmarks", "cameras"}},
          {right, 0.57, {"injection", "debrief", "compare", "sight"}},
          {right, 0.3, {"map", "properties", "actor"}},
          {bottom, 0.29, {"timeline", "graph"}}}},
        {"analyst",
         Text::tr("Analyst"),
         false,
         {{left, 0.5, {"runs", "cameras"}},
          {right, 0.5, {"terrain", "injection", "map", "properties"}},
          {bottom, 0.4, {"frames", "changes", "sweeps", "timeline"}}}},
    };
}

Workspace workspaceOf(const QString& id) {
    return workspaces()[std::max<qsizetype>(0, Workspaces::ids().indexOf(id))];
}

/// On a low screen, each side has room for one panel at a time.
std::vector<Group> withOneASide(const std::vector<Group>& groups) {
    std::vector<Group> merged;
    for (const Group& group : groups) {
        if (merged.empty() || merged.back().area != group.area) {
            merged.push_back(group);
        } else {
            merged.back().docks += group.docks;
            merged.back().heightShare += group.heightShare;
        }
    }
    return merged;
}

constexpr int lowScreenPx = 660;
/// Raise it when a workspace gains a dock, which a remembered arrangement would hide.
constexpr int arrangementVersion = 6;
constexpr const char* currentKey = "window/workspace";
constexpr const char* arrangementKey = "window/arrangement/";

} // namespace

QStringList Workspaces::ids() {
    QStringList list;
    for (const Workspace& workspace : workspaces())
        list.append(workspace.id);
    return list;
}

void Workspaces::addDocks(QMenu& menu, Actions& actions) {
    for (int key = Qt::Key_1; const Workspace& workspace : workspaces())
        actions.add(menu, {workspace.id,
                           workspace.title,
                           Qt::CTRL | static_cast<Qt::Key>(key++),
                           [this, id = workspace.id] { enter(id); },
                           {},
                           [this, id = workspace.id] { return m_current == id; }});
    actions.add(menu,
                {"resetWorkspace", Text::tr("Reset this workspace"), {}, [this] { arrange(); }});
    actions.add(menu, {"nextPanel", Text::tr("Next panel"), Qt::CTRL | Qt::Key_Tab,
                       [this] { stepFocus(1); }});
    actions.add(menu, {"previousPanel", Text::tr("Previous panel"),
                       Qt::CTRL | Qt::SHIFT | Qt::Key_Tab, [this] { stepFocus(-1); }});
    actions.add(menu, {"floatPanel", Text::tr("Float or dock this panel"),
                       Qt::CTRL | Qt::SHIFT | Qt::Key_F, [this] { floatFocused(); }});
    menu.addSeparator();

    for (const DockKind& kind : m_editor.docks) {
        auto* dock = m_docks[kind.id] = new QDockWidget(kind.title, &m_window);
        QWidget* content = kind.make(m_editor, actions);
        dock->setObjectName(kind.id + "Dock");
        dock->setWidget(content);
        if (!content->windowTitle().isEmpty())
            dock->setWindowTitle(content->windowTitle());
        QObject::connect(content, &QWidget::windowTitleChanged, dock, &QWidget::setWindowTitle);
        QObject::connect(dock->toggleViewAction(), &QAction::triggered, dock, &QWidget::raise);
        QObject::connect(
            dock, &QDockWidget::topLevelChanged, dock,
            [dock](bool floats) {
                if (floats && dock->isVisible() &&
                    QApplication::mouseButtons() == Qt::NoButton) // by its button
                    dock->move(dock->pos() + (dock->parentWidget()->geometry().center() -
                                              dock->geometry().center()) /
                                                 4);
            },
            Qt::QueuedConnection);
        m_window.addDockWidget(kind.home, dock);
        dock->hide();
        menu.addAction(dock->toggleViewAction());
    }
}

void Workspaces::enter(const QString& id) {
    remember();
    const Workspace workspace =
        workspaceOf(id.isEmpty() ? QSettings().value(currentKey).toString() : id);
    m_current = workspace.id;
    const auto restore = [this] {
        return m_window.restoreState(QSettings().value(arrangementKey + m_current).toByteArray(),
                                     arrangementVersion);
    };
    if (!restore())
        arrange();
    else if (!m_window.isVisible()) // docks shrink while a window finds its size
        QObject::connect(
            &m_editor.display, &Display::frameShown, &m_window, restore,
            static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
    m_editor.document.setLocked(workspace.locksDocument);
}

void Workspaces::stepFocus(int direction) {
    QWidgetList panels{m_window.centralWidget()};
    for (const DockKind& kind : m_editor.docks)
        if (!m_docks.at(kind.id)->isHidden())
            panels.append(m_docks.at(kind.id));
    const auto present = std::ranges::find_if(panels, holdsFocus) - panels.begin();
    givePanelFocus(*panels[(present + panels.size() + direction) % panels.size()]);
}

void Workspaces::floatFocused() {
    for (const auto& [id, dock] : m_docks) {
        if (holdsFocus(dock)) {
            dock->setFloating(!dock->isFloating());
            return givePanelFocus(*dock);
        }
    }
}

void Workspaces::remember() const {
    if (m_current.isEmpty())
        return;
    QSettings settings;
    settings.setValue(currentKey, m_current);
    settings.setValue(arrangementKey + m_current, m_window.saveState(arrangementVersion));
}

void Workspaces::arrange() {
    for (const auto& [id, dock] : m_docks) {
        dock->setFloating(false);
        m_window.removeDockWidget(dock);
    }
    // Properties and Compare need the height more than the timeline needs the width.
    m_window.setCorner(Qt::BottomRightCorner, m_current == "analyst" ? bottom : right);
    std::map<Qt::DockWidgetArea, QDockWidget*> firstIn;
    QList<QDockWidget*> fronts;
    QList<int> heights;
    QList<QDockWidget*> sides;
    const std::vector<Group> groups = workspaceOf(m_current).groups;
    const bool isLow = m_window.screen()->availableSize().height() < lowScreenPx;
    for (const Group& group : isLow ? withOneASide(groups) : groups) {
        QDockWidget* front = fronts.emplaceBack(m_docks.at(group.docks.front()));
        heights.append(static_cast<int>(group.heightShare * m_window.height()));
        firstIn.try_emplace(group.area, front);
        if (group.area != bottom)
            sides.append(front);
        m_window.addDockWidget(group.area, front);
        for (const QString& id : group.docks) {
            if (m_docks.at(id) != front)
                m_window.tabifyDockWidget(front, m_docks.at(id));
            m_docks.at(id)->show();
        }
    }
    for (const DockKind& kind : m_editor.docks) {
        QDockWidget* dock = m_docks.at(kind.id);
        if (!dock->isHidden())
            continue;
        m_window.addDockWidget(kind.home, dock);
        if (firstIn.contains(kind.home))
            m_window.tabifyDockWidget(firstIn.at(kind.home), dock);
        dock->hide();
    }
    for (QDockWidget* front : fronts)
        front->raise();
    m_window.resizeDocks(sides,
                         QList<int>(sides.size(), std::clamp(m_window.width() / 5, 260, 310)),
                         Qt::Horizontal);
    m_window.resizeDocks(fronts, heights, Qt::Vertical);
}

} // namespace terrastage
