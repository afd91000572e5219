#include "core/scenario/Takes.h"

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
    return changeTake(scenario, from, [&](Take& take) { take.name = to; });
}

Edit removeTake(const Scenario& scenario, const QString& name) {
    std::vector<Take> takes = scenario.takes;
    std::erase_if(takes, [&](const Take& take) { return take.name == name; });
    return {.takes = std::move(takes)};
}

} // namespace terrastage
