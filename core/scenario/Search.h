#pragma once

#include "core/scenario/Items.h"
#include "core/scenario/Scenario.h"

namespace terrastage {

/// What a user has typed to find something: words that must all be there, in any case and order.
class Query {
public:
    explicit Query(const QString& text);

    bool isEmpty() const { return m_words.isEmpty(); }
    /// Lower for a better match with a thing's name, or its id or kind. None where they do not
    /// match.
    std::optional<int> rank(const QString& name, const QString& other = {}) const;
    std::optional<int> rank(const Event& event) const;

private:
    QString m_whole;
    QStringList m_words;
};

struct Found {
    enum class Kind { Event, Entity, Region, Camera, Feature };

    int rank;
    Kind kind;
    std::string id; ///< A camera's name, or a region's number.
    QString title;
    QString detail;
    Items feature = {};
};

/// The best first. A round's id finds its barrage.
std::vector<Found> searchScenario(const Scenario& scenario, const Take* take, const QString& text,
                                  std::size_t maxCount);

} // namespace terrastage
