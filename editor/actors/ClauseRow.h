#pragma once

#include "core/scenario/Scenario.h"
#include "editor/widgets/Binding.h"

#include <QComboBox>
#include <QDoubleSpinBox>

namespace terrastage {

/// One clause of a rule: a verb from a list, and whatever that verb needs.
class ClauseRow : public QWidget {
public:
    /// With no `remove` it cannot be removed. It refers to the scenario.
    ClauseRow(const QString& lead, RulePart part, const Scenario& scenario, Binding<Clause> clause,
              const std::function<void()>& remove = {});

    void refresh();

private:
    void connectFields();

    const Scenario& m_scenario;
    Binding<Clause> m_clause;
    QComboBox* m_verb;
    QComboBox* m_object;
    QComboBox* m_words; ///< A message, which may be typed.
    QDoubleSpinBox* m_amount;
};

} // namespace terrastage
