#include "core/files/tables/EventRow.h"

#include "core/scenario/Barrage.h"
#include "core/scenario/Sizing.h"

#include <QRegularExpression>

namespace terrastage {
namespace {

class EventRowReader {
public:
    EventRowReader(const Sheet& sheet, const ColumnMatch& columns, const SheetRow& row,
                   const Scenario& scenario)
        : m_sheet(sheet), m_columns(columns), m_cells(row), m_row(sheet, columns, row),
          m_scenario(scenario) {}

    Result<EventRow> read(const EventId& id, const TimeReading& times) {
        m_event.id = id;
        m_event.label = unguardText(m_row.text("label"));
        m_event.phase = unguardText(m_row.text("phase")).toStdString();
        m_event.lane = unguardText(m_row.text("timeline_lane"));
        RETURN_IF_FAILED(m_row.checkWidth());
        RETURN_IF_FAILED(readKind());
        readNotes();
        RETURN_IF_FAILED(readTiming(times));
        if (m_event.type != EventType::Phase) {
            RETURN_IF_FAILED(readPlace());
            RETURN_IF_FAILED(readSize());
            RETURN_IF_FAILED(readStyle());
        }
        if (m_event.type == EventType::Barrage)
            RETURN_IF_FAILED(readBarrage());
        if (infoOf(m_event.type).isLine())
            RETURN_IF_FAILED(readBends());
        if (const auto fault = findFault(m_event, m_scenario.lattice()))
            return m_row.failIn(fault->column, fault->message);
        return EventRow{m_event, m_hasClockTime};
    }

private:
    bool usesMunition() const {
        return canHaveYield(m_event.type) && m_row.has("munition") && !m_row.has("yield_kg") &&
               !m_row.has("radius_m") && !m_row.has("depth_m");
    }

    /// Older tables may have a column of that name for notes, such as a count.
    bool hasBends() const {
        return m_row.text("bends").contains(QRegularExpression(R"(^'?[-+]?[\d.]+\s+[-+]?\d)"));
    }

    Result<> readBends() {
        if (!hasBends())
            return {};
        const auto corners = parseCorners(unguardText(m_row.text("bends")));
        if (!corners)
            return m_row.failIn("bends", corners.error().message);
        m_event.corners = *corners;
        return m_row.yesOrNo("curved", false).map([this](bool yes) { m_event.isCurved = yes; });
    }

    bool isNote(const QString& column) const {
        // An event has no place for a date or a zone, whether or not it goes by them.
        static const QStringList kept{"", noteColumn, "date", "zone", "time_zone"};
        if (column == "bends" || column == "curved")
            return !infoOf(m_event.type).isLine() || !hasBends();
        return kept.contains(column) || (column == "munition" && !usesMunition()) ||
               (m_event.type != EventType::Barrage && barrageColumns.contains(column));
    }

    void readNotes() {
        for (int column = 0; column < m_cells.cells.size(); ++column) {
            if (m_cells.cell(column).isEmpty() || !isNote(m_columns.value(column)))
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
        if (!m_event.phase.empty()) { // a time of day is one that depends on the start
            TimeReading earlier = times;
            earlier.start = times.start.addSecs(-1);
            m_hasClockTime = m_row.time("time", earlier).value_or(Time()) !=
                             m_row.time("time", times).value_or(Time());
        }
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
        if (!m_row.has("time") && !m_row.has("after") && !m_event.held &&
            m_event.type != EventType::Phase)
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
        m_event.end = infoOf(m_event.type).isLine() || m_event.type == EventType::Barrage
                          ? *end
                          : std::nullopt;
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
        if (usesMunition()) {
            const Result<> found =
                setMunition(m_event, unguardText(m_row.text("munition")), m_scenario.munitions);
            return found ? found : m_row.failIn("munition", found.error().message);
        }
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

    Result<> readPattern() {
        Barrage& barrage = m_event.barrage;
        const auto corners = parseCorners(unguardText(m_row.text("corners")));
        if (!corners)
            return m_row.failIn("corners", corners.error().message);
        barrage.pattern = m_event.end ? Barrage::Pattern::Line : Barrage::Pattern::Area;
        if (!corners->empty())
            barrage.pattern = Barrage::Pattern::Polygon;
        if (m_row.has("pattern")) {
            const auto index = patternNames.indexOf(plainHeading(m_row.text("pattern")));
            if (index < 0)
                return m_row.failIn("pattern",
                                    Text::tr("Unknown pattern \"%1\". Use one of: %2.")
                                        .arg(m_row.text("pattern"), patternNames.join(", ")));
            barrage.pattern = static_cast<Barrage::Pattern>(index);
        }
        if (barrage.pattern == Barrage::Pattern::Polygon)
            m_event.corners = *corners;
        if (!barrage.hasLine())
            m_event.end.reset();
        return {};
    }

    Result<> readBarrage() {
        Barrage& barrage = m_event.barrage;
        RETURN_IF_FAILED(readPattern());
        const auto rounds = m_row.number("rounds");
        RETURN_IF_FAILED(rounds);
        if (*rounds != std::round(*rounds))
            return m_row.failIn("rounds", Text::tr("a barrage has a whole number of rounds."));
        barrage.rounds = static_cast<int>(std::clamp(*rounds, -1.0, 1e9));
        if (!m_row.has("duration"))
            return m_row.failIn(
                "duration",
                Text::tr("it is empty. Give the time from the first round to the last."));
        RETURN_IF_FAILED(readTime("duration", m_durations, barrage.duration));
        if (barrage.pattern == Barrage::Pattern::Polygon && !m_row.has("spread_m"))
            return {};
        return m_row.number("spread_m", Dimension::Length).map([&](double spreadM) {
            barrage.spreadM = spreadM;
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
    bool m_hasClockTime = false;
    Event m_event;
};

} // namespace

Result<EventRow> readEventRow(const Sheet& sheet, const ColumnMatch& columns, const SheetRow& row,
                              const EventId& id, const Scenario& scenario,
                              const TimeReading& times) {
    return EventRowReader(sheet, columns, row, scenario).read(id, times);
}

} // namespace terrastage
