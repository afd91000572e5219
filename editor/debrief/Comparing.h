#pragma once

#include "core/world/Comparison.h"
#include "editor/document/Document.h"
#include "editor/framework/EarthMoved.h"

namespace terrastage {

/// Another take, or the plan, beside the one that is shown, on the same clock.
class Comparing : public QObject {
    Q_OBJECT
public:
    struct Settings {
        std::optional<Uid> other = {}; ///< A take's identity, or 0 for the plan.
        bool wipes = false;            ///< Otherwise its actors are ghosts.
        double wipeShare = 0.5;
        bool showsCutAndFill = false;
    };

    Comparing(const Document& document, const Transport& transport);

    const Settings& settings() const { return m_settings; }
    void change(const std::function<void(Settings&)>& change);

    /// Null while nothing is compared, or its world is not built yet.
    WorldPointer otherWorld() const {
        return m_builder && m_settings.other ? m_builder->world() : nullptr;
    }
    /// Makes that world whole, on any thread. It gives null while nothing is compared.
    std::function<Result<WorldPointer>(const Progress&)> otherWorldMaker() const;
    bool isBusy() const { return m_worker.isBusy() || (m_builder && !m_builder->isCurrent()); }

    // These come from the background, a moment after the question.
    /// Empty inside where they do not differ.
    const std::optional<std::optional<Time>>& firstDifference() const { return m_firstDifference; }
    /// From the other's ground to that of the take shown.
    EarthMoved earthMoved{[this] { Q_EMIT changed(); }};

Q_SIGNALS:
    void changed();

private:
    Result<TakeView> otherView() const;
    void followDocument();
    void requestWorld();
    void findFirstDifference();
    void measure();

    const Document& m_document;
    const Transport& m_transport;
    Settings m_settings;
    Uid m_shown = 0; ///< As `Settings::other` names it.
    std::unique_ptr<WorldBuilder> m_builder;
    std::optional<std::optional<Time>> m_firstDifference;
    Worker m_worker;
};

} // namespace terrastage
