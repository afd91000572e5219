#include "core/files/ImportReport.h"

#include "core/files/models/ModelFiles.h"
#include "core/files/tables/ActorTable.h"
#include "core/files/tables/EventTable.h"

namespace terrastage {

namespace {

QString describeReplaced(const auto& imported, const auto& present) {
    const auto count = std::ranges::count_if(
        imported, [&](const auto& entry) { return present.contains(entry.first); });
    return count == 0
               ? QString()
               : ' ' + Text::tr("Replaced, since the scenario had their ids: %L1.").arg(count);
}

/// A file's tracks may leave their ids, kinds and times to be worked out.
QString describeTracks(const Edit& edit) {
    QStringList lines;
    for (const auto& [id, entity] : edit.entities)
        if (entity && !entity->track.empty())
            lines << Text::tr("%1: %2, from %3 to %4.")
                         .arg(toText(id), toText(entity->kind), formatClock(entity->start, 0),
                              formatClock(entity->start + entity->track.back().time, 0));
    return lines.isEmpty() ? QString() : ' ' + summaryOf(lines);
}

} // namespace

QString describeImport(const Edit& edit, const Scenario& scenario) {
    if (!edit.lines.empty() || !edit.buildings.empty() || !edit.placeNames.empty() ||
        edit.landUses || edit.importedIds || edit.isEmpty())
        return Text::tr("Lines changed: %L1. Buildings: %L2. Regions: %L3.")
            .arg(edit.lines.size())
            .arg(edit.buildings.size())
            .arg(edit.regions.size());
    if (edit.munitions)
        return Text::tr("Munitions: %L1.").arg(edit.munitions->size());
    if (!edit.events.empty())
        return describeEventImport(edit) + describeReplaced(edit.events, scenario.events);
    if (!edit.regions.empty())
        return Text::tr("Regions: %L1.").arg(edit.regions.size());
    if (!edit.entities.empty())
        return describeActorImport(edit) + describeReplaced(edit.entities, scenario.entities) +
               describeTracks(edit);
    if (edit.models)
        return describeModelImport(edit);
    if (edit.puffAtlas)
        return Text::tr("Cartoon smoke now uses these puffs.");
    const Lattice& lattice =
        edit.drape ? (*edit.drape)->finest().lattice : (*edit.landCover)->classes.lattice;
    return (edit.drape ? Text::tr("The picture is draped, as %1 x %2 cells of %L3 m.")
                       : Text::tr("The land cover has %1 x %2 cells of %L3 m."))
        .arg(lattice.columns)
        .arg(lattice.rows)
        .arg(lattice.cellM, 0, 'g', 3);
}

} // namespace terrastage
