#pragma once

#include "editor/actors/ClauseRow.h"
#include "editor/widgets/Form.h"

#include <QLabel>

namespace terrastage {

/// Edits one rule, and says at once what is wrong with it.
class RuleForm : public QWidget {
public:
    /// It refers to the scenario.
    RuleForm(Notices& notices, const Scenario& scenario, Binding<Rule> rule);

    void refresh();

private:
    void addHeadFields(Notices& notices);
    void addRows(RulePart part, std::vector<Clause> Rule::*clauses, const QString& firstLead,
                 const QString& laterLead);

    const Scenario& m_scenario;
    Binding<Rule> m_rule;
    Form* m_head;
    QLabel* m_fault;
    QVBoxLayout* m_clauses;
    std::vector<ClauseRow*> m_rows;
    std::optional<std::pair<std::size_t, std::size_t>>
        m_shape; ///< How many conditions and actions have rows.
};

} // namespace terrastage
