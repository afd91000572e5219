#include "core/scenario/Takes.h"
#include "editor/framework/Actions.h"
#include "editor/takes/Instructing.h"
#include "editor/takes/TakesFeature.h"
#include "editor/widgets/Form.h"
#include "editor/widgets/Refresher.h"
#include "editor/widgets/RowList.h"
#include "editor/widgets/Stacking.h"
#include "editor/widgets/Theme.h"

namespace terrastage {
namespace {

class TakesDock : public QWidget {
public:
    TakesDock(Editor& editor, LiveFeed& feed, Debrief& debrief)
        : m_editor(editor), m_feed(feed), m_debrief(debrief), m_document(editor.document),
          m_top(new Form(editor.notices)), m_bottom(new Form(editor.notices)) {
        addTakeFields();
        m_list = new RowList(Text::tr("Held events"),
                             {{.text = [this](int row) { return titleOf(*m_held[row].event); }},
                              {.widthPx = 78,
                               .text =
                                   [this](int row) {
                                       return m_held[row].happens() ? formatClock(m_held[row].time)
                                                                    : Text::tr("waiting");
                                   }}},
                             Text::tr("No event is held."));
        const auto canFire = [this] {
            return m_list->chosenRow() >= 0 &&
                   !m_document.isFired(m_held[m_list->chosenRow()].event->id);
        };
        m_bottom->buttons(
            {{Text::tr("Fire now"),
              [this] { fireEvents(m_editor, m_feed, {m_held[m_list->chosenRow()].event->id}); },
              canFire}});
        stack(this, {m_top, m_list, m_bottom}, m_list);
        connect(m_list, &RowList::choiceChanged, m_bottom, &Form::refresh);
        connect(m_list, &RowList::activated, this, [this](const QModelIndex& index) {
            m_editor.selection.set({{m_held[index.row()].event->id}});
            m_editor.navigator.showBox(boundsOf(m_editor.scenario(), m_editor.selection.items()));
        });
        keepFresh(this, [this] { refresh(); })
            .after(m_document, &Document::changed, touching(&Edit::takes))
            .after(m_document, &Document::worldChanged);
    }

private:
    void addTakeFields() {
        const auto& takes = m_document.scenario().takes;
        const auto titles = [&takes] {
            QStringList names{Text::tr("As authored")};
            for (const Take& take : takes)
                names.append(take.name);
            return names;
        };
        const auto shown = Binding<int>::through(
            [this, &takes] {
                return m_document.take() ? static_cast<int>(m_document.take() - takes.data()) + 1
                                         : 0;
            },
            [this, &takes](int index) {
                m_document.showTake(index > 0 ? takes[index - 1].name : noTake);
            });
        const auto hasTake = [this] { return m_document.take() != nullptr; };
        m_top->choice(Text::tr("Take"), titles, shown);
        m_top
            ->text(Text::tr("Name"),
                   Binding<QString>::through([this] { return takeName(); },
                                             [this](const QString& name) { rename(name); }))
            .shownIf(hasTake);
        m_top->buttons({{Text::tr("New take"), [this] { startTake(m_editor, m_feed); }},
                        {Text::tr("Replay"), [this] { rewind(1); }}});
        m_top
            ->buttons({{Text::tr("Reset"), [this] { reset(); }},
                       {Text::tr("Delete"),
                        [this] {
                            m_document.apply(Text::tr("Delete take"),
                                             removeTake(m_document.scenario(), takeName()));
                        },
                        hasTake}})
            .tip(Text::tr(
                "Reset goes back to the start of the scenario as authored, and keeps all takes"));
        m_top->heading(Text::tr("Held events"));
    }

    QString takeName() const { return m_document.take() ? m_document.take()->name : QString(); }

    void rename(const QString& name) {
        if (m_document.take() &&
            m_document.apply(Text::tr("Rename take"),
                             renameTake(m_document.scenario(), takeName(), name)))
            m_document.showTake(name);
    }

    void rewind(int direction) {
        m_editor.transport.seek(Time::zero());
        m_editor.transport.play(direction);
        m_feed.director.setLead(FeedDirector::Lead::Viewport);
    }

    void reset() {
        m_document.showTake(noTake);
        m_debrief.ask([](Debrief::Questions& questions) { questions = {}; });
        m_editor.transport.setRate(1);
        rewind(0);
    }

    void refresh() {
        m_world = m_document.world();
        m_held = m_world->heldEvents();
        m_list->refresh(static_cast<int>(m_held.size()));
        if (m_list->chosenRow() < 0 && !m_held.empty())
            m_list->choose({0});
        m_top->refresh();
        m_bottom->refresh();
    }

    Editor& m_editor;
    LiveFeed& m_feed;
    Debrief& m_debrief;
    Document& m_document;
    Form* m_top;
    Form* m_bottom;
    RowList* m_list = nullptr;
    WorldPointer m_world;
    std::vector<Scheduled> m_held;
};

} // namespace

QWidget* makeTakesDock(Editor& editor, Actions& /*actions*/, LiveFeed& feed, Debrief& debrief) {
    return scrolling(new TakesDock(editor, feed, debrief));
}

} // namespace terrastage
