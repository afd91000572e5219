#include "core/files/tables/TrackTable.h"

#include "core/files/tables/TrackFiles.h"
#include "core/terrain/GroundReader.h"

namespace terrastage {

namespace {

KnownColumns trackColumns() {
    using enum Dimension;
    KnownColumns columns{{"id", {"actorid", "trackid"}},
                         {"kind", {"type", "model"}},
                         {"time", {"times", "timestamp"}, Duration},
                         {"z", {"zm"}, Length},
                         {"alt_m", {"alt", "altitude", "altitudem", "ele", "elevation"}, Length},
                         {"side", {"force"}},
                         {"label"},
                         {"temperature_c", {"temperature", "tempc"}}};
    std::ranges::copy(positionColumns(), std::back_inserter(columns));
    return columns;
}

/// Until it is finished, its points have the scenario's times and places.
struct Draft {
    Entity entity;
    const SheetRow* firstRow;
    std::map<Time, std::pair<TrackPoint, const SheetRow*>> points = {};
};

class TrackReader {
public:
    TrackReader(const Sheet& sheet, const ColumnMatch& columns, const Scenario& scenario,
                TimeReading times)
        : m_sheet(sheet), m_columns(columns), m_scenario(scenario),
          m_kinds(entityKinds(scenario.models)), m_times(std::move(times)),
          m_ground(Ground(scenario.base)) {
        m_times.start = scenario.settings.start;
    }

    TableImport read(const QString& usualKind) {
        TableImport import;
        for (const SheetRow& cells : m_sheet.rows)
            if (const Result<> added = addRow(cells); !added)
                import.faults[cells.number] = added.error().message;
        for (auto& [id, draft] : m_drafts)
            if (const Result<> done =
                    draft.points.empty() ? Result<>() : finish(draft, usualKind, import.edit);
                !done)
                import.faults.try_emplace(draft.firstRow->number, done.error().message);
        return import;
    }

private:
    Result<Draft*> draftOf(const NamedRow& row, const SheetRow& cells) {
        const EntityId id = unguardText(row.text("id")).toStdString();
        if (id.empty())
            return row.failIn("id", Text::tr("each point needs the id of its track."));
        const auto old = m_scenario.entities.find(id);
        const bool isNew = old == m_scenario.entities.end();
        if (!isNew && old->second.role == Role::Zone)
            return row.failIn("id", Text::tr("a zone has the id %1.").arg(toText(id)));
        // Or a slip of the keyboard would cut a track in two.
        const QString folded = toText(id).normalized(QString::NormalizationForm_KC).toCaseFolded();
        if (const EntityId& first = m_spellings.try_emplace(folded, id).first->second; first != id)
            return row.failIn(
                "id",
                Text::tr(
                    "an earlier row spells %1 as %2. Make them the same, or clearly different.")
                    .arg(toText(id), toText(first)));
        if (!m_drafts.contains(id))
            m_drafts.emplace(id, Draft{isNew ? Entity{.id = id, .kind = {}} : old->second, &cells});
        return &m_drafts.at(id);
    }

    /// Any row may say them, and the last one counts.
    Result<> readTraits(const NamedRow& row, Entity& entity) const {
        if (row.has("kind")) {
            const auto kind = findKind(m_kinds, row.text("kind"));
            if (!kind)
                return row.failIn("kind", kind.error().message);
            entity.kind = kind->name;
        }
        entity.side = row.has("side") ? row.text("side").toLower() : entity.side;
        entity.label = row.has("label") ? unguardText(row.text("label")) : entity.label;
        if (!row.has("temperature_c"))
            return {};
        return row.number("temperature_c").map([&](double celsius) {
            entity.temperatureC = celsius;
        });
    }

    Result<TrackPoint> pointIn(const NamedRow& row) {
        const auto time = row.time("time", m_times);
        RETURN_IF_FAILED(time);
        const char* height = row.has("z") ? "z" : "alt_m";
        const auto place =
            row.position(m_scenario.system, m_scenario.lattice(), {}, row.has(height));
        RETURN_IF_FAILED(place);
        if (!*place)
            return row.failIn({},
                              Text::tr("it has no position. Give x and y, lat and lon, or mgrs."));
        const Box2 extent = m_scenario.lattice().extent();
        if (!(*place)->allFinite() || extent.exteriorDistance(**place) > farthestOffTerrainM)
            return row.failIn({}, Text::tr("this is more than 200 km from the terrain. Check the "
                                           "order and the units of its coordinates."));
        if (!row.has(height) && !extent.contains(**place))
            return row.failIn({},
                              Text::tr("this is off the terrain, where a point needs a height."));
        if (!row.has(height))
            return TrackPoint{*time, **place};
        const auto heightM = row.number(height, Dimension::Length);
        RETURN_IF_FAILED(heightM);
        // A receiver's heights are some metres out, and whatever is just below the ground is on it.
        if (const double groundM = m_ground.heightM(**place);
            extent.contains(**place) && *heightM < groundM - 60)
            return row.failIn(height, Text::tr("this is under the ground, which is %L1 m above the "
                                               "sea there. Heights are above the sea.")
                                          .arg(groundM, 0, 'f', 0));
        return TrackPoint{*time, **place, *heightM};
    }

