#include "core/files/tables/TrackFiles.h"

#include "core/basics/Numbers.h"
#include "core/files/SafeWrite.h"
#include "core/terrain/GroundReader.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QTimeZone>
#include <QXmlStreamReader>

#include <set>

namespace terrastage {

namespace {

struct Fix {
    int line = 0;
    LatLon place = {};
    std::optional<double> heightM = {};
    QDateTime moment = {};
};

struct RecordedTrack {
    QString name;
    QString type;
    QString altitudeMode; ///< KML's. Empty for GPX, whose heights are above the sea.
    std::vector<Fix> fixes;
    std::size_t timed = 0; ///< KML lists its times and its places apart.
    std::size_t placed = 0;

    Fix& at(std::size_t index) {
        fixes.resize(std::max(fixes.size(), index + 1));
        return fixes[index];
    }
};

QDateTime momentIn(const QString& text) {
    QDateTime moment = QDateTime::fromString(text.trimmed(), Qt::ISODateWithMs);
    if (moment.timeSpec() == Qt::LocalTime) // both formats mean UTC
        moment.setTimeZone(QTimeZone::utc());
    return moment;
}

double numberIn(QStringView text) {
    return parseNumber(text.trimmed().toString()).value_or(qQNaN());
}

/// For an element inside a trk or a Placemark. `parent` is the element that holds it.
void readPartOfTrack(QXmlStreamReader& xml, const QString& parent, RecordedTrack& track) {
    const QString name = xml.name().toString();
    const auto line = static_cast<int>(xml.lineNumber());
    if (name == "trkpt") {
        track.at(track.placed++) = {
            line,
            {numberIn(xml.attributes().value("lat")), numberIn(xml.attributes().value("lon"))}};
    } else if (parent == "trkpt" && name == "ele") {
        track.fixes.back().heightM = numberIn(xml.readElementText());
    } else if (parent == "trkpt" && name == "time") {
        track.fixes.back().moment = momentIn(xml.readElementText());
    } else if (parent == "Track" && name == "when") {
        track.at(track.timed++).moment = momentIn(xml.readElementText());
    } else if (parent == "Track" && name == "coord") {
        const QStringList parts = xml.readElementText().replace(',', ' ').simplified().split(' ');
        Fix& fix = track.at(track.placed++);
        fix = {line,
               {numberIn(parts.value(1)), numberIn(parts.value(0))},
               numberIn(parts.value(2, "0")),
               fix.moment};
    } else if (name == "altitudeMode" && parent.endsWith("Track")) {
        track.altitudeMode = xml.readElementText().trimmed();
    } else if ((parent == "trk" || parent == "Placemark") && (name == "name" || name == "type")) {
        (name == "name" ? track.name : track.type) = xml.readElementText().simplified();
    }
}

Result<> checkFixes(const std::vector<RecordedTrack>& tracks, const QString& path) {
    for (const RecordedTrack& track : tracks)
        for (const Fix& fix : track.fixes)
            if (!fix.moment.isValid() || fix.line == 0 || !(std::abs(fix.place.lat) <= 90) ||
                !std::isfinite(fix.place.lon + fix.heightM.value_or(0)))
                return fail(Text::tr("%1, line %2: each point of a track needs a place and a time.")
                                .arg(path)
                                .arg(std::max(fix.line, track.fixes.front().line)));
    return {};
}

Result<std::vector<RecordedTrack>> parseTracks(const QByteArray& content, const QString& path) {
    std::vector<RecordedTrack> tracks;
    QXmlStreamReader xml(content);
    QStringList open;
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::EndElement && !open.isEmpty())
            open.removeLast();
        if (!xml.isStartElement())
            continue;
        const QString name = xml.name().toString();
        if (name == "trk" || name == "Placemark")
            tracks.emplace_back().altitudeMode = name == "trk" ? "" : "clampToGround";
        else if (open.contains("trk") || open.contains("Placemark"))
            readPartOfTrack(xml, open.back(), tracks.back());
        if (xml.isStartElement() && open.size() < 100)
            open.append(name);
        else if (xml.isStartElement())
            xml.skipCurrentElement();
    }
    if (xml.hasError())
        return fail(
            Text::tr("%1, line %2: %3").arg(path).arg(xml.lineNumber()).arg(xml.errorString()));
    std::erase_if(tracks, [](const RecordedTrack& track) { return track.fixes.empty(); });
    if (tracks.empty())
        return fail(Text::tr("%1 has no tracks. A route or a plain line has no times, and so is "
                             "not one.")
                        .arg(path));
    RETURN_IF_FAILED(checkFixes(tracks, path));
    return tracks;
}

