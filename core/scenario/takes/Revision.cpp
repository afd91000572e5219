#include "core/scenario/takes/Revision.h"

#include "core/scenario/tables/ScenarioRows.h"
#include "core/scenario/tables/ScenarioTables.h"

namespace terrastage {

namespace {

Scenario emptyPlanOn(const Scenario& stored) {
    Scenario plan(stored.base, stored.system);
    plan.materials.clear();
    plan.munitions.clear();
    return plan;
}

std::string idFrom(Hash hash) {
    return QString::number(hash, 16).toStdString();
}

} // namespace

QByteArray Revision::rows() const {
    const std::scoped_lock lock(m_mutex);
    if (!m_rows.isEmpty() || !m_plan)
        return m_rows;
    Rows rows = m_basePlan ? Rows() : rowsOf(*m_plan);
    if (m_basePlan)
        for (const auto& [key, change] : changesBetween(*m_basePlan, *m_plan))
            rows[key] = change.after;
    return m_rows = packRows(rows);
}

PlanPointer Revision::plan() const {
    const std::scoped_lock lock(m_mutex);
    return m_plan;
}

PlanPointer Revision::unpack(const PlanPointer& basePlan, const Scenario& stored) const {
    const auto changed = unpackRows(rows());
    if (!changed)
        return nullptr;
    Scenario plan = basePlan ? *basePlan : emptyPlanOn(stored);
    Edit edit = editOf(*changed, plan);
    swapEdit(plan, edit);
    if (plan.materials.empty())
        return nullptr;
    if (!basePlan) { // made again from the present plan, so that the two share what is the same
        Scenario shared = planIn(stored);
        edit = differenceOf(shared, plan);
        swapEdit(shared, edit);
        plan = std::move(shared);
    }
    const std::scoped_lock lock(m_mutex);
    return m_plan = m_plan ? m_plan : std::make_shared<const Scenario>(std::move(plan));
}

Result<PlanPointer> planOf(const Scenario& stored, const RevisionId& id) {
    const auto lost = [] {
        return fail(Text::tr("The plan that a take ran on is missing or damaged."));
    };
    std::vector<const Revision*> packed;
    PlanPointer plan;
    for (RevisionId next = id; !plan && (!next.empty() || packed.empty());) {
        if (!stored.revisions.contains(next) || packed.size() > stored.revisions.size())
            return lost();
        const Revision& revision = *stored.revisions.at(next);
        if (plan = revision.plan(); !plan)
            packed.push_back(&revision);
        next = revision.base();
    }
    for (; !packed.empty(); packed.pop_back())
        if (plan = packed.back()->unpack(plan, stored); !plan)
            return lost();
    return plan;
}

void copyPlan(const Scenario& from, Scenario& to) {
    for (const ScenarioTable* table : scenarioTables)
        for (const Part* part : table->parts)
            if (table->isPlan)
                part->copy(from, to);
}

Scenario planIn(const Scenario& stored) {
    Scenario plan = emptyPlanOn(stored);
    copyPlan(stored, plan);
    plan.events = stored.eventsIn(nullptr);
    return plan;
}

Edit planDifference(const Scenario& before, const Scenario& after) {
    Edit edit;
    for (const ScenarioTable* table : scenarioTables)
        for (const Part* part : table->parts)
            if (table->isPlan && table != &eventTable)
                part->addDifference(before, after, edit);
    const auto planned = [](const Event* event) { return event && event->recording.empty(); };
    before.events.forEachDifference(
        after.events, [&](const EventId& id, const Event* old, const Event* event) {
            if (planned(old) || planned(event))
                edit.events[id] = planned(event) ? std::optional(*event) : std::nullopt;
        });
    return edit;
}

RevisionId pinPlan(const Scenario& stored, Edit& edit) {
    RevisionId base;
    for (const Take& take : stored.takes)
        base = take.plans.empty() ? base : take.plans.rbegin()->second;
    const PlanPointer basePlan = base.empty() ? nullptr : planOf(stored, base).value_or(nullptr);
    if (basePlan && planDifference(*basePlan, stored).isEmpty())
        return base;
    RevisionId id = idFrom(part::newUid());
    edit.revisions[id] = std::make_shared<const Revision>(
        basePlan ? base : RevisionId(), basePlan, std::make_shared<const Scenario>(planIn(stored)));
    return id;
}

RevisionId addRevision(Scenario plan, Edit& edit) {
    const auto revision = std::make_shared<const Revision>(
        RevisionId(), nullptr, std::make_shared<const Scenario>(std::move(plan)));
    RevisionId id = idFrom(hashRange(revision->rows()));
    edit.revisions[id] = revision;
    return id;
}

} // namespace terrastage
