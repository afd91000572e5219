#include "core/files/report/Stories.h"

#include "core/basics/Numbers.h"
#include "core/files/report/Html.h"
#include "core/scenario/SideTitles.h"
#include "core/world/Comparison.h"

namespace terrastage {

namespace {

/// By side and group, as a debrief goes through them.
std::vector<const ActorRecord*> actorsOf(const World& world) {
    std::vector<const ActorRecord*> actors;
    for (const ActorRecord& record : world.actors().records)
        if (record.entity.role == Role::Actor)
            actors.push_back(&record);
    std::ranges::stable_sort(actors, {}, [](const ActorRecord* record) {
        return std::pair(record->entity.side.toLower(), record->entity.group.toLower());
    });
    return actors;
}

double distanceM(const ActorRecord& record, Time time) {
    double sumM = 0;
    Vec2 last = record.track.at({}).place;
    for (const Track::Sample& sample : record.track.samples())
        if (sample.time < time)
            sumM += (sample.pose.place - std::exchange(last, sample.pose.place)).norm();
    return sumM + (record.track.at(time).place - last).norm();
}

/// When it came to be as it is at a time. None if it has been so from the start.
std::optional<Time> sinceWhen(const ActorRecord& record, Time time) {
    for (const ShockHit& hit : record.hitsBy(time))
        if (hit.damage >= 1)
            return hit.time;
    std::optional<Time> since;
    Activity last = Activity::Idle;
    for (const Track::Sample& sample : record.track.samples())
        if (sample.time <= time &&
            std::exchange(last, sample.pose.activity) != sample.pose.activity)
            since = sample.time;
    return since;
}

/// With its time, since two takes may end alike and yet minutes apart.
QString describeOutcome(const ActorRecord* record, Time time) {
    const auto since = record ? sinceWhen(*record, time) : std::nullopt;
    return describeState(record, time) + (since ? " (" + formatClock(*since, 0) + ')' : QString());
}

QString describeTallies(const std::vector<const ActorRecord*>& actors, Time time) {
    std::map<QString, std::array<int, 4>> bySide;
    for (const ActorRecord* record : actors) {
        auto& [all, arrived, damaged, destroyed] = bySide[record->entity.side.toLower()];
        const double damage = record->damageAt(time);
        ++all;
        arrived += activityOf(*record, time) == Activity::Arrived ? 1 : 0;
        damaged += damage > 0 && damage < 1 ? 1 : 0;
        destroyed += damage >= 1 ? 1 : 0;
    }
    std::vector<QStringList> rows;
    for (const auto& [side, counts] : bySide) {
        rows.push_back({side.isEmpty() ? Text::tr("No side") : titleOfSide(side)});
        for (const int count : counts)
            rows.back().append(QString::number(count));
    }
    return htmlTable({Text::tr("Side"), Text::tr("Actors"), Text::tr("Arrived"),
                      Text::tr("Damaged"), Text::tr("Destroyed")},
                     rows);
}

QString describeProps(const World& world, Time time) {
    QStringList lost;
    for (const ActorRecord& record : world.actors().records)
        if (record.entity.role == Role::Prop && record.damageAt(time) >= 1)
            lost.append(titleOf(record.entity));
    return lost.isEmpty() ? QString()
                          : element("p", Text::tr("Also destroyed: %1.").arg(lost.join(", ")));
}

/// Without the routine lines. A long one loses its middle.
QString storyOf(const ActorRecord& record, Time time) {
    constexpr std::size_t maxLines = 40;
    std::vector<const Note*> notes;
    for (const Note& note : record.journalBy(time))
        if (note.topic != Note::Topic::Routine)
            notes.push_back(&note);
    std::vector<QStringList> rows;
    for (std::size_t index = 0; index < notes.size(); ++index) {
        if (notes.size() <= maxLines + 1 || index < maxLines / 2 ||
            index >= notes.size() - maxLines / 2)
            rows.push_back({formatClock(notes[index]->time, 0), notes[index]->text});
        else if (index == maxLines / 2)
            rows.push_back({{}, Text::tr("… %L1 more lines …").arg(notes.size() - maxLines)});
    }
    return rows.empty() ? QString()
                        : "<section>" + element("h3", titleOf(record.entity)) +
                              htmlTable({}, rows) + "</section>\n";
}

} // namespace

QString outcomesAsHtml(const World& world, Time time) {
    const auto actors = actorsOf(world);
    if (actors.empty())
        return {};
    std::vector<QStringList> rows;
    for (const ActorRecord* record : actors) {
        const auto since = sinceWhen(*record, time);
        rows.push_back({titleOf(record->entity), record->kind.title,
                        titleOfSide(record->entity.side), record->entity.group,
                        describeState(record->isPresentAt(time) ? record : nullptr, time),
                        since ? formatClock(*since, 0) : QString(),
                        formatFixed(distanceM(*record, time), 0)});
    }
    return element("h2", Text::tr("Arrivals and losses")) + describeTallies(actors, time) +
           describeProps(world, time) +
           htmlTable({Text::tr("Actor"), Text::tr("Kind"), Text::tr("Side"), Text::tr("Group"),
                      Text::tr("State"), Text::tr("Since"), Text::tr("Distance (m)")},
                     rows);
}

QString storiesAsHtml(const World& world, Time time) {
    QString html;
    for (const ActorRecord* record : actorsOf(world))
        html += storyOf(*record, time);
    return html.isEmpty() ? html : element("h2", Text::tr("What each actor did")) + html;
}

Result<QString> comparisonAsHtml(const World& world, const World& other, Time time,
                                 const Progress& progress) {
    const auto compared = compareWorlds(world, other, time, progress);
    RETURN_IF_FAILED(compared);
    const QString first = titleOf(world);
    const QString second = titleOf(other);
    QString html = element("h2", Text::tr("Compared with %1").arg(second));
    html += element(
        "p", compared->firstDifference
                 ? Text::tr("They first differ at %1.").arg(formatClock(*compared->firstDifference))
                 : Text::tr("They have the same events and inputs."));
    html += element(
        "p", Text::tr("At %1, the ground of %2 has %3 m³ cut and %4 m³ filled, against that of %5.")
                 .arg(formatClock(time), second, formatFixed(compared->moved.cutM3, 0),
                      formatFixed(compared->moved.fillM3, 0), first));
    std::vector<QStringList> rows;
    for (const ActorComparison& actor : compared->actors) {
        const auto& [one, two] = actor.records;
        const auto parting = one && two ? firstDifferenceOf(*one, *two) : std::nullopt;
        rows.push_back({titleOf(actor.entity()), describeOutcome(one, time),
                        describeOutcome(two, time),
                        actor.apartM ? formatFixed(*actor.apartM, 0) : QString(),
                        parting && *parting <= time ? formatClock(*parting, 0) : QString()});
    }
    if (!rows.empty())
        html += htmlTable(
            {Text::tr("Actor"), first, second, Text::tr("Apart (m)"), Text::tr("Differs from")},
            rows);
    return html;
}

} // namespace terrastage
