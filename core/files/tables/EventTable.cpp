#include "core/files/tables/EventTable.h"

#include "core/basics/Numbers.h"
#include "core/scenario/Triggers.h"

#include <QRegularExpression>

#include <set>

namespace terrastage {
namespace {

Result<> checkColumns(const Sheet& sheet, const ColumnMatch& columns) {
    const auto has = [&](const char* column) { return columns.contains(column); };
    RETURN_IF_FAILED(checkPlacedColumns(sheet, columns, tableOfEvents().columns));
    if (!has("time") && !has("after") && !has("held"))
        return failForLackOfColumns(sheet, Text::tr("no column gives the time: time, or after."));
    if (!(has("radius_m") && has("depth_m")) && !has("yield_kg") && !has("type"))
        return failForLackOfColumns(
            sheet, Text::tr("no columns give the size: radius_m and depth_m, or yield_kg."));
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

class EventRowReader {
public:
    EventRowReader(const Sheet& sheet, const ColumnMatch& columns, const SheetRow& row,
                   const Scenario& scenario)
        : m_sheet(sheet), m_columns(columns), m_cells(row), m_row(sheet, columns, row),
          m_scenario(scenario) {}

    Result<Event> read(const EventId& id, const TimeReading& times) {
        m_event.id = id;
        m_event.label = unguardText(m_row.text("label"));
        RETURN_IF_FAILED(m_row.checkWidth());
        readNotes();
        RETURN_IF_FAILED(readKind());
        RETURN_IF_FAILED(readTiming(times));
        RETURN_IF_FAILED(readPlace());
        RETURN_IF_FAILED(readSize());
        RETURN_IF_FAILED(readStyle());
        if (const auto fault = findFault(m_event, m_scenario.lattice()))
            return m_row.failIn(fault->column, fault->message);
        return m_event;
    }

private:
    void readNotes() {
        for (int column = 0; column < m_cells.cells.size(); ++column) {
            // An event has no place for a date or a zone, whether or not it goes by them.
            static const QStringList kept{"", noteColumn, "date", "zone", "time_zone"};
            if (m_cells.cell(column).isEmpty() || !kept.contains(m_columns.value(column)))
                continue;
            QString name = unguardText(m_sheet.header.cell(column));
            if (name.startsWith(noteColumn))
                name = name.sliced(noteColumn.size()).trimmed();
            if (name.isEmpty() || m_event.notes.contains(name))
                name = Text::tr("%1 column %2").arg(name).arg(column + 1).trimmed();
            m_event.notes[name] = unguardText(m_cells.cell(column));
        }
    }

    Result<> readKind() {
        const auto type =
            m_row.has("type") ? parseEventType(m_row.text("type")) : EventType::Crater;
        if (!type)
            return m_row.failIn("type", type.error().message);
        m_event.type = *type;
        RETURN_IF_FAILED(
            m_row.yesOrNo("enabled", true).map([this](bool yes) { m_event.enabled = yes; }));
        return m_row.yesOrNo("held", false).map([this](bool yes) { m_event.held = yes; });
    }

    Result<> readTime(const QString& column, const TimeReading& times, Time& target) const {
        return m_row.time(column, times).map([&](Time time) { target = time; });
    }

    Result<> readMoment(TimeReading times) {
        times.date = m_row.text("date");
        const QTimeZone zone =
            parseTimeZone(m_row.text(m_row.has("time_zone") ? "time_zone" : "zone"));
        if (!zone.isValid() && m_row.has("time_zone"))
            return m_row.failIn(
                "time_zone",
                Text::tr("\"%1\" is not a time zone such as Z, +02:00 or Europe/Berlin.")
                    .arg(m_row.text("time_zone")));
        if (!zone.isValid())
            return readTime("time", times, m_event.time);
        // Twice, since summer time may begin or end between the start and the event.
        for (int pass = 0; pass < 2; ++pass) {
            times.start = times.start.toOffsetFromUtc(
                zone.offsetFromUtc(times.start.addMSecs(m_event.time.count() / 1000)));
            RETURN_IF_FAILED(readTime("time", times, m_event.time));
        }
        return {};
    }

    Result<> readTiming(TimeReading times) {
        m_event.after = splitIds(unguardText(m_row.text("after")));
        if (m_row.has("time") && m_row.has("after"))
            return m_row.failIn(
                "after",
                Text::tr(
                    "an event has a time or comes after others, not both. Empty one of them."));
        if (!m_row.has("time") && !m_row.has("after") && !m_event.held)
            return m_row.failIn(
                "time",
                Text::tr("it is empty. Give a time, or the ids that the event comes after."));
        if (m_row.has("time"))
            RETURN_IF_FAILED(readMoment(times));
        times.isClock = false;
        m_durations = times;
        if (m_row.has("delay"))
            RETURN_IF_FAILED(readTime("delay", times, m_event.delay));
        if (m_event.after.empty() && m_event.delay > Time::zero())
            return m_row.failIn("delay",
                                Text::tr("a delay needs the ids that the event comes after."));
        return {};
    }

    Result<> readPlace() {
        const auto position = m_row.position(m_scenario.system, m_scenario.lattice());
        const auto end = m_row.position(m_scenario.system, m_scenario.lattice(), "end_");
        RETURN_IF_FAILED(position);
        RETURN_IF_FAILED(end);
        if (!*position)
            return m_row.failIn(
                {}, Text::tr("it has no position. Give x and y, lat and lon, or mgrs."));
        m_event.position = **position;
        m_event.end = infoOf(m_event.type).isLine() ? *end : std::nullopt;
        return {};
    }

    Result<> readSize() {
        if (m_row.has("height_m"))
            RETURN_IF_FAILED(m_row.number("height_m", Dimension::Length).map([this](double value) {
                m_event.heightM = value;
            }));
        if (m_row.has("yield_kg") && (m_row.has("radius_m") || m_row.has("depth_m")))
            return m_row.failIn(
                "yield_kg",
                Text::tr(
                    "a crater has a yield, or a radius and a depth, not both. Empty one of them."));
        if (m_row.has("yield_kg"))
            return m_row.number("yield_kg", Dimension::Mass).map([this](double value) {
                m_event.yieldKg = value;
            });
        if (m_event.type == EventType::Smoke)
            m_event.radiusM = usualScreenRadiusM;
        if (m_event.type == EventType::Burst ||
            (m_event.type == EventType::Smoke && !m_row.has("radius_m")))
            return {};
        if (m_row.has("depth_m") || infoOf(m_event.type).figure != Figure::Disc)
            RETURN_IF_FAILED(m_row.number("depth_m", Dimension::Length).map([this](double value) {
                m_event.depthM = value;
            }));
        return m_row.number("radius_m", Dimension::Length).map([this](double value) {
            m_event.radiusM = value;
        });
    }

    Result<> readStyle() {
        EffectStyle& style = m_event.style;
        if (m_row.has("effect_colour")) {
            const auto colour = parseColour(m_row.text("effect_colour"));
            if (!colour)
                return m_row.failIn("effect_colour", colour.error().message);
            style.colour = *colour;
        }
        if (m_row.has("turbulence"))
            RETURN_IF_FAILED(
                m_row.number("turbulence").map([&](double value) { style.turbulence = value; }));
        if (m_row.has("debris_count"))
            RETURN_IF_FAILED(m_row.number("debris_count").map([&](double count) {
                style.debris = static_cast<int>(std::clamp(std::round(count), -1.0, 1e9));
            }));
        const QString kind = plainHeading(m_row.text("smoke_style"));
        style.isCartoon = kind != "realistic";
        if (style.isCartoon && !kind.isEmpty() && kind != "cartoon")
            return m_row.failIn("smoke_style", Text::tr("\"%1\" is neither cartoon nor realistic.")
                                                   .arg(m_row.text("smoke_style")));
        return m_row.has("smoke_duration") ? readTime("smoke_duration", m_durations, style.duration)
                                           : Result<>();
    }

    const Sheet& m_sheet;
    const ColumnMatch& m_columns;
    const SheetRow& m_cells;
    NamedRow m_row;
    const Scenario& m_scenario;
    TimeReading m_durations;
    Event m_event;
};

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
            id = unusedId(events, "event", number);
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
                                   {"smoke_style"}});
    return columns;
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
    std::map<EventId, const SheetRow*> rowOf;
    std::vector<const Event*> added;
    for (std::size_t index = 0; index < ids.size(); ++index) {
        const SheetRow& row = sheet.rows[index];
        auto event = EventRowReader(sheet, columns, row, scenario).read(ids[index], times);
        if (const auto [first, isNew] = rowOf.emplace(ids[index], &row); !isNew)
            event = NamedRow(sheet, columns, row)
                        .failIn("id", Text::tr("row %1 has the id %2 too.")
                                          .arg(first->second->number)
                                          .arg(toText(ids[index])));
        if (event)
            added.push_back(&import.edit.events[ids[index]].emplace(std::move(*event)));
        else
            import.faults[row.number] = event.error().message;
    }
    if (!import.faults.empty())
        return import;
    if (const auto fault = findTriggerFault(added, eventsAfter(scenario, import.edit))) {
        const SheetRow& row = *rowOf.at(fault->event);
        import.faults[row.number] =
            NamedRow(sheet, columns, row).failIn("after", fault->message).value().message;
    }
    return import;
}

} // namespace

const TableKind& tableOfEvents() {
    static const TableKind kind{eventColumns(), {"time", "after", "held"}, readEventRows};
    return kind;
}

QString describeEventImport(const Edit& edit) {
    std::vector<Time> times;
    for (const auto& [id, event] : edit.events)
        if (event && event->after.empty() && !event->held)
            times.push_back(event->time);
    QString count = Text::tr("Events: %L1.").arg(edit.events.size());
    if (times.empty())
        return count;
    const auto [first, last] = std::ranges::minmax(times);
    return count + ' ' +
           Text::tr("Of those with times of their own, the first is at H+%1, and the last at H+%2.")
               .arg(formatClock(first), formatClock(last));
}

} // namespace terrastage
