#include "core/basics/Numbers.h"
#include "core/files/tables/EventTable.h"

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

} // namespace

QByteArray eventsAsCsv(const Events& events) {
    std::set<QString> noteNames;
    std::vector<const Event*> ordered;
    for (const auto& [id, event] : events) {
        ordered.push_back(&event);
        for (const auto& note : event.notes)
            noteNames.insert(note.first);
    }
    std::ranges::stable_sort(ordered, {}, [](const Event* event) {
        return event->after.empty() ? event->time : Time::max();
    });

    QStringList header = QString("id type time after delay enabled held x y radius_m depth_m "
                                 "yield_kg height_m label end_x end_y effect_colour turbulence "
                                 "debris_count smoke_duration smoke_style")
                             .split(' ');
    for (const QString& name : noteNames) {
        const bool clashes =
            !nameOfColumn(tableOfEvents().columns, name).isEmpty() || name.startsWith(noteColumn);
        header.append(clashes ? noteColumn + ' ' + name : guardText(name));
    }
    QString text = csvLine(header);
    for (const Event* event : ordered) {
        const bool isChained = !event->after.empty();
        const Vec2 end = event->end.value_or(Vec2::Zero());
        QStringList row{guardText(toText(event->id)),
                        infoOf(event->type).name,
                        numberIf(!isChained, toSeconds(event->time)),
                        guardText(joinIds(event->after)),
                        numberIf(isChained, toSeconds(event->delay)),
                        event->enabled ? "yes" : "no",
                        event->held ? "yes" : "no",
                        formatNumber(event->position.x()),
                        formatNumber(event->position.y()),
                        numberIf(!event->yieldKg, event->radiusM),
                        numberIf(!event->yieldKg && event->type != EventType::Smoke, event->depthM),
                        numberIf(event->yieldKg.has_value(), event->yieldKg.value_or(0)),
                        formatNumber(event->heightM),
                        guardText(event->label),
                        numberIf(event->end.has_value(), end.x()),
                        numberIf(event->end.has_value(), end.y())};
        row << styleCells(*event);
        for (const QString& name : noteNames)
            row.append(event->notes.contains(name) ? guardText(event->notes.at(name)) : QString());
        text += csvLine(row);
    }
    // Without the mark, Excel takes the text to be in the system's old code page.
    const QByteArray bytes = text.toUtf8();
    return bytes.size() == text.size() ? bytes : "\xef\xbb\xbf" + bytes;
}

} // namespace terrastage