    Result<> addRow(const SheetRow& cells) {
        const NamedRow row(m_sheet, m_columns, cells);
        RETURN_IF_FAILED(row.checkWidth());
        const auto draft = draftOf(row, cells);
        RETURN_IF_FAILED(draft);
        RETURN_IF_FAILED(readTraits(row, (*draft)->entity));
        const auto point = pointIn(row);
        RETURN_IF_FAILED(point);
        const auto [held, isNew] = (*draft)->points.try_emplace(point->time, *point, &cells);
        if (!isNew && held->second.first != *point)
            return row.failIn("time", Text::tr("row %1 has this track elsewhere at the same time.")
                                          .arg(held->second.second->number));
        return {};
    }

    /// Its group may have been following its route.
    void handOverRoute(const Entity& leader, Edit& edit) const {
        if (leader.route.empty() || leader.group.isEmpty())
            return;
        std::optional<Entity> heir;
        for (const auto& [id, other] : m_scenario.entities) {
            if (other.role != Role::Actor || m_drafts.contains(id) || !other.track.empty() ||
                other.group.toLower() != leader.group.toLower() ||
                other.side.toLower() != leader.side.toLower())
                continue;
            if (!other.route.empty())
                return;
            heir = heir.value_or(other);
        }
        if (heir) {
            heir->route = leader.route;
            edit.put(*heir);
        }
    }

    Result<> finish(Draft& draft, const QString& usualKind, Edit& edit) const {
        const NamedRow row(m_sheet, m_columns, *draft.firstRow);
        Entity& entity = draft.entity;
        if (entity.kind.empty() && usualKind.isEmpty())
            return row.failIn(
                "kind",
                Text::tr("no row gives the kind of %1, such as aircraft.").arg(toText(entity.id)));
        if (entity.kind.empty())
            entity.kind = usualKind.toStdString();
        const TrackPoint first = draft.points.begin()->second.first;
        entity.role = Role::Actor;
        entity.position = m_scenario.lattice().nearestOnTerrain(first.offsetM);
        entity.start = first.time;
        handOverRoute(entity, edit);
        entity.route.clear();
        entity.heightsM.clear();
        entity.track.clear();
        for (const auto& [time, point] : draft.points)
            entity.track.push_back(
                {time - first.time,
                 ((point.first.offsetM - entity.position) * 1000).array().round() / 1000,
                 point.first.heightM});
        if (const auto fault = findFault(entity, m_scenario.lattice(), m_kinds))
            return row.failIn(fault->column, fault->message);
        edit.put(entity);
        return {};
    }

    const Sheet& m_sheet;
    const ColumnMatch& m_columns;
    const Scenario& m_scenario;
    std::vector<EntityKind> m_kinds;
    TimeReading m_times;
    GroundReader m_ground;
    std::map<EntityId, Draft> m_drafts;
    std::map<QString, EntityId> m_spellings;
};

Result<> checkTrackColumns(const Sheet& sheet, const ColumnMatch& columns) {
    RETURN_IF_FAILED(checkPlacedColumns(sheet, columns, tableOfTracks().columns));
    if (!columns.contains("id") || !columns.contains("time"))
        return failForLackOfColumns(sheet,
                                    Text::tr("a table of tracks needs the columns id and time."));
    // Left out in silence, it would put an aircraft on the ground.
    for (qsizetype index = 0; index < columns.size(); ++index)
        if (const QString heading = sheet.header.cells.value(index);
            columns[index].isEmpty() &&
            (plainHeading(heading).startsWith("height") || plainHeading(heading).contains("agl")) &&
            !columns.contains("z") && !columns.contains("alt_m"))
            return failInHeader(
                sheet,
                Text::tr(
                    "\"%1\" is not read. A track's heights are above the sea, and headed alt_m.")
                    .arg(heading));
    if (sheet.rows.empty())
        return fail(Text::tr("%1 has no rows under its header.").arg(sheet.name));
    return {};
}

TableImport readTracksAs(const QString& kind, const Sheet& sheet, const ColumnMatch& columns,
                         const Scenario& scenario, const TimeReading& times) {
    if (const Result<> usable = checkTrackColumns(sheet, columns); !usable)
        return {{}, {{sheet.header.number, usable.error().message}}};
    return TrackReader(sheet, columns, scenario, times).read(kind);
}

TableImport readTrackRows(const Sheet& sheet, const ColumnMatch& columns, const Scenario& scenario,
                          const TimeReading& times) {
    return readTracksAs({}, sheet, columns, scenario, times);
}

} // namespace

const TableKind& tableOfTracks() {
    static const TableKind kind{trackColumns(), {"time"}, readTrackRows};
    return kind;
}

Result<Edit> importTracks(const QString& path, const Scenario& scenario, const QString& kind,
                          const TimeReading& times, const TableOptions& options) {
    std::optional<EntityKind> usual;
    if (!kind.isEmpty())
        RETURN_IF_FAILED(
            findKind(entityKinds(scenario.models), kind).map([&](const EntityKind& found) {
                usual = found;
            }));
    const TableKind& table = tableOfTracks();
    const auto sheet = isTrackFile(path)
                           ? readTrackFile(path, scenario, usual)
                           : readSheet(path, recogniser(table.columns, table.needed), options);
    RETURN_IF_FAILED(sheet);
    TableImport import = readTracksAs(usual ? toText(usual->name) : QString(), *sheet,
                                      matchColumns(*sheet, table.columns), scenario, times);
    RETURN_IF_FAILED(import.outcome());
    return std::move(import.edit);
}

} // namespace terrastage
