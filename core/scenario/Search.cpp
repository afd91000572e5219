#include "core/scenario/Search.h"

#include "core/scenario/Barrage.h"
#include "core/scenario/FeatureTables.h"
#include "core/scenario/RegionEditing.h"

namespace terrastage {

Query::Query(const QString& text)
    : m_whole(text.simplified()), m_words(m_whole.split(' ', Qt::SkipEmptyParts)) {}

std::optional<int> Query::rank(const QString& name, const QString& other) const {
    constexpr auto anyCase = Qt::CaseInsensitive;
    for (const QString& word : m_words)
        if (!name.contains(word, anyCase) && !other.contains(word, anyCase))
            return std::nullopt;
    if (name.compare(m_whole, anyCase) == 0 ||
        other.section(' ', 0, 0).compare(m_whole, anyCase) == 0)
        return 0;
    if (name.startsWith(m_whole, anyCase))
        return 1;
    return name.contains(m_whole, anyCase) ? 2 : 3;
}

std::optional<int> Query::rank(const Event& event) const {
    return rank(titleOf(event),
                toText(event.id) + ' ' + infoOf(event.type).title + ' ' + event.munition);
}

std::vector<Found> searchScenario(const Scenario& scenario, const Take* take, const QString& text,
                                  std::size_t maxCount) {
    const Query query(text);
    std::vector<Found> found;
    if (query.isEmpty())
        return found;
    // Shorter names first, which also puts 2 before 10.
    const auto trim = [&] {
        std::ranges::stable_sort(
            found, {}, [](const Found& one) { return std::pair(one.rank, one.title.size()); });
        found.erase(found.begin() + static_cast<std::ptrdiff_t>(std::min(maxCount, found.size())),
                    found.end());
    };
    const auto add = [&](std::optional<int> rank, Found::Kind kind, const std::string& id,
                         const auto& title, const QString& detail) {
        if (!rank)
            return;
        found.push_back({*rank, kind, id, title(), detail});
        if (found.size() > 8 * maxCount)
            trim();
    };

    const Event* ofRound = barrageOfRound(scenario.events, text.trimmed().toStdString());
    for (const auto& entry : scenario.events)
        if (const Event& event = entry.second; isPartOf(event, take))
            add(
                &event == ofRound ? 0 : query.rank(event), Found::Kind::Event, event.id,
                [&] { return titleOf(event); }, infoOf(event.type).title);
    const std::array roles{Text::tr("Actor"), Text::tr("Prop"), Text::tr("Zone")};
    for (const auto& entry : scenario.entities) {
        const Entity& entity = entry.second;
        add(
            query.rank(titleOf(entity), toText(entity.id + ' ' + entity.kind) + ' ' + entity.group),
            Found::Kind::Entity, entity.id, [&] { return titleOf(entity); },
            roles.at(static_cast<std::size_t>(entity.role)));
    }
    const QString region = Text::tr("Region");
    for (const auto& entry : scenario.regions) {
        const QString title = titleOf(entry.first, entry.second);
        add(
            query.rank(title), Found::Kind::Region, std::to_string(entry.first),
            [&] { return QString(title); }, region);
    }
    const auto rankOf = [&](const Feature& thing) {
        return thing.name.isEmpty() ? std::nullopt : query.rank(thing.name);
    };
    forEachFeatureTable([&](const auto& table) {
        QSet<QString> names; // a street is mapped in many parts
        for (const auto& [id, thing] : scenario.*table.things) {
            const auto rank = rankOf(thing);
            if (!rank || names.contains(thing.name))
                continue;
            names.insert(thing.name);
            found.push_back(
                {*rank, Found::Kind::Feature, {}, thing.name, kindTitleOf(thing), table.only(id)});
            if (found.size() > 8 * maxCount)
                trim();
        }
    });
    for (const NamedCamera& camera : scenario.cameras)
        add(
            query.rank(camera.name), Found::Kind::Camera, camera.name.toStdString(),
            [&] { return camera.name; }, Text::tr("Camera"));
    trim();
    return found;
}

} // namespace terrastage
