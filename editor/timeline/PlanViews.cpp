#include "editor/timeline/PlanViews.h"

#include "editor/document/Computing.h"
#include "editor/widgets/Theme.h"

namespace terrastage {

namespace {

Relations relationsIn(const Dag& dag, const EventIds& selection, bool showsAllOverlaps) {
    constexpr std::size_t maxOverlaps = 400;
    const std::vector<Scheduled>& schedule = dag.world->schedule();
    const auto nameOf = [&](std::size_t node) -> const EventId& {
        return schedule[node].isRound ? schedule[node].event->phase : schedule[node].event->id;
    };
    const EventIds inside = withMembers(dag.world->scenario().events, selection);
    std::vector<std::size_t> seeds;
    std::vector<bool> isSeed(schedule.size());
    for (std::size_t node = 0; node < schedule.size(); ++node)
        if (inside.contains(nameOf(node)))
            isSeed[seeds.emplace_back(node)] = true;

    Relations relations;
    const std::vector<bool> upstream = dag.graph.upstreamOf(seeds);
    const std::vector<bool> downstream = dag.graph.downstreamOf(seeds);
    for (std::size_t node = 0; node < schedule.size(); ++node)
        if (!isSeed[node] && (upstream[node] || downstream[node]))
            relations.colours.try_emplace(nameOf(node),
                                          upstream[node] ? theme::upstream : theme::downstream);

    std::set<std::pair<EventId, EventId>> overlaps;
    for (const bool isSelections : {true, false})
        for (const EventGraph::Arc& arc : dag.graph.arcs())
            if (overlaps.size() < maxOverlaps && arc.kind == ArcKind::Overlap &&
                (isSelections ? isSeed[arc.from] || isSeed[arc.to] : showsAllOverlaps) &&
                nameOf(arc.from) != nameOf(arc.to))
                overlaps.emplace(nameOf(arc.from), nameOf(arc.to));
    relations.overlaps.assign(overlaps.begin(), overlaps.end());
    return relations;
}

} // namespace

PlanViews::PlanViews(Editor& editor) : m_editor(editor) {
    connect(&editor.document, &Document::dagChanged, this, &PlanViews::relate);
    connect(&editor.selection, &Selection::changed, this, &PlanViews::relate);
    connect(&editor.display, &Display::changed, this, &PlanViews::relate);
    connect(&editor.document, &Document::aboutToBeReplaced, this, [this] {
        onTimeline.clear();
        openInGraph.clear();
    });
    connect(&editor.viewMemory, &ViewMemory::remembering, this, &PlanViews::remember);
    connect(&editor.viewMemory, &ViewMemory::recalled, this, &PlanViews::recall);
}

void PlanViews::remember(QVariantMap& view) const {
    QVariantMap bars;
    for (const auto& [id, isOpen] : onTimeline)
        bars[toText(id)] = isOpen;
    QStringList boxes;
    std::ranges::transform(openInGraph, std::back_inserter(boxes), &toText);
    view["openBars"] = bars;
    view["openBoxes"] = boxes;
    constexpr std::size_t maxSelected = 200;
    if (const EventIds& ids = m_editor.selection.items().events; ids.size() <= maxSelected)
        view["selected"] = joinIds({ids.begin(), ids.end()});
}

void PlanViews::recall(const QVariantMap& view) {
    const QVariantMap bars = view.value("openBars").toMap();
    for (auto bar = bars.begin(); bar != bars.end(); ++bar)
        onTimeline[bar.key().toStdString()] = bar->toBool();
    for (const QString& id : view.value("openBoxes").toStringList())
        openInGraph.insert(id.toStdString());
    if (const std::vector<EventId> ids = splitIds(view.value("selected").toString()); !ids.empty())
        m_editor.selection.set({EventIds(ids.begin(), ids.end())});
    Q_EMIT recalled();
}

void PlanViews::relate() {
    const EventIds& selection = m_editor.selection.items().events;
    const bool showsAll = m_editor.display.settings().showsOverlaps;
    const auto dag = selection.empty() && !showsAll ? nullptr : m_editor.document.dag();
    computeFor(
        dag ? dag->world->schedule().size() : 0, m_worker, m_editor.notices,
        [dag, selection, showsAll] {
            return std::make_shared<const Relations>(dag ? relationsIn(*dag, selection, showsAll)
                                                         : Relations());
        },
        [this](const std::shared_ptr<const Relations>& relations) {
            m_relations = relations;
            Q_EMIT relationsChanged();
        });
}

} // namespace terrastage
