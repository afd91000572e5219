#pragma once

#include "editor/framework/Editor.h"

namespace terrastage {

/// How the other events stand to the selection. Rounds are named by their barrages.
struct Relations {
    /// For what the selection depends on, and what depends on it.
    std::unordered_map<EventId, QColor> colours;
    /// The later dug into ground that the earlier left. Of very many, only the first.
    std::vector<std::pair<EventId, EventId>> overlaps;
};

/// What the timeline and the graph share with their printed forms.
class PlanViews : public QObject {
    Q_OBJECT
public:
    explicit PlanViews(Editor& editor);

    const std::shared_ptr<const Relations>& relations() const { return m_relations; }

    /// What the user has opened or closed.
    std::map<EventId, bool> onTimeline;
    EventIds openInGraph;
    /// Across the timeline, in seconds, unless it shows the whole plan.
    std::optional<std::pair<double, double>> zoomedSpan;

Q_SIGNALS:
    void relationsChanged();
    /// What is open has been restored with a scenario's view.
    void recalled();

private:
    void relate();
    void remember(QVariantMap& view) const;
    void recall(const QVariantMap& view);

    Editor& m_editor;
    std::shared_ptr<const Relations> m_relations = std::make_shared<Relations>();
    Worker m_worker;
};

} // namespace terrastage
