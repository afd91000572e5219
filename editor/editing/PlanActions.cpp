#include "core/scenario/Chaining.h"
#include "core/scenario/Phases.h"
#include "core/scenario/TimeEditing.h"
#include "editor/editing/EditingFeature.h"
#include "editor/events/EventForms.h"
#include "editor/framework/CommonFields.h"

namespace terrastage {

namespace {

/// Adds actions on the selected events.
class PlanMenu {
public:
    using Make = Edit (*)(const Scenario&, const EventIds&);
    using Test = std::function<bool(const Event&)>;

    PlanMenu(QMenu& menu, Actions& actions, Editor& editor)
        : m_menu(menu), m_actions(actions), m_editor(editor) {}

    /// It is offered for at least so many events, of which one passes the test.
    std::function<bool()> needs(std::size_t count, const Test& test = {}) const {
        return [&editor = m_editor, count, test] {
            const EventIds& ids = editor.selection.items().events;
            return ids.size() >= count && !editor.document.isLocked() &&
                   (!test || ids.size() > maxCompared ||
                    std::ranges::any_of(ids, [&](const EventId& id) {
                        return test(editor.scenario().events.at(id));
                    }));
        };
    }

    void add(const QString& id, const QString& title, Make make,
             const std::function<bool()>& isEnabled) const {
        m_actions.add(m_menu, {id,
                               title,
                               {},
                               [&editor = m_editor, title, make] {
                                   editor.document.interruptPreview();
                                   editor.document.apply(
                                       title,
                                       make(editor.scenario(), editor.selection.items().events));
                               },
                               isEnabled});
    }

    void addSwitch(const QString& id, const QString& title, bool Event::*member) const {
        const Binding<bool> flag = selectedEvents(m_editor)[member];
        const auto flip = [&document = m_editor.document, flag] {
            document.endStep();
            flag.set(!flag.get());
            document.endStep();
        };
        m_actions.add(
            m_menu,
            {id, title, {}, flip, needs(1), [&ids = m_editor.selection.items().events, flag] {
                 return !ids.empty() && flag.get();
             }});
    }

private:
    QMenu& m_menu;
    Actions& m_actions;
    Editor& m_editor;
};

} // namespace

void addPlanActions(QMenu& menu, Actions& actions, Editor& editor) {
    const PlanMenu plan(menu, actions, editor);
    const auto isOfType = [](EventType type) {
        return [type](const Event& event) { return event.type == type; };
    };
    const auto group = [&editor] {
        EventId id;
        editor.document.interruptPreview();
        if (editor.document.apply(
                Text::tr("Group into a phase"),
                groupIntoPhase(editor.scenario(), editor.selection.items().events, id)))
            editor.selection.set({{id}});
    };
    actions.add(menu, {"group", Text::tr("Group into a phase"), Qt::CTRL | Qt::SHIFT | Qt::Key_G,
                       group, plan.needs(1)});
    plan.add("ungroup", Text::tr("Ungroup"), ungroupPhases,
             plan.needs(1, isOfType(EventType::Phase)));
    plan.add("break", Text::tr("Break into rounds"), breakBarrages,
             plan.needs(1, isOfType(EventType::Barrage)));
    menu.addSeparator();
    plan.add("chain", Text::tr("Chain in order"), chainInOrder, plan.needs(2));
    plan.add("unchain", Text::tr("Unchain"), unchainEvents,
             plan.needs(1, [](const Event& event) { return !event.after.empty(); }));
    plan.add("space", Text::tr("Space evenly"), spaceEvenly, plan.needs(3));
    menu.addSeparator();
    plan.addSwitch("enabled", Text::tr("Enabled"), &Event::enabled);
    plan.addSwitch("held", Text::tr("Held for the instructor"), &Event::held);
}

} // namespace terrastage
