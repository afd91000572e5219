#include "core/scenario/Sizing.h"

#include "core/scenario/earthworks/Earthwork.h"

namespace terrastage {

namespace {

QString plainName(const QString& name) {
    return name.normalized(QString::NormalizationForm_KC).simplified().remove(' ').toCaseFolded();
}

std::vector<Munition> thoseThatDig(const std::vector<Munition>& table) {
    std::vector<Munition> rows = withCalibres(table);
    // A row such as "Any other" is for a whole class of DIS types, and is no size to choose.
    std::erase_if(rows, [](const Munition& row) {
        const bool isClass = !row.types.isEmpty() && row.types.count('.') < 4;
        return row.name.isEmpty() || row.yieldKg <= 0 || isClass;
    });
    std::ranges::stable_sort(
        rows, {}, [](const Munition& row) { return std::pair(!row.types.isEmpty(), row.yieldKg); });
    return rows;
}

/// That digs the event's radius where it is.
double yieldForRadius(const Event& event, const MaterialMap& materials) {
    const double scale = event.radiusM / craterOfYield(1, 1).radiusM;
    const double inSoilKg = square(scale) * scale;
    return QString::number(inSoilKg * hardnessAround(materials, event.position, inSoilKg), 'g', 3)
        .toDouble();
}

/// Gives the planned events whose yields are not those of their munitions.
Edit followMunitions(const Scenario& scenario, const std::vector<Munition>& table) {
    std::map<QString, std::optional<Event>> resolved;
    Edit edit;
    for (const auto& [id, event] : scenario.events) {
        if (event.munition.isEmpty() || !canHaveYield(event.type))
            continue;
        const auto [known, isNew] = resolved.try_emplace(event.munition);
        if (Event sample; isNew && setMunition(sample, event.munition, table))
            known->second = sample;
        if (known->second ? known->second->yieldKg == event.yieldKg : !event.yieldKg)
            continue;
        Event& changed = edit.events[id].emplace(event);
        changed.munition = known->second ? known->second->munition : QString();
        changed.yieldKg = known->second ? known->second->yieldKg : event.yieldKg;
    }
    return edit;
}

} // namespace

SizeSource sizeSourceOf(const Event& event) {
    if (!event.yieldKg)
        return SizeSource::Dimensions;
    return event.munition.isEmpty() ? SizeSource::Yield : SizeSource::Munition;
}

void switchSizeSource(Event& event, SizeSource source, const std::vector<Munition>& table,
                      const MaterialMap& materials) {
    if (source == sizeSourceOf(event))
        return;
    event.munition.clear();
    if (source == SizeSource::Dimensions) {
        if (const CraterSize size = sizeOf(event, materials); size.radiusM > 0) {
            const Vec2 rounded = toCentimetres({size.radiusM, size.depthM});
            event.radiusM = rounded.x();
            event.depthM = std::max(0.01, rounded.y());
        }
        event.yieldKg.reset();
        event.heightM = 0;
        return;
    }
    const double yieldKg = event.yieldKg ? *event.yieldKg : yieldForRadius(event, materials);
    event.yieldKg = yieldKg;
    const std::vector<Munition> rows = thoseThatDig(table);
    if (source == SizeSource::Yield || rows.empty())
        return;
    const Munition& nearest = *std::ranges::min_element(rows, {}, [yieldKg](const Munition& row) {
        return std::abs(std::log(row.yieldKg / yieldKg));
    });
    event.munition = nearest.name;
    event.yieldKg = nearest.yieldKg;
}

std::vector<Munition> withCalibres(std::vector<Munition> table) {
    for (const Munition& calibre : builtInCalibres())
        if (std::ranges::count(table, plainName(calibre.name),
                               [](const Munition& row) { return plainName(row.name); }) == 0)
            table.push_back(calibre);
    return table;
}

QStringList munitionNames(const std::vector<Munition>& table) {
    QStringList names;
    for (const Munition& row : thoseThatDig(table))
        names.append(row.name);
    names.removeDuplicates();
    return names;
}

Result<> setMunition(Event& event, const QString& name, const std::vector<Munition>& table) {
    const QString wanted = plainName(name);
    for (const std::vector<Munition>* rows : {&table, &builtInCalibres()}) {
        for (const Munition& row : *rows) {
            if (row.name != name && plainName(row.name) != wanted)
                continue;
            if (row.yieldKg <= 0)
                return fail(Text::tr("The munition \"%1\" digs nothing.").arg(row.name));
            event.munition = row.name;
            event.yieldKg = row.yieldKg;
            return {};
        }
    }
    return fail(Text::tr("Unknown munition \"%1\". Use one of: %2.")
                    .arg(name, munitionNames(table).mid(0, 30).join(", ")));
}

Edit changeMunitions(const Scenario& scenario, std::vector<Munition> table) {
    Edit edit = followMunitions(scenario, table);
    edit.munitions = std::move(table);
    return edit;
}

void applyMunitions(Scenario& scenario) {
    Edit edit = followMunitions(scenario, scenario.munitions);
    swapEdit(scenario, edit);
}

} // namespace terrastage
