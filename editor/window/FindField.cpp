#include "core/files/tables/Columns.h"
#include "core/scenario/Search.h"
#include "editor/widgets/BarField.h"
#include "editor/widgets/Stacking.h"
#include "editor/window/Bars.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QDockWidget>
#include <QShortcut>
#include <QStringListModel>

namespace terrastage {

namespace {

/// Finds things, commands, panels and places as they are typed. Enter goes to the first.
class FindField : public BarField {
public:
    FindField(Workbench& editor, const Actions& actions) : m_editor(editor), m_actions(actions) {
        setObjectName("goTo");
        setAccessibleName(Text::tr("Find"));
        setPlaceholderText(Text::tr("Find, or go to a place"));
        setToolTip(Text::tr("An event, an actor, a region, a camera or a command; or 11T QM 22402 "
                            "98191, or 46.9, -114.08, or x, y (Ctrl+F)"));
        setMinimumWidth(110);
        setMaximumWidth(230);
        setSizePolicy(QSizePolicy::MinimumExpanding, QSizePolicy::Fixed);

        m_completer.setWidget(this);
        m_completer.setCompletionMode(QCompleter::UnfilteredPopupCompletion);
        m_completer.setMaxVisibleItems(14);
        m_completer.popup()->setObjectName("found");
        m_completer.popup()->setAccessibleName(Text::tr("Found"));
        connect(this, &QLineEdit::textEdited, this, [this] { search(); });
        connect(&m_completer, qOverload<const QModelIndex&>(&QCompleter::activated), this,
                [this](const QModelIndex& index) { take(index.row()); });
        connect(this, &QLineEdit::returnPressed, this, [this] { enter(); });
        new QShortcut(Qt::CTRL | Qt::Key_G, this, [this] { start(); });
        connect(actions["find"], &QAction::triggered, this, [this] { start(); });
    }

private:
    struct Match {
        int rank;
        QString text;
        std::function<void()> go;
    };

    void start() {
        activateWindow();
        setFocus();
        selectAll();
    }

    void goTo(const Found& found) {
        const QString name = toText(found.id);
        if (found.kind == Found::Kind::Event) {
            m_editor.reveal(Items{{found.id}});
        } else if (found.kind == Found::Kind::Entity) {
            m_editor.reveal(Items{.entities = {found.id}});
        } else if (found.kind == Found::Kind::Region) {
            m_editor.reveal(Items{.regions = {name.toLongLong()}});
        } else if (found.kind == Found::Kind::Feature) {
            m_editor.reveal(found.feature);
        } else {
            m_editor.selection.setKey({name});
            m_editor.navigator.ride(name);
        }
    }

    Result<Vec2> place() const {
        return parsePlace(text(), m_editor.scenario().system, m_editor.scenario().lattice());
    }

    void search() {
        constexpr std::size_t maxFound = 40;
        const Query query(text());
        const auto add = [this](std::optional<int> rank, const QString& title,
                                const QString& detail, std::function<void()> go) {
            if (rank)
                m_matches.push_back({*rank, title + "  ·  " + detail, std::move(go)});
        };
        m_matches.clear();
        if (const auto spot = place())
            add(0, m_editor.scenario().system.describe(*spot), Text::tr("Place"),
                [this, at = *spot] {
                    m_editor.debrief.ask(
                        [&](Debrief::Questions& questions) { questions.spot = at; });
                    m_editor.navigator.showBox(boxAround(at, 60));
                });
        for (const Found& found :
             searchScenario(m_editor.scenario(), m_editor.document.take(), text(), maxFound))
            add(found.rank, found.title, found.detail, [this, found] { goTo(found); });
        for (const auto& [id, action] : m_actions.all())
            if (const QString keys = action->shortcut().toString(QKeySequence::NativeText);
                action->isEnabled())
                add(query.rank(action->iconText()), action->iconText(),
                    (Text::tr("Command") + "  " + keys).trimmed(),
                    [one = action] { one->trigger(); });
        for (QDockWidget* dock : window()->findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly))
            add(query.rank(dock->windowTitle()), dock->windowTitle(), Text::tr("Panel"), [dock] {
                dock->show();
                dock->raise();
            });
        if (query.isEmpty())
            m_matches.clear();
        std::ranges::stable_sort(m_matches, {}, &Match::rank);

        QStringList lines;
        for (const Match& match : m_matches)
            lines.append(match.text);
        m_lines.setStringList(lines);
        if (lines.isEmpty())
            return m_completer.popup()->hide();
        m_completer.complete(QRect(0, 0, 380, height()));
        m_completer.popup()->setCurrentIndex(m_completer.completionModel()->index(0, 0));
    }

    void enter() {
        if (!hasFocus() || text().isEmpty())
            return;
        const int row =
            m_completer.popup()->isVisible() ? m_completer.popup()->currentIndex().row() : 0;
        search();
        // Text with no letters was meant as a place, and the reason why it is none is more use.
        if (m_matches.empty() && std::ranges::count_if(text(), [](QChar one) {
                                     return one.isDigit();
                                 }) > text().size() / 2)
            m_editor.notices.succeeded(place());
        else if (m_matches.empty())
            m_editor.notices.tell(Text::tr("Nothing is named \"%1\".").arg(text()));
        take(std::max(0, row));
    }

    void take(int row) {
        if (row >= std::ssize(m_matches))
            return;
        const Match match = std::exchange(m_matches, {})[row];
        m_completer.popup()->hide();
        clearFocus();
        match.go();
    }

    Workbench& m_editor;
    const Actions& m_actions;
    std::vector<Match> m_matches;
    QStringListModel m_lines;
    QCompleter m_completer{&m_lines};
};

} // namespace

QWidget* makeFindField(Workbench& editor, const Actions& actions) {
    return new FindField(editor, actions);
}

} // namespace terrastage
