#include "core/scenario/Takes.h"

#include <set>

namespace terrastage {
namespace {

bool hasTake(const Scenario& scenario, const QString& name) {
    return std::ranges::count(scenario.takes, name, &Take::name) > 0;
}

} // namespace

QString unusedTakeName(const Scenario& scenario) {
    for (int number = 1;; ++number)
        if (QString name = Text::tr("Take %1").arg(number); !hasTake(scenario, name))
            return name;
}

Edit changeTake(const Scenario& scenario, const QString& name,
                const std::function<void(Take&)>& change) {
    std::vector<Take> takes = scenario.takes;
    const auto found = std::ranges::find(takes, name, &Take::name);
    change(found != takes.end() ? *found : takes.emplace_back(Take{name}));
    return {.takes = std::move(takes)};
}

Result<Edit> renameTake(const Scenario& scenario, const QString& from, const QString& to) {
    if (to.isEmpty() || to == noTake)
        return fail(Text::tr("A take needs a name, and \"%1\" stands for the scenario as authored.")
                        .arg(noTake));
    if (to != from && hasTake(scenario, to))
        return fail(Text::tr("Another take is already named \"%1\".").arg(to));
    return changeTake(scenario, from, [&](Take& take) {
        take.uid = uidOf(from.toStdString(), take.uid);
        take.name = to;
    });
}

Edit removeTake(const Scenario& scenario, const QString& name) {
    std::vector<Take> takes = scenario.takes;
    std::erase_if(takes, [&](const Take& take) { return take.name == name; });
    Edit edit{.takes = std::move(takes)};
    const RecordingId recording = recordingFor(scenario, name);
    for (const auto& [id, event] : scenario.events)
        if (event.recording == recording)
            edit.events[id] = std::nullopt;
    for (const auto& [id, batch] : scenario.reports)
        if (batch->recording == recording)
            edit.reports[id] = std::nullopt;
    return edit;
}

RecordingId recordingFor(const Scenario& scenario, const QString& name) {
    const auto take = std::ranges::find(scenario.takes, name, &Take::name);
    if (take != scenario.takes.end() && !take->recording.empty())
        return take->recording;

    // An undone take leaves what it recorded, so that it can be redone.
    std::set<RecordingId> taken;
    for (const Take& other : scenario.takes)
        taken.insert(other.recording);
    for (const auto& [id, event] : scenario.events)
        taken.insert(event.recording);
    for (const auto& [id, batch] : scenario.reports)
        taken.insert(batch->recording);
    int number = 1;
    return unusedId(
        taken, "dis" + QString::number(hashRange(name.toUtf8()) >> 44U, 36).toStdString(), number);
}

} // namespace terrastage
