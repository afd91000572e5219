#include "editor/actors/RuleForm.h"

#include "editor/widgets/Stacking.h"
#include "editor/widgets/Theme.h"

#include <QVBoxLayout>

namespace terrastage {

RuleForm::RuleForm(Notices& notices, const Scenario& scenario, Binding<Rule> rule)
    : m_scenario(scenario), m_rule(std::move(rule)), m_head(new Form(notices, Qt::Horizontal)),
      m_fault(new QLabel), m_clauses(new QVBoxLayout) {
    addHeadFields(notices);
    m_fault->setObjectName("ruleFault");
    m_fault->setTextFormat(Qt::PlainText);
    m_fault->setContentsMargins(10, 1, 10, 1);
    m_fault->setStyleSheet("color: " + theme::bad.name());
    auto* rows = new QWidget;
    rows->setLayout(m_clauses);
    m_clauses->setContentsMargins({});
    m_clauses->setSpacing(0);
    stack(this, {m_head, m_fault, rows}, nullptr);
}

void RuleForm::addHeadFields(Notices& notices) {
    const auto rename = [this, &notices](const QString& text) {
        const std::string id = text.toStdString();
        if (const auto fault = findIdFault(id))
            notices.warn(fault->message);
        else if (id != m_rule.get().id && std::ranges::count(m_scenario.rules, id, &Rule::id) > 0)
            notices.warn(Text::tr("Another rule has the name %1.").arg(text));
        else
            m_rule.change([&](Rule& rule) {
                rule.uid = uidOf(rule.id, rule.uid);
                rule.id = id;
            });
    };
    const auto audiences = [this] {
        std::vector<Audience> all = audiencesIn(m_scenario);
        if (std::ranges::count(all, m_rule.get().audience) == 0)
            all.push_back(m_rule.get().audience);
        return all;
    };
    const auto titles = [audiences] {
        QStringList list;
        for (const Audience& audience : audiences())
            list.append(describe(audience));
        return list;
    };
    const auto indexOf = [audiences](const Audience& audience) {
        const auto all = audiences();
        return static_cast<int>(std::ranges::find(all, audience) - all.begin());
    };
    const auto append = [this](std::vector<Clause> Rule::*clauses, Verb verb) {
        return [this, clauses, verb] {
            m_rule.change(
                [&](Rule& rule) { (rule.*clauses).push_back(clauseFor(verb, m_scenario)); });
        };
    };

    m_head->text(Text::tr("Name"),
                 Binding<QString>::through([this] { return toText(m_rule.get().id); }, rename));
    m_head->choice(Text::tr("Who"), titles,
                   m_rule[&Rule::audience].as(indexOf, [audiences](Audience& audience, int index) {
                       audience = audiences().at(index);
                   }));
    m_head->choice<Repeat>(Text::tr("Runs", "how often"),
                           {{Text::tr("Once in all"), Repeat::Once},
                            {Text::tr("Once for each"), Repeat::OnceEach},
                            {Text::tr("Every time"), Repeat::Always}},
                           m_rule[&Rule::repeat]);
    m_head->buttons({{Text::tr("Add condition"), append(&Rule::conditions, Verb::Leads)},
                     {Text::tr("Add action"), append(&Rule::actions, Verb::Halt)}});
}

void RuleForm::addRows(RulePart part, std::vector<Clause> Rule::*clauses, const QString& firstLead,
                       const QString& laterLead) {
    const auto all = m_rule[clauses];
    for (std::size_t index = 0; index < all.get().size(); ++index) {
        // A row outlives its clause for a moment, as after an undo.
        const auto read = [index](const std::vector<Clause>& list) {
            return index < list.size() ? list[index] : Clause();
        };
        const auto write = [index](std::vector<Clause>& list, const Clause& clause) {
            if (index < list.size())
                list[index] = clause;
        };
        const auto remove = [all, index] {
            all.change([index](std::vector<Clause>& list) {
                if (index < list.size())
                    list.erase(list.begin() + static_cast<std::ptrdiff_t>(index));
            });
        };
        m_rows.push_back(new ClauseRow(index == 0 ? firstLead : laterLead, part, m_scenario,
                                       all.as(read, write), remove));
    }
}

void RuleForm::refresh() {
    const Rule rule = m_rule.get();
    if (const std::pair shape(rule.conditions.size(), rule.actions.size());
        std::exchange(m_shape, shape) != shape) {
        qDeleteAll(std::exchange(m_rows, {}));
        m_rows.push_back(
            new ClauseRow(Text::tr("When"), RulePart::When, m_scenario, m_rule[&Rule::when]));
        addRows(RulePart::If, &Rule::conditions, Text::tr("If"), Text::tr("and"));
        addRows(RulePart::Do, &Rule::actions, Text::tr("Do"), Text::tr("then"));
        for (ClauseRow* row : m_rows)
            m_clauses->addWidget(row);
    }
    m_head->refresh();
    std::ranges::for_each(m_rows, &ClauseRow::refresh);

    const auto fault = findFault(rule, m_scenario);
    m_fault->setText(fault ? Text::tr("It cannot run: %1").arg(*fault) : QString());
    m_fault->setVisible(fault.has_value());
}

} // namespace terrastage
