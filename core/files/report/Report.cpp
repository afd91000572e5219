#include "core/files/report/Report.h"

#include "core/basics/Numbers.h"
#include "core/files/report/Html.h"
#include "core/files/report/RouteMap.h"
#include "core/files/report/Stories.h"
#include "core/scenario/earthworks/Earthwork.h"
#include "core/world/Comparison.h"
#include "core/world/Contacts.h"

namespace terrastage {
namespace {

constexpr const char* styleSheet =
    "body{font:15px/1.5 sans-serif;max-width:60em;margin:2em auto;padding:0 1em;color:#222}"
    "table{border-collapse:collapse}th,td{padding:.2em 1.2em .2em 0;text-align:left;"
    "border-bottom:1px solid #ddd}figure{margin:1.5em 0}img,svg{width:100%}figcaption{color:#555}"
    "table{margin:.6em 0}td{vertical-align:top}td:first-child{white-space:nowrap}"
    "h3{margin:1em 0 0}.notes{white-space:pre-wrap}@page{margin:15mm}"
    "@media print{body{font-size:10pt;margin:0;max-width:none}h2,h3{break-after:avoid}"
    "figure,tr,section{break-inside:avoid}}";

/// Why an event happened when it did, where the plan alone does not say.
QString describeInput(const Scheduled& entry, const Take* take) {
    const EventId& id = entry.event->id;
    if (take && take->stops.contains(id))
        return Text::tr("stopped by the instructor");
    if (take && take->staged.contains(id))
        return Text::tr("staged by the instructor");
    if (take && take->retimings.contains(id))
        return Text::tr("moved by the instructor");
    return entry.event->held && !entry.firedBy ? Text::tr("fired by the instructor") : QString();
}

QString notesPart(const Report& report, const World& world) {
    const Take* take = world.take();
    if (!take)
        return {};
    std::multimap<Time, QString> notes;
    for (const Bookmark& bookmark : take->bookmarks)
        notes.emplace(bookmark.time, bookmark.note);
    for (const auto& [id, retiming] : take->retimings)
        if (!retiming.to && world.scenario().events.contains(id))
            notes.emplace(retiming.from, Text::tr("Cancelled %1.").arg(titleOf(world.event(id))));
    for (const auto& [id, time] : take->stops)
        if (world.scenario().events.contains(id))
            notes.emplace(time, Text::tr("Stopped %1.").arg(titleOf(world.event(id))));
    std::vector<QStringList> rows;
    for (const auto& [time, note] : notes)
        if (time >= report.before && time <= report.after)
            rows.push_back({formatClock(time), note});
    if (rows.empty() && take->notes.isEmpty())
        return {};
    return element("h2", Text::tr("The instructor's notes")) + R"(<div class="notes">)" +
           element("p", take->notes) + "</div>" + htmlTable({}, rows);
}

QString eventsPart(const Report& report, const World& world) {
    const auto [first, last] = std::minmax(report.before, report.after);
    std::vector<QStringList> rows;
    for (const Scheduled& entry : world.schedule()) {
        if (!entry.happens() || entry.time < first || entry.time > last ||
            entry.event->type == EventType::Decision || entry.isRound)
            continue;
        const Event& event = *entry.event;
        if (event.type == EventType::Phase) {
            rows.push_back({formatClock(entry.time),
                            toText(event.id),
                            infoOf(event.type).title,
                            {},
                            {},
                            {},
                            event.label,
                            describeInput(entry, world.take())});
            continue;
        }
        const CraterSize size = sizeOf(event, world.materialsAt(entry.time));
        rows.push_back(
            {formatClock(entry.time), toText(event.id),
             event.type == EventType::Barrage
                 ? Text::tr("%L1 rounds")
                       .arg(std::ranges::count_if(
                           world.rounds().of(event.id),
                           [&](const Event& round) { return round.time <= entry.length; }))
                 : infoOf(event.type).title,
             world.scenario().system.describe(event.position).replace(' ', QChar::Nbsp),
             formatFixed(size.radiusM, 1),
             infoOf(event.type).figure == Figure::Disc ? QString() : formatFixed(size.depthM, 1),
             event.label, describeInput(entry, world.take())});
    }
    return element("h2", Text::tr("Events")) +
           htmlTable({Text::tr("Time"), Text::tr("Id"), Text::tr("Type"), Text::tr("Place"),
                      Text::tr("Radius (m)"), Text::tr("Depth (m)"), Text::tr("Label"), QString()},
                     rows);
}

QString spotPart(const Report& report, const World& world, const Vec2& spot) {
    std::vector<QStringList> rows;
    for (const Change* change : world.history().changesAt(spot, report.after))
        rows.push_back({formatClock(change->time), toText(change->id),
                        world.event(change->id).label,
                        formatFixed(riseAt(world, *change, spot), 2)});
    return element("h2", Text::tr("History of %1").arg(world.scenario().system.describe(spot))) +
           htmlTable({Text::tr("Time"), Text::tr("Id"), Text::tr("Label"), Text::tr("Rise (m)")},
                     rows);
}

Result<QString> contactsPart(const Report& report, const World& world, const Progress& progress) {
    constexpr std::size_t maxRows = 300;
    return traceContacts(world, report.after, progress).map([&](const ContactLog& log) {
        std::vector<QStringList> rows;
        std::size_t count = 0;
        for (const Contact& contact : log.contacts)
            if (contact.until >= report.before && count++ < maxRows)
                rows.push_back({titleOf(contact.observer->entity), titleOf(contact.target->entity),
                                formatClock(contact.from, 0), formatClock(contact.until, 0),
                                formatFixed(contact.nearestM, 0)});
        const QString heading = element("h2", Text::tr("Who could see whom"));
        if (rows.empty())
            return world.actors().records.empty()
                       ? QString()
                       : heading + element("p", Text::tr("No actor had an enemy in sight."));
        return heading +
               htmlTable({Text::tr("Observer"), Text::tr("Could see"), Text::tr("From"),
                          Text::tr("Until"), Text::tr("Nearest (m)")},
                         rows) +
               element("p",
                       Text::tr("Lines of sight were tried every %L1 s.").arg(toSeconds(log.step)) +
                           (count > maxRows ? ' ' + Text::tr("And %L1 more.").arg(count - maxRows)
                                            : QString()));
    });
}

QString sectionDrawing(const Section& before, const Section& after) {
    constexpr double heightPx = 180;
    const double lowM =
        std::min(std::ranges::min(before.heightsM), std::ranges::min(after.heightsM));
    const double highM =
        std::max(std::ranges::max(before.heightsM), std::ranges::max(after.heightsM));
    const auto curve = [lowM, spanM = std::max(highM - lowM, 1.0)](const Section& section,
                                                                   const char* colour) {
        QStringList points;
        for (int x = 0; const double heightM : section.heightsM)
            points.append(QString("%1,%2").arg(x++).arg(
                formatFixed(heightPx * (1 - (heightM - lowM) / spanM), 1)));
        return QString(R"(<polyline fill="none" stroke="%1" points="%2"/>)")
            .arg(colour, points.join(' '));
    };
    return QString(R"(<figure><svg viewBox="0 -5 %1 %2">)")
               .arg(after.heightsM.size())
               .arg(heightPx + 10) +
           curve(before, "#999") + curve(after, "#d9660f") + "</svg>" +
           element("figcaption",
                   Text::tr("Grey is before and orange after. Heights run from %1 to %2 m.")
                       .arg(formatFixed(lowM, 1), formatFixed(highM, 1))) +
           "</figure>\n";
}

QString sectionPart(const Report& report, const World& world, const SightLine& line) {
    const Section before = takeSection(world, report.before, line);
    const Section after = takeSection(world, report.after, line);
    const CoordinateSystem& system = world.scenario().system;
    return element("h2", Text::tr("Profile and line of sight")) +
           element(
               "p",
               Text::tr(
                   "From %1 to %2, %3 m. The eye is %4 m above the ground, and the target %5 m.")
                   .arg(system.describe(line.from), system.describe(line.to),
                        formatFixed(line.lengthM(), 1), formatNumber(line.eyeM),
                        formatNumber(line.targetM))) +
           sectionDrawing(before, after) +
           htmlTable({Text::tr("Time"), Text::tr("Line of sight")},
                     {{formatClock(before.time), before.verdict()},
                      {formatClock(after.time), after.verdict()}});
}

} // namespace

Result<QByteArray> reportAsHtml(const Report& report, const World& world,
                                const Progress& progress) {
    const auto moved =
        measureCutAndFill(world.history().groundAt(report.before),
                          world.history().groundAt(report.after), progress.part(0, 0.5));
    const auto map = routeMapAsHtml(world, report.against.get(), report.after);
    RETURN_IF_FAILED(map);
    RETURN_IF_FAILED(moved);
    const QString title =
        world.take() ? Text::tr("%1: %2").arg(report.title, titleOf(world)) : report.title;
    QString html = "<!DOCTYPE html>\n<meta charset=\"utf-8\">\n" + element("title", title) +
                   element("style", styleSheet) + element("h1", title);
    html +=
        element("p", Text::tr("%1, from %2 to %3. The clock starts at %4.")
                         .arg(titleOf(world), formatClock(report.before), formatClock(report.after),
                              world.scenario().settings.start.toString(Qt::ISODate)));
    if (const Take* take = world.take(); take && !take->parent.isEmpty())
        html += element("p", Text::tr("It is a branch of %1, from %2.")
                                 .arg(take->parent, formatClock(take->branchTime)));
    html += *map + (world.credit().isEmpty() ? QString() : element("p", world.credit())) +
            notesPart(report, world) + outcomesAsHtml(world, report.after);
    if (report.against)
        RETURN_IF_FAILED(
            comparisonAsHtml(world, *report.against, report.after, progress.part(0.5, 1))
                .map([&](const QString& part) { html += part; }));
    html += storiesAsHtml(world, report.after);
    RETURN_IF_FAILED(contactsPart(report, world, progress.part(1, 1)).map([&](const QString& part) {
        html += part;
    }));
    if (!report.figures.empty())
        html += element("h2", Text::tr("Views"));
    for (const Report::Figure& figure : report.figures)
        html += R"(<figure><img alt="" src="data:image/png;base64,)" + figure.png.toBase64() +
                "\">" + element("figcaption", figure.caption) + "</figure>\n";
    html += element("h2", Text::tr("Earth moved")) +
            htmlTable({Text::tr("Cut (m³)"), Text::tr("Fill (m³)"), Text::tr("Deepest cut (m)"),
                       Text::tr("Highest fill (m)")},
                      {{formatFixed(moved->cutM3, 1), formatFixed(moved->fillM3, 1),
                        formatFixed(moved->deepestCutM, 2), formatFixed(moved->highestFillM, 2)}});
    if (report.spot)
        html += spotPart(report, world, *report.spot);
    if (report.line)
        html += sectionPart(report, world, *report.line);
    return (html + eventsPart(report, world)).toUtf8();
}

} // namespace terrastage