/// Makes its heights those above the sea, and gives how high most of it is above the ground.
double settleHeights(RecordedTrack& track, const Scenario& scenario) {
    GroundReader ground{Ground(scenario.base)};
    std::vector<double> clearancesM;
    for (Fix& fix : track.fixes) {
        const double groundM =
            ground.heightM(scenario.system.fromLatLon(fix.place).value_or(Vec2::Zero()));
        if (track.altitudeMode.startsWith("clamp"))
            fix.heightM.reset();
        else if (track.altitudeMode.startsWith("relative"))
            fix.heightM = groundM + fix.heightM.value_or(0);
        clearancesM.push_back(fix.heightM.value_or(groundM) - groundM);
    }
    std::ranges::sort(clearancesM);
    return clearancesM[clearancesM.size() * 3 / 4];
}

QString likelyKindOf(const RecordedTrack& track, double clearanceM) {
    double lengthM = 0;
    for (std::size_t end = 1; end < track.fixes.size(); ++end)
        lengthM += distanceM(track.fixes[end - 1].place, track.fixes[end].place);
    const double speedMps = 1000 * lengthM /
                            static_cast<double>(std::max<qint64>(
                                1, track.fixes.front().moment.msecsTo(track.fixes.back().moment)));
    if (speedMps > 75)
        return "aircraft";
    if (clearanceM > 30)
        return speedMps > 25 ? "helicopter" : "drone";
    return speedMps > 3 ? "car" : "soldier";
}

/// From its name, so that a later import of the file replaces it.
QString idOfTrack(const RecordedTrack& track, const QString& path, std::set<QString>& taken) {
    static const QRegularExpression odd("[^A-Za-z0-9_]+");
    QString stem = (track.name.isEmpty() ? QFileInfo(path).completeBaseName() : track.name)
                       .left(40)
                       .replace(odd, "_");
    if (stem.isEmpty() || !stem.front().isLetter())
        stem.prepend("track");
    QString id = stem;
    for (int number = 2; !taken.insert(id).second; ++number)
        id = stem + '_' + QString::number(number);
    return id;
}

} // namespace

bool isTrackFile(const QString& path) {
    return QStringList{"gpx", "kml", "kmz"}.contains(QFileInfo(path).suffix().toLower());
}

Result<Sheet> readTrackFile(const QString& path, const Scenario& scenario,
                            const std::optional<EntityKind>& kind) {
    if (path.endsWith(".kmz", Qt::CaseInsensitive))
        return fail(Text::tr("%1 is a zip archive. Unpack it, and import its .kml.").arg(path));
    auto tracks = readFile(path).and_then(
        [&](const QByteArray& content) { return parseTracks(content, path); });
    RETURN_IF_FAILED(tracks);
    QDateTime start = tracks->front().fixes.front().moment;
    for (const RecordedTrack& track : *tracks)
        start = std::min(start, std::ranges::min(track.fixes, {}, &Fix::moment).moment);
    if (const qint64 afterS = scenario.settings.start.secsTo(start);
        start >= scenario.settings.start && afterS < 86'400)
        start = scenario.settings.start;

    const auto kinds = entityKinds(scenario.models);
    Sheet sheet{path, {0, {"id", "kind", "label", "time", "lat", "lon", "alt_m"}}, {}};
    sheet.usesDecimalPoint = true;
    std::set<QString> taken;
    for (RecordedTrack& track : *tracks) {
        const QString id = idOfTrack(track, path, taken);
        const auto old = scenario.entities.find(id.toStdString());
        const bool isNew = old == scenario.entities.end();
        const QString likely = likelyKindOf(track, settleHeights(track, scenario));
        const EntityKind own =
            kind.value_or(findKind(kinds, isNew ? track.type : toText(old->second.kind))
                              .value_or(*findKind(kinds, likely)));
        QDateTime last;
        for (const Fix& fix : track.fixes)
            if (std::exchange(last, fix.moment) != fix.moment) // a logger may repeat a second
                sheet.rows.push_back(
                    {fix.line,
                     {id, toText(own.name), isNew ? guardText(track.name) : QString(),
                      formatFixed(static_cast<double>(start.msecsTo(fix.moment)) / 1000, 3),
                      formatFixed(fix.place.lat, 9), formatFixed(fix.place.lon, 9),
                      own.flies() && fix.heightM ? formatFixed(*fix.heightM, 2) : QString()}});
    }
    return sheet;
}

} // namespace terrastage
