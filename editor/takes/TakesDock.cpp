#include "core/scenario/takes/Takes.h"
#include "editor/document/TakeEditing.h"
#include "editor/takes/TakesFeature.h"
#include "editor/widgets/Form.h"
#include "editor/widgets/Refresher.h"
#include "editor/widgets/RowList.h"
#include "editor/widgets/Stacking.h"

namespace terrastage {

namespace {

/// The plan, and the takes as a tree: each branch under its parent.
class TakesDock : public QWidget {
public:
    TakesDock(const Instructing& instructing, const Actions& actions)
        : m_instructing(instructing), m_document(instructing.editor.document),
          m_form(new Form(instructing.editor.notices)) {
        m_list =
            new RowList(Text::tr("Takes"),
                        {{.text = [this](int row) { return m_rows[row].title; }},
                         {.widthPx = 96, .text = [this](int row) { return m_rows[row].state; }}});
        m_list->setMinimumHeight(62);
        addFields(actions);
        stack(this, {m_list, m_form}, m_list);
        connect(m_list, &RowList::choiceChanged, this, [this] {
            if (const int row = m_list->chosenRow(); row >= 0)
                m_document.showTake(QString(m_rows[row].name));
            else
                refresh();
        });
        keepFresh(this, [this] {
            refresh();
        }).after(m_document, &Document::changed, touching(&Edit::takes));
    }

private:
    struct Row {
        QString name;
        QString title;
        QString state = {};
    };

    void addFields(const Actions& actions) {
        const auto hasTake = [this] { return m_document.take() != nullptr; };
        const auto button = [&](const char* id) {
            return Form::Button{actions[id]->text(), [action = actions[id]] { action->trigger(); },
                                [action = actions[id]] { return action->isEnabled(); }};
        };
        m_form->buttons({button("take"), button("endTake")});
        Form::Button branch = button("branch");
        branch.title = Text::tr("Branch");
        m_form->buttons({branch, button("whatIf"), button("runAgain")})
            .tip(Text::tr(
                "A branch goes on differently from the playhead. What if copies the whole take, "
                "for you to change. Run again replays its inputs on the present plan"));
        m_form
            ->buttons({{Text::tr("Replay"), [this] { m_instructing.replay(); }},
                       {Text::tr("Reset"), [this] { m_instructing.reset(); }},
                       {Text::tr("Delete"), [this] { m_instructing.removeTake(); }, hasTake}})
            .tip(Text::tr(
                "Reset ends the take and goes back to the start of the plan. It keeps all takes"));
        m_form
            ->text(Text::tr("Name"),
                   Binding<QString>::through(
                       [this] { return m_document.take() ? m_document.takeName() : QString(); },
                       [this](const QString& name) {
                           if (m_document.take())
                               m_document.apply(
                                   Text::tr("Rename take"),
                                   renameTake(m_document.stored(), m_document.takeName(), name));
                       }))
            .enabledIf(hasTake);
        m_form
            ->text(Text::tr("Notes"),
                   Binding<QString>::through(
                       [this] { return m_document.take() ? m_document.take()->notes : QString(); },
                       [this](const QString& notes) {
                           if (m_document.take())
                               changeShownTake(m_document, Text::tr("Change notes"),
                                               [&](Take& take) { take.notes = notes; });
                       }),
                   Text::tr("For the report"))
            .enabledIf(hasTake);
    }

    void addBranchesOf(const Take* parent, int depth) {
        const Scenario& stored = m_document.stored();
        for (const Take& take : stored.takes) {
            if (parentOf(take, stored) != parent)
                continue;
            Row& row = m_rows.emplace_back(Row{take.name, take.name});
            if (take.end)
                row.state = Text::tr("to %1").arg(formatClock(*take.end, 0));
            if (parent) {
                row.title.prepend(QString(qsizetype{3} * (std::min(depth, 6) - 1), ' ') + " └ ");
                row.state = Text::tr("from %1").arg(formatClock(take.branchTime, 0));
            }
            if (!take.isClosed)
                row.state = Text::tr("running");
            addBranchesOf(&take, depth + 1);
        }
    }

    void refresh() {
        m_rows = {{noTake, Text::tr("The plan")}};
        addBranchesOf(nullptr, 0);
        m_list->refresh(static_cast<int>(m_rows.size()));
        m_list->choose({static_cast<int>(
            std::ranges::find(m_rows, m_document.takeName(), &Row::name) - m_rows.begin())});
        m_form->refresh();
    }

    Instructing m_instructing;
    Document& m_document;
    Form* m_form;
    RowList* m_list = nullptr;
    std::vector<Row> m_rows;
};

} // namespace

QWidget* makeTakesDock(const Instructing& instructing, const Actions& actions) {
    return scrolling(new TakesDock(instructing, actions));
}

} // namespace terrastage
