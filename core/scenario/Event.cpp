#include "core/scenario/Event.h"

#include "core/basics/Numbers.h"
#include "core/scenario/Barrage.h"
#include "core/scenario/CraterScaling.h"

#include <QRegularExpression>

namespace terrastage {
namespace {

bool isOneWord(const EventId& id) {
    const bool isPlain =
        std::ranges::all_of(id, [](char letter) { return letter > ' ' && letter <= '~'; });
    return !id.empty() && (isPlain || std::ranges::none_of(toText(id), [](QChar letter) {
                               return letter.isSpace();
                           }));
}

std::optional<EventFault> findSizeFault(const Event& event) {
    if (event.yieldKg && !canHaveYield(event.type))
        return EventFault{
            "yield_kg",
            Text::tr("only a crater, a barrage or a burst has a yield. Give radius_m.")};
    if (!event.yieldKg && !event.munition.isEmpty())
        return EventFault{"munition",
                          Text::tr("the munition table has no \"%1\".").arg(event.munition)};
    if (!event.yieldKg && event.type == EventType::Burst)
        return EventFault{"yield_kg", Text::tr("a burst needs a yield.")};
    if (event.yieldKg) {
        if (*event.yieldKg > 0 && std::isfinite(*event.yieldKg) &&
            craterOfYield(*event.yieldKg, 1).radiusM <= largestRadiusM)
            return std::nullopt;
        return EventFault{
            "yield_kg",
            Text::tr("a yield is above 0 kg and digs a radius of at most 2 km; %1 does not.")
                .arg(*event.yieldKg)};
    }
    if (!(event.radiusM >= smallestRadiusM && event.radiusM <= largestRadiusM))
        return EventFault{"radius_m",
                          Text::tr("a radius is 0.25 m to 2 km, not %1.").arg(event.radiusM)};
    if (!(event.depthM > 0 && event.depthM <= largestRadiusM))
        return EventFault{
            "depth_m",
            Text::tr("a depth is above 0 m and at most 2 km, not %1.").arg(event.depthM)};
    return std::nullopt;
}

std::optional<EventFault> findStyleFault(const EffectStyle& style) {
    if (!(style.turbulence >= 0 && style.turbulence <= maxTurbulence))
        return EventFault{"turbulence",
                          Text::tr("turbulence is 0 to 2, not %1.").arg(style.turbulence)};
    if (const int count = style.debris.value_or(0); count < 0 || count > maxDebris)
        return EventFault{"debris_count",
                          Text::tr("a burst throws 0 to 100,000 pieces of debris.")};
    if (style.duration <= Time::zero() || style.duration > latestTime)
        return EventFault{"smoke_duration",
                          Text::tr("smoke burns for more than 0 s and at most 30 days, not %1 s.")
                              .arg(toSeconds(style.duration))};
    return std::nullopt;
}

std::optional<EventFault> findLineFault(const Event& event, const Lattice& lattice) {
    constexpr double longestInRadii = 4000;
    if (!event.end)
        return EventFault{"end_x, end_y",
                          Text::tr("a %1 needs an end.").arg(infoOf(event.type).name)};
    if (event.corners.size() > maxCorners)
        return EventFault{"bends", Text::tr("a line has at most 1,000 bends.")};
    for (const Vec2& corner : event.corners)
        if (auto fault = findPlaceFault(event.position + corner, "bends", lattice))
            return fault;
    if (lengthOf(pointsOf(event)) > longestInRadii * event.radiusM)
        return EventFault{
            "end_x, end_y",
            Text::tr("a line is at most 2,000 times as long as it is wide. Make it in parts.")};
    return findPlaceFault(*event.end, "end_x, end_y", lattice);
}

std::vector<EventId> pairedWith(const EventId& id,
                                const SharedMap<std::pair<EventId, EventId>, bool>& pairs) {
    std::vector<EventId> others;
    for (auto pair = pairs.lowerBound({id, {}}); pair != pairs.end() && pair->first.first == id;
         ++pair)
        others.push_back(pair->first.second);
    return others;
}

} // namespace

std::vector<Vec2> pointsOf(const Event& line) {
    std::vector points{line.position};
    for (const Vec2& corner : line.corners)
        points.emplace_back(line.position + corner);
    points.push_back(line.end.value_or(line.position));
    return points;
}

void setPoints(Event& line, const std::vector<Vec2>& points) {
    line.position = points.front();
    line.end = points.back();
    line.corners.clear();
    line.isCurved = line.isCurved && points.size() > 2; // as a table has it
    for (const Vec2& point : std::span(points).subspan(1, points.size() - 2))
        line.corners.push_back(toCentimetres(point - line.position));
}

PolylinePointer bentPathOf(const Event& event) {
    // One from a file may have any numbers at all.
    if (event.corners.empty() || !infoOf(event.type).isLine() ||
        !std::isfinite(lengthOf(pointsOf(event)) + event.radiusM))
        return {};
    return PolylinePointer(new Polyline(
        event.isCurved ? lineThrough(pointsOf(event), true,
                                     std::max(4 * event.radiusM, lengthOf(pointsOf(event)) / 2000))
                       : pointsOf(event)));
}

void Events::unlist(const EventId& id) {
    m_recorded.erase(id);
    const auto old = m_chains.empty() && m_members.empty() && m_barrages.empty() ? end() : find(id);
    if (old == end())
        return;
    for (const EventId& cause : old->second.after)
        m_chains.erase({cause, id});
    m_members.erase({old->second.phase, id});
    m_barrages.erase(id);
    m_extraRounds -= weightOf(old->second) - 1;
}

void Events::set(EventId id, Event event) {
    unlist(id);
    for (const EventId& cause : event.after)
        m_chains.set({cause, id}, true);
    if (!event.phase.empty())
        m_members.set({event.phase, id}, true);
    if (event.type == EventType::Barrage)
        m_barrages.set(id, true);
    if (!event.recording.empty())
        m_recorded.set(id, true);
    m_extraRounds += weightOf(event) - 1;
    SharedMap::set(std::move(id), std::move(event));
}

void Events::erase(const EventId& id) {
    unlist(id);
    SharedMap::erase(id);
}

std::vector<EventId> Events::followersOf(const EventId& id) const {
    return pairedWith(id, m_chains);
}

std::vector<EventId> Events::membersOf(const EventId& id) const {
    return pairedWith(id, m_members);
}

EventId unusedEventId(const Events& events, const std::string& stem, int& number) {
    EventId id = unusedId(events, stem, number);
    while (events.hasIdsFrom(id + '.'))
        id = unusedId(events, stem, number);
    return id;
}

std::optional<EventFault> findIdFault(const std::string& id) {
    if (isOneWord(id))
        return std::nullopt;
    return EventFault{
        "id", Text::tr("an id is one word, since lists of ids have spaces between; \"%1\" is not.")
                  .arg(toText(id))};
}

std::optional<EventFault> findPlaceFault(const Vec2& place, const QString& columns,
                                         const Lattice& lattice) {
    if (place.allFinite() && lattice.contains(place))
        return std::nullopt;
    const Box2 extent = lattice.extent();
    const auto text = [](double value) { return formatFixed(value, 1); };
    return EventFault{
        columns, Text::tr("%1, %2 is off the terrain, which spans x %3 to %4 and y %5 to %6.")
                     .arg(text(place.x()), text(place.y()), text(extent.min().x()),
                          text(extent.max().x()), text(extent.min().y()), text(extent.max().y()))};
}

std::optional<EventFault> findFault(const Event& event, const Lattice& lattice) {
    if (auto fault = findIdFault(event.id))
        return fault;
    for (const auto& [column, time] :
         {std::pair("time", event.time), std::pair("delay", event.delay)})
        if (time < Time::zero() || time > latestTime)
            return EventFault{column,
                              Text::tr("a time is 0 to 30 days, not %1 s.").arg(toSeconds(time))};
    if (event.type == EventType::Phase)
        return std::nullopt;
    if (!(event.heightM >= 0 && std::isfinite(event.heightM)))
        return EventFault{
            "height_m",
            Text::tr("a height above the ground is 0 m or more, not %1.").arg(event.heightM)};
    if (auto fault = findSizeFault(event))
        return fault;
    if (auto fault = findStyleFault(event.style))
        return fault;
    if (auto fault = findPlaceFault(event.position, "x, y", lattice))
        return fault;
    if (event.type == EventType::Barrage)
        return findBarrageFault(event, lattice);
    return infoOf(event.type).isLine() ? findLineFault(event, lattice) : std::nullopt;
}

Result<Rgb> parseColour(const QString& text) {
    static const QRegularExpression pattern("^#?([0-9a-fA-F]{6})$");
    const QByteArray bytes =
        QByteArray::fromHex(pattern.match(text.trimmed()).captured(1).toLatin1());
    if (bytes.isEmpty())
        return fail(Text::tr("\"%1\" is not a colour. Write it as #d08040.").arg(text));
    Rgb colour{};
    std::ranges::copy(bytes, colour.begin());
    return colour;
}

QString formatColour(const Rgb& colour) {
    return QString::asprintf("#%02x%02x%02x", colour[0], colour[1], colour[2]);
}

QString titleOf(const Event& event) {
    return event.label.isEmpty() ? toText(event.id) : event.label.simplified();
}

QString joinIds(const std::vector<EventId>& ids) {
    QStringList words;
    for (const EventId& id : ids)
        words.append(toText(id));
    return words.join(' ');
}

std::vector<EventId> splitIds(const QString& text) {
    std::vector<EventId> ids;
    for (const QString& word : text.simplified().split(' ', Qt::SkipEmptyParts))
        if (std::ranges::find(ids, word.toStdString()) == ids.end())
            ids.push_back(word.toStdString());
    return ids;
}

} // namespace terrastage
