#include "core/basics/Numbers.h"
#include "core/files/tables/EventTable.h"
#include "core/scenario/Barrage.h"

#include <set>

namespace terrastage {

namespace {

QString numberIf(bool applies, double value) {
    return applies ? formatNumber(value) : QString();
}

QStringList styleCells(const Event& event) {
    const EffectStyle& style = event.style;
    const bool isSmoke = event.type == EventType::Smoke;
    const QString smokeStyle = style.isCartoon ? "cartoon" : "realistic";
    return {style.colour ? formatColour(*style.colour) : QString(),
            numberIf(isSmoke || event.type == EventType::Burst, style.turbulence),
            numberIf(style.debris.has_value(), style.debris.value_or(0)),
            numberIf(isSmoke, toSeconds(style.duration)), isSmoke ? smokeStyle : QString()};
}

QStringList barrageCells(const Event& event) {
    if (event.type != EventType::Barrage)
        return QStringList(5);
    const Barrage& barrage = event.barrage;
    return {QString::number(barrage.rounds), formatNumber(toSeconds(barrage.duration)),
            formatNumber(barrage.spreadM), patternNames[static_cast<int>(barrage.pattern)],
            formatCorners(event.corners)};
}

QStringList bendCells(const Event& event) {
    if (!infoOf(event.type).isLine() || event.corners.empty())
        return QStringList(2);
    return {formatCorners(event.corners), event.isCurved ? "yes" : "no"};
}

/// Gives `take` the header and then each row, all safe for a spreadsheet.
void forEachExportedRow(const std::vector<const Event*>& events,
                        const std::function<void(const QStringList&)>& take) {
    std::set<QString> noteNames;
    bool isPlain = true;
    for (const Event* event : events) {
        for (const auto& note : event->notes)
            noteNames.insert(note.first);
        isPlain = isPlain && !isGroup(event->type) && event->phase.empty() &&
                  event->munition.isEmpty() && event->lane.isEmpty() && event->corners.empty();
    }
    QStringList header = eventHeadings().mid(0, isPlain ? eventHeadings().indexOf("phase") : -1);
    const qsizetype width = header.size();
    std::vector<qsizetype> texts;
    for (const char* column :
         {"id", "after", "label", "phase", "munition", "timeline_lane", "corners", "bends"})
        if (header.contains(column))
            texts.push_back(header.indexOf(column));
    for (const QString& name : noteNames) {
        const bool clashes =
            !nameOfColumn(tableOfEvents().columns, name).isEmpty() || name.startsWith(noteColumn);
        header.append(clashes ? noteColumn + ' ' + name : guardText(name));
    }

    take(header);
    for (const Event* event : events) {
        QStringList row = cellsOf(*event);
        row.resize(width);
        for (const qsizetype column : texts)
            row[column] = guardText(row[column]);
        for (const QString& name : noteNames)
            row.append(event->notes.contains(name) ? guardText(event->notes.at(name)) : QString());
        take(row);
    }
}

} // namespace

const QStringList& eventHeadings() {
    static const QStringList headings =
        QString("id type time after delay enabled held x y radius_m depth_m yield_kg height_m "
                "label end_x end_y effect_colour turbulence debris_count smoke_duration "
                "smoke_style phase munition timeline_lane rounds duration spread_m pattern corners "
                "bends curved")
            .split(' ');
    return headings;
}

QStringList cellsOf(const Event& event) {
    const bool isChained = !event.after.empty();
    const bool isPlaced = event.type != EventType::Phase;
    const Vec2 end = event.end.value_or(Vec2::Zero());
    QStringList cells{
        toText(event.id),
        infoOf(event.type).name,
        numberIf(!isChained, toSeconds(event.time)),
        joinIds(event.after),
        numberIf(isChained, toSeconds(event.delay)),
        event.enabled ? "yes" : "no",
        event.held ? "yes" : "no",
        numberIf(isPlaced, event.position.x()),
        numberIf(isPlaced, event.position.y()),
        numberIf(isPlaced && !event.yieldKg, event.radiusM),
        numberIf(isPlaced && !event.yieldKg && event.type != EventType::Smoke, event.depthM),
        numberIf(event.yieldKg && event.munition.isEmpty(), event.yieldKg.value_or(0)),
        numberIf(isPlaced, event.heightM),
        event.label,
        numberIf(event.end.has_value(), end.x()),
        numberIf(event.end.has_value(), end.y())};
    cells << styleCells(event) << toText(event.phase) << event.munition << event.lane
          << barrageCells(event) << bendCells(event);
    return cells;
}

QString eventsAsTsv(const std::vector<const Event*>& events) {
    QString text;
    forEachExportedRow(events, [&](QStringList row) {
        for (QString& cell : row)
            if (cell.contains('\t') || cell.contains('\n') || cell.contains('\r') ||
                cell.contains('"'))
                cell = '"' + cell.replace('"', "\"\"") + '"';
        text += row.join('\t') + '\n';
    });
    return text;
}

QByteArray eventsAsCsv(const Events& events) {
    std::vector<const Event*> ordered;
    for (const auto& [id, event] : events)
        ordered.push_back(&event);
    // Each phase's members stand together, after the events that are in none.
    std::ranges::stable_sort(ordered, {}, [](const Event* event) {
        return std::pair(std::string_view(event->phase),
                         event->after.empty() ? event->time : Time::max());
    });
    QString text;
    forEachExportedRow(ordered, [&](const QStringList& row) { text += csvLine(row); });
    // Without the mark, Excel takes the text to be in the system's old code page.
    const QByteArray bytes = text.toUtf8();
    return bytes.size() == text.size() ? bytes : "\xef\xbb\xbf" + bytes;
}

} // namespace terrastage
