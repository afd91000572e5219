#include "core/files/tables/EventCells.h"

#include "core/basics/Numbers.h"
#include "core/files/tables/EventTable.h"
#include "core/files/tables/Offsets.h"
#include "core/scenario/Chaining.h"
#include "core/scenario/Sizing.h"

namespace terrastage {

namespace {

/// One event's cells while they are changed.
class RowDraft {
public:
    explicit RowDraft(Event event) : m_event(std::move(event)) {}

    /// First changes the event itself, so that its other cells suit the new one.
    void prepare(const CellChange& change, const Scenario& scenario, const Timetable& times,
                 const MaterialMap& materials) {
        const auto& [id, column, text] = change;
        if (column == "after" && splitIds(text) != m_event.after) {
            m_event.after = splitIds(text);
            m_event = startingAt(m_event, times.of(id), times);
        } else if (column == "time" && !text.isEmpty() && !m_event.after.empty()) {
            m_event = withoutCauses(
                m_event, [](const EventId&) { return true; }, times);
        } else if (column == "pattern" && patternNames.contains(text) &&
                   m_event.type == EventType::Barrage) {
            setPattern(m_event, static_cast<Barrage::Pattern>(patternNames.indexOf(text)),
                       scenario.lattice());
        } else if (column == "munition" && text.isEmpty()) {
            m_event.munition.clear();
        } else if (const auto source = sourceOf(column);
                   source && !text.isEmpty() && canHaveYield(m_event.type)) {
            switchSizeSource(m_event, *source, scenario.munitions, materials);
        }
        m_changes.push_back(change);
    }

    QStringList cells() const {
        QStringList all = cellsOf(m_event);
        const auto cell = [&](const QString& column) -> QString& {
            return all[eventHeadings().indexOf(column)];
        };
        for (const auto& [id, column, text] : m_changes) {
            const auto add = [&](const QString& to, double amount) {
                cell(to) = formatNumber(cell(to).toDouble() + amount);
            };
            const bool isTime = column == "delay" || column == "duration";
            // A minus may be a coordinate's own.
            const bool isStep = (column == "x" || column == "y") && text.startsWith('+');
            if (const auto shift = parseTimeShift(text); isTime && shift) {
                cell(column) =
                    formatNumber(toSeconds(fromSeconds(cell(column).toDouble()) + *shift));
            } else if (const auto stepM = parseLengthM(text); isStep && stepM) {
                add(column, *stepM);
                if (m_event.end)
                    add("end_" + column, *stepM);
            } else {
                cell(column) = text;
            }
        }
        std::ranges::transform(all, all.begin(), [](const QString& text) {
            return text.startsWith('\'') ? guardText(text) : text;
        });
        return all;
    }

private:
    static std::optional<SizeSource> sourceOf(const QString& column) {
        if (column == "radius_m" || column == "depth_m")
            return SizeSource::Dimensions;
        if (column == "yield_kg")
            return SizeSource::Yield;
        return column == "munition" ? std::optional(SizeSource::Munition) : std::nullopt;
    }

    Event m_event;
    std::vector<CellChange> m_changes;
};

Recogniser eventRecogniser() {
    return recogniser(tableOfEvents().columns, tableOfEvents().needed);
}

Result<Edit> readEvents(const Scenario& scenario, const QString& text, const QString& name,
                        TwoPartTime twoParts) {
    const auto sheet = parseSheet(text.toUtf8(), name, eventRecogniser());
    RETURN_IF_FAILED(sheet);
    TableImport import = tableOfEvents().read(*sheet, matchColumns(*sheet, tableOfEvents().columns),
                                              scenario, {twoParts});
    RETURN_IF_FAILED(import.outcome());
    return std::move(import.edit);
}

Result<Edit> reimportRows(const Scenario& scenario, const std::vector<CellChange>& changes) {
    const Timetable times(scenario);
    const auto materials = scenario.makeMaterialMap();
    std::map<EventId, RowDraft> drafts;
    for (const CellChange& change : changes)
        drafts.try_emplace(change.id, scenario.events.at(change.id))
            .first->second.prepare(change, scenario, times, *materials);
    if (drafts.empty())
        return Edit();

    QString text = csvLine(eventHeadings());
    for (const auto& [id, draft] : drafts)
        text += csvLine(draft.cells());
    auto edit =
        readEvents(scenario, text, Text::tr("The changed cells"), TwoPartTime::MinutesSeconds);
    RETURN_IF_FAILED(edit);
    for (const auto& [id, draft] : drafts) {
        Event& event = *edit->events.at(id);
        // The reader has made a note of any cell that this type of event has no use for.
        if (!event.notes.empty())
            return fail(Text::tr("%1 has no use for the column %2.")
                            .arg(toText(id), event.notes.begin()->first));
        event.notes = scenario.events.at(id).notes;
        event.recording = scenario.events.at(id).recording;
    }
    return edit;
}

} // namespace

Result<Edit> changeCells(const Scenario& scenario, std::vector<CellChange> changes) {
    // A change of time keeps chains, and moves a phase and its members only once.
    std::map<Time, EventIds> shifted;
    std::erase_if(changes, [&](const CellChange& change) {
        const auto shift = change.column == "time" ? parseTimeShift(change.text) : std::nullopt;
        return shift && shifted[*shift].insert(change.id).second;
    });
    auto edit = reimportRows(scenario, changes);
    RETURN_IF_FAILED(edit);
    Scenario result = scenario;
    swapEdit(result, *edit);
    for (const auto& [shift, ids] : shifted) {
        Edit moved = TimeShift(result, ids).by(shift);
        swapEdit(result, moved);
    }
    return differenceOf(scenario, result);
}

bool isEventTable(const QString& text) {
    const QStringList headings = text.section('\n', 0, 0).split('\t');
    return std::ranges::count_if(headings, eventRecogniser().knows) >= 3;
}

Result<Edit> readPastedEvents(const Scenario& scenario, const QString& text) {
    return readEvents(scenario, text, Text::tr("The pasted table"), TwoPartTime::Unknown);
}

} // namespace terrastage
