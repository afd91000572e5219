#include "core/files/tables/EventTable.h"

#include "core/basics/Numbers.h"
#include "core/files/tables/EventRow.h"
#include "core/files/tables/PhaseColumn.h"
#include "core/scenario/Triggers.h"

#include <QRegularExpression>

#include <set>

namespace terrastage {
namespace {

bool isOfType(const NamedRow& row, EventType type) {
    return row.has("type") && parseEventType(row.text("type")).value_or(EventType::Crater) == type;
}

Result<> checkColumns(const Sheet& sheet, ColumnMatch columns) {
    const auto rowsOfType = [&](EventType type) {
        return std::ranges::count_if(sheet.rows, [&](const SheetRow& row) {
            return isOfType({sheet, columns, row}, type);
        });
    };
    const auto has = [&](const char* column) { return columns.contains(column); };
    if (!sheet.rows.empty() && rowsOfType(EventType::Phase) == std::ssize(sheet.rows))
        return {};
    KnownColumns known = tableOfEvents().columns;
    if (rowsOfType(EventType::Barrage) == 0) { // their columns are then notes, in any unit
        std::erase_if(
            known, [](const KnownColumn& column) { return barrageColumns.contains(column.name); });
        std::ranges::replace_if(
            columns, [](const QString& name) { return barrageColumns.contains(name); }, noteColumn);
    }
    RETURN_IF_FAILED(checkPlacedColumns(sheet, columns, known));
    if (!has("time") && !has("after") && !has("held"))
        return failForLackOfColumns(sheet, Text::tr("no column gives the time: time, or after."));
    if (!(has("radius_m") && has("depth_m")) && !has("yield_kg") && !has("munition") &&
        !has("type"))
        return failForLackOfColumns(
            sheet,
            Text::tr("no columns give the size: radius_m and depth_m, yield_kg, or munition."));
    return {};
}

/// A row of sums under a table would pass for one more crater, and a large one.
Result<> checkForTotals(const Sheet& sheet, const ColumnMatch& columns) {
    static const QStringList names{"total", "totals", "sum", "合计", "总计", "汇总"};
    if (sheet.rows.size() < 2)
        return {};
    const NamedRow last(sheet, columns, sheet.rows.back());
    if (last.has("type") || !names.contains(last.text("id"), Qt::CaseInsensitive))
        return {};
    return last.failIn("id",
                       Text::tr("this looks like a row of totals. Delete it, or give it a type."));
}

/// A date cell that has lost its format is a count of days, which would pass for seconds.
Result<> checkForDayNumbers(const Sheet& sheet, const ColumnMatch& columns, const QDate& start) {
    const auto startDay = static_cast<double>(QDate(1899, 12, 30).daysTo(start));
    const SheetRow* suspect = nullptr;
    for (const SheetRow& cells : sheet.rows) {
        const NamedRow row(sheet, columns, cells);
        if (!row.has("time"))
            continue;
        const double value = row.number("time").value_or(0);
        if (value < startDay || value > startDay + 31)
            return {};
        if (!suspect && value != std::floor(value))
            suspect = &cells;
    }
    if (!suspect)
        return {};
    return NamedRow(sheet, columns, *suspect)
        .failIn("time",
                Text::tr("the times look like a spreadsheet's numbers for dates. Format the cells "
                         "as dates with times; or, if they are seconds, write s after one."));
}

/// A column headed zone may name the plan's own zones, and then counts for nothing.
Result<> checkZones(const Sheet& sheet, const ColumnMatch& columns) {
    static const QRegularExpression abbreviation("^[A-Z]{1,2}[SD]T$");
    const auto zoneOf = [&](const SheetRow& cells) {
        return NamedRow(sheet, columns, cells).text("zone");
    };
    const bool hasTimeZones = std::ranges::any_of(
        sheet.rows, [&](const SheetRow& cells) { return parseTimeZone(zoneOf(cells)).isValid(); });
    for (const SheetRow& cells : sheet.rows)
        if (const QString zone = zoneOf(cells); !zone.isEmpty() &&
                                                (hasTimeZones || zone.contains(abbreviation)) &&
                                                !parseTimeZone(zone).isValid())
            return NamedRow(sheet, columns, cells)
                .failIn("zone",
                        Text::tr("\"%1\" is not a time zone such as Z, +02:00 or Europe/Berlin.")
                            .arg(zone));
    return {};
}

/// Beside a column of dates, a row's time is on that row's date. These would be on none.
Result<> checkDates(const Sheet& sheet, const ColumnMatch& columns, const TimeReading& times) {
    const bool isClock = times.isClock;
    std::set<QString> dates;
    for (const SheetRow& cells : sheet.rows)
        if (const NamedRow row(sheet, columns, cells); row.has("date") && row.has("time"))
            dates.insert(row.text("date"));
    for (const SheetRow& cells : sheet.rows) {
        const NamedRow row(sheet, columns, cells);
        const QString time = row.text("time");
        const bool isNumber = !time.isEmpty() && isPlainNumber(time);
        // Beside the start's own date, 0945 would still be a time of day, and 30 is not.
        const auto dayStart =
            parseTime("23:59:59", {.start = times.start, .date = row.text("date")});
        const bool isOfFirstDay =
            dates.size() <= 1 && (!dayStart || *dayStart < std::chrono::days(1));
        if (isNumber && !isClock && row.has("date") &&
            (!isOfFirstDay || (time.size() == 4 && time.startsWith('0') && time[1].isDigit())))
            return row.failIn(
                "time",
                Text::tr("%1 could be a time of day on that row's date, or count from the start. "
                         "Give --time-origin clock, or head the dates \"note: date\".")
                    .arg(time));
        const bool isTimeOfDay =
            isNumber ? isClock : time.left(3).contains(':') && time.front().isDigit();
        if (isTimeOfDay && !dates.empty() && !row.has("date"))
            return row.failIn("date", Text::tr("it is empty, and other rows have dates."));
    }
    return {};
}

/// Each row's id. Those made up clash with no other row's and no event's.
std::vector<EventId> idsOfRows(const Sheet& sheet, const ColumnMatch& columns,
                               const Events& events) {
    std::vector<EventId> ids;
    for (const SheetRow& row : sheet.rows)
        ids.push_back(unguardText(NamedRow(sheet, columns, row).text("id")).toStdString());
    const std::set<EventId> given(ids.begin(), ids.end());
    int number = 1;
    for (EventId& id : ids)
        for (bool isFree = !id.empty(); !isFree; isFree = !given.contains(id))
            id = unusedEventId(events, "event", number);
    return ids;
}

KnownColumns eventColumns() {
    using enum Dimension;
    KnownColumns columns{{"id", {"eventid"}},
                         {"type", {"eventtype"}},
                         {"time", {"times", "timesec", "timeseconds"}, Duration},
                         {"date"},
                         {"time_zone", {"tz"}},
                         {"after"},
                         {"delay", {"delays", "delaysec", "delayseconds"}, Duration},
                         {"enabled"},
                         {"held"}};
    std::ranges::copy(positionColumns(), std::back_inserter(columns));
    columns.insert(columns.end(), {{"radius_m", {"radius"}, Length},
                                   {"depth_m", {"depth"}, Length},
                                   {"yield_kg", {"yieldkgtnt"}, Mass},
                                   {"height_m", {}, Length},
                                   {"label"}});
    std::ranges::copy(positionColumns("end_"), std::back_inserter(columns));
    columns.insert(columns.end(), {{"effect_colour", {"effectcolor"}},
                                   {"turbulence"},
                                   {"debris_count"},
                                   {"smoke_duration", {"smokedurations"}, Duration},
                                   {"smoke_style"},
                                   {"phase"},
                                   {"munition"},
                                   {"timeline_lane"},
                                   {"rounds"},
                                   {"duration", {"durations"}, Duration},
                                   {"spread_m", {"spread"}, Length},
                                   {"pattern"},
                                   {"corners"},
                                   {"bends"},
                                   {"curved"}});
    return columns;
}

using RowOfId = std::map<EventId, const SheetRow*>;

/// What can be checked only once all rows are read.
void linkRows(const Sheet& sheet, const ColumnMatch& columns, const RowOfId& rowOf,
              const std::vector<EventId>& byClock, const Scenario& scenario, TableImport& import) {
    const auto failIn = [&](const EventId& id, const QString& column, const QString& message) {
        const SheetRow& row = *rowOf.at(id);
        import.faults[row.number] =
            NamedRow(sheet, columns, row).failIn(column, message).value().message;
    };
    resolvePhaseNames(scenario, import.edit);
    std::vector<const Event*> added;
    for (const auto& [id, event] : import.edit.events)
        if (rowOf.contains(id))
            added.push_back(&*event);
    if (const auto fault = findTriggerFault(added, eventsAfter(scenario, import.edit)))
        failIn(fault->event, fault->column, fault->message);
    else if (const auto early = countFromPhases(scenario, byClock, import.edit))
        failIn(*early, "time", Text::tr("that is before its phase starts."));
}

TableImport readEventRows(const Sheet& sheet, const ColumnMatch& columns, const Scenario& scenario,
                          const TimeReading& reading) {
    TimeReading times = reading;
    times.start = scenario.settings.start;
    TableImport import;
    Result<> usable = checkColumns(sheet, columns);
    if (usable)
        usable = checkForDayNumbers(sheet, columns, scenario.settings.start.date());
    if (usable)
        usable = checkForTotals(sheet, columns);
    if (usable && columns.contains("date"))
        usable = checkDates(sheet, columns, times);
    if (usable && columns.contains("zone") && !columns.contains("time_zone"))
        usable = checkZones(sheet, columns);
    if (usable && (sheet.rows.empty() || sheet.rows.size() > maxEvents))
        usable = fail(
            Text::tr("%1 has %L2 rows under its header, and a table has 1 to 1,000,000 events.")
                .arg(sheet.name)
                .arg(sheet.rows.size()));
    if (!usable) {
        import.faults[sheet.header.number] = usable.error().message;
        return import;
    }

    const std::vector<EventId> ids = idsOfRows(sheet, columns, scenario.events);
    RowOfId rowOf;
    std::vector<EventId> byClock;
    for (std::size_t index = 0; index < ids.size(); ++index) {
        const SheetRow& row = sheet.rows[index];
        auto event = readEventRow(sheet, columns, row, ids[index], scenario, times);
        if (const auto [first, isNew] = rowOf.emplace(ids[index], &row); !isNew)
            event = NamedRow(sheet, columns, row)
                        .failIn("id", Text::tr("row %1 has the id %2 too.")
                                          .arg(first->second->number)
                                          .arg(toText(ids[index])));
        if (event && event->hasClockTime)
            byClock.push_back(ids[index]);
        if (event)
            import.edit.events[ids[index]] = std::move(event->event);
        else
            import.faults[row.number] = event.error().message;
    }
    if (import.faults.empty())
        linkRows(sheet, columns, rowOf, byClock, scenario, import);
    return import;
}

} // namespace

const TableKind& tableOfEvents() {
    static const TableKind kind{eventColumns(), {"time", "after", "held"}, readEventRows};
    return kind;
}

QString describeEventImport(const Edit& edit) {
    const auto isAtStart = [&](const EventId& phase) {
        const auto found = edit.events.find(phase);
        return phase.empty() || (found != edit.events.end() && found->second &&
                                 found->second->time == Time::zero() &&
                                 found->second->after.empty() && found->second->phase.empty());
    };
    std::vector<Time> times;
    std::size_t phases = 0;
    for (const auto& [id, event] : edit.events) {
        if (event && event->type == EventType::Phase)
            ++phases;
        else if (event && event->after.empty() && !event->held && isAtStart(event->phase))
            times.push_back(event->time);
    }
    QString count = Text::tr("Events: %L1.").arg(edit.events.size() - phases);
    if (phases > 0)
        count += ' ' + Text::tr("Phases: %L1.").arg(phases);
    if (times.empty())
        return count;
    const auto [first, last] = std::ranges::minmax(times);
    return count + ' ' +
           Text::tr("Of those with times of their own, the first is at H+%1, and the last at H+%2.")
               .arg(formatClock(first), formatClock(last));
}

} // namespace terrastage
