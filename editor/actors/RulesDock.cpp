#include "editor/actors/ActorsFeature.h"
#include "editor/actors/RuleForm.h"
#include "editor/framework/Actions.h"
#include "editor/framework/Editor.h"
#include "editor/widgets/Refresher.h"
#include "editor/widgets/RowList.h"
#include "editor/widgets/Stacking.h"
#include "editor/widgets/Theme.h"

#include <QScrollArea>
#include <QSplitter>

namespace terrastage {

namespace {

/// The rules as sentences, beside a form for the chosen one.
class RulesDock : public QSplitter {
public:
    explicit RulesDock(Editor& editor)
        : m_editor(editor), m_buttons(new Form(editor.notices)),
          m_form(new RuleForm(editor.notices, editor.scenario(), chosenRule())) {
        addList();
        const auto hasChoice = [this] { return m_list->chosenRow() >= 0; };
        m_buttons->buttons({{Text::tr("Add rule"), [this] { add(newRule()); }},
                            {Text::tr("Duplicate"), [this] { add(chosenRule().get()); }, hasChoice},
                            {Text::tr("Delete"), [this] { remove(); }, hasChoice}});
        auto* left = new QWidget;
        stack(left, {m_list, m_buttons}, m_list);
        auto* right = new QScrollArea;
        right->setFrameShape(QFrame::NoFrame);
        right->setFocusPolicy(Qt::NoFocus);
        right->setWidgetResizable(true);
        right->setWidget(m_form);
        addWidget(left);
        addWidget(right);
        setSizes({1500, 3500});
        setChildrenCollapsible(false);

        connect(&editor.selection, &Selection::ruleWanted, this, [this](const QString& id) {
            comeIntoSight(*this);
            choose(id.toStdString());
        });
        // At once, since edits are made from this copy.
        editor.document.watch(
            this, [this] { relist(); }, &Edit::rules);
        keepFresh(this, [this] { refresh(); })
            .after(editor.document, &Document::changed,
                   touching(&Edit::rules, &Edit::entities, &Edit::events))
            .after(*m_list, &RowList::choiceChanged);
    }

private:
    void addList() {
        const auto state = [this](int row) {
            const Rule& rule = m_rules[row];
            if (!rule.enabled)
                return iconNamed("hidden");
            return swatchOf(findFault(rule, m_editor.scenario()) ? theme::bad : theme::good);
        };
        const auto toggle = [this](int row) {
            m_rules[row].enabled = !m_rules[row].enabled;
            store(Text::tr("Switch rule"));
        };
        m_list =
            new RowList(Text::tr("Rules"),
                        {{.widthPx = 24,
                          .icon = state,
                          .click = toggle,
                          .tip = Text::tr("Switch it off or on")},
                         {.text = [this](int row) { return describe(m_rules[row]); }}},
                        Text::tr("A rule says what actors do when something happens to them."));
    }

    Binding<Rule> chosenRule() {
        return Binding<Rule>::through(
            [this] { return m_list->chosenRow() < 0 ? Rule() : m_rules[m_list->chosenRow()]; },
            [this](const Rule& rule) {
                if (m_list->chosenRow() < 0)
                    return;
                m_rules[m_list->chosenRow()] = rule;
                store(Text::tr("Change %1").arg(toText(rule.id)), true);
            });
    }

    /// For the selected actor's group, or for that actor.
    Rule newRule() const {
        Rule rule{.id = {}, .actions = {clauseFor(Verb::Radio, m_editor.scenario())}};
        if (const Entity* actor = m_editor.selection.soleEntity();
            actor && actor->role == Role::Actor)
            rule.audience = actor->group.isEmpty()
                                ? Audience{Audience::Scope::Actor, toText(actor->id)}
                                : Audience{Audience::Scope::Group, actor->group};
        return rule;
    }

    void add(Rule rule) {
        std::set<std::string> taken;
        for (const Rule& other : m_rules)
            taken.insert(other.id);
        int number = 1;
        rule.id = unusedId(taken, "rule", number);
        m_rules.push_back(rule);
        store(Text::tr("Add rule"));
        choose(rule.id);
    }

    void remove() {
        m_rules.erase(m_rules.begin() + m_list->chosenRow());
        store(Text::tr("Delete rule"));
    }

    void store(const QString& title, bool merges = false) {
        m_editor.document.apply(title, Edit{.rules = m_rules}, merges);
    }

    void choose(const std::string& id) {
        refresh();
        if (const auto found = std::ranges::find(m_rules, id, &Rule::id); found != m_rules.end())
            m_list->choose({static_cast<int>(found - m_rules.begin())});
        refresh();
    }

    void relist() {
        m_rules = m_editor.scenario().rules;
        m_list->refresh(static_cast<int>(m_rules.size()));
    }

    void refresh() {
        relist();
        if (m_list->chosenRow() < 0 && !m_rules.empty())
            m_list->choose({0});
        m_form->setVisible(!m_rules.empty());
        m_form->setEnabled(!m_editor.document.isLocked());
        m_form->refresh();
        m_buttons->setEnabled(!m_editor.document.isLocked());
        m_buttons->refresh();
    }

    Editor& m_editor;
    std::vector<Rule> m_rules;
    RowList* m_list = nullptr;
    Form* m_buttons;
    RuleForm* m_form;
};

} // namespace

QWidget* makeRulesDock(Editor& editor, Actions& /*actions*/) {
    return new RulesDock(editor);
}

} // namespace terrastage
