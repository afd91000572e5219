#include "core/scenario/Lanes.h"

namespace terrastage {

namespace {

Result<> checkLaneName(const std::vector<QString>& shown, const QString& name) {
    if (name.isEmpty() || std::ranges::count(shown, name) > 0)
        return fail(Text::tr("A lane needs a name that no other has."));
    return {};
}

Edit relaned(const Scenario& scenario, std::vector<QString> lanes, const QString& from,
             const QString& to) {
    Edit edit{.lanes = std::move(lanes)};
    for (const auto& [id, event] : scenario.events)
        if (event.lane == from)
            edit.events[id].emplace(event).lane = to;
    return edit;
}

} // namespace

Result<Edit> addLane(std::vector<QString> shown, const QString& name) {
    RETURN_IF_FAILED(checkLaneName(shown, name));
    shown.push_back(name);
    return Edit{.lanes = std::move(shown)};
}

Result<Edit> renameLane(const Scenario& scenario, std::vector<QString> shown, const QString& from,
                        const QString& to) {
    if (to == from)
        return Edit();
    RETURN_IF_FAILED(checkLaneName(shown, to));
    std::ranges::replace(shown, from, to);
    return relaned(scenario, std::move(shown), from, to);
}

Edit removeLane(const Scenario& scenario, std::vector<QString> shown, const QString& name) {
    std::erase(shown, name);
    return relaned(scenario, std::move(shown), name, {});
}

Edit moveLane(std::vector<QString> shown, const QString& name, int step) {
    const auto index = std::ranges::find(shown, name) - shown.begin();
    if (index < std::ssize(shown))
        std::swap(shown[index],
                  shown[std::clamp<std::ptrdiff_t>(index + step, 0, std::ssize(shown) - 1)]);
    return {.lanes = std::move(shown)};
}

void putInLane(const Scenario& scenario, const EventIds& ids, const QString& name, Edit& edit) {
    for (const EventId& id : ids)
        if (const Event& event = scenario.events.at(id); event.lane != name)
            edit.events.try_emplace(id, event).first->second->lane = name;
}

} // namespace terrastage
