#pragma once

#include "core/scenario/Edit.h"

#include <mutex>

namespace terrastage {

/// A scenario with only the parts that takes keep: those of the tables that are `isPlan`.
using PlanPointer = std::shared_ptr<const Scenario>;

/// The plan as it once was. In memory it shares what has not changed with the present plan. In a
/// file it is the rows that differ from an earlier revision. Each form is made when first needed.
class Revision {
public:
    /// The first has no base, and holds all rows.
    Revision(RevisionId base, PlanPointer basePlan, PlanPointer plan)
        : m_base(std::move(base)), m_basePlan(std::move(basePlan)), m_plan(std::move(plan)) {}
    Revision(RevisionId base, QByteArray rows) : m_base(std::move(base)), m_rows(std::move(rows)) {}

    const RevisionId& base() const { return m_base; }
    QByteArray rows() const;

    /// Null until it has been unpacked.
    PlanPointer plan() const;
    /// Null if it is damaged.
    PlanPointer unpack(const PlanPointer& basePlan, const Scenario& stored) const;

private:
    RevisionId m_base;
    PlanPointer m_basePlan;
    mutable std::mutex m_mutex;
    mutable PlanPointer m_plan;
    mutable QByteArray m_rows;
};

Result<PlanPointer> planOf(const Scenario& stored, const RevisionId& id);

/// Without what DIS brought into takes.
Scenario planIn(const Scenario& stored);
void copyPlan(const Scenario& from, Scenario& to);
/// The edit that turns one plan into another. It leaves out what DIS brought into takes.
Edit planDifference(const Scenario& before, const Scenario& after);

/// Gives the revision that the present plan is, and adds it to the edit if it is new.
RevisionId pinPlan(const Scenario& stored, Edit& edit);
/// Adds a revision that is named by its content, so that every station gives it the same id.
RevisionId addRevision(Scenario plan, Edit& edit);

} // namespace terrastage
