#include "core/actors/Bearings.h"
#include "core/files/tables/TrackTable.h"
#include "core/scenario/EntityEditing.h"
#include "core/world/Following.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Suite.h"

namespace terrastage {

using namespace std::chrono_literals;

class FlightTest : public QObject {
    Q_OBJECT

    const Scenario m_ground =
        placedOnEarth(terrainOf(101, 101, 100, [](const Vec2&) { return 100; }));
    const Vec2 m_origin = m_ground.lattice().origin;
    Scratch m_folder;

    /// North for 6 km, and then east.
    Entity flyer(const std::string& kind) const {
        return {.id = "f",
                .kind = kind,
                .position = m_origin + Vec2(1000, 1000),
                .route = {m_origin + Vec2(1000, 7000), m_origin + Vec2(8000, 7000)},
                .speedMps = 100,
                .heightsM = {200, 500}};
    }
    static const TimedPath& pathIn(const World& world, const EntityId& id) {
        return *world.actors().find(id)->track.path();
    }
    Result<Edit> imported(const QString& name, const QByteArray& text,
                          const QString& kind = {}) const {
        return importTracks(m_folder.write(name, text), m_ground, kind);
    }
    QByteArray degreesOf(const Vec2& offsetM, const QString& form) const {
        const LatLon place = m_ground.system.toLatLon(m_origin + offsetM).value();
        return form.arg(place.lat, 0, 'f', 8).arg(place.lon, 0, 'f', 8).toUtf8();
    }

private Q_SLOTS:
    void aPlaneClimbsToItsHeightsAndBanksIntoItsTurn() {
        const auto world = worldOf(withCast(m_ground, {flyer("aircraft")}));
        const TimedPath& path = pathIn(*world, "f");
        VERIFY_NEAR((path.placeAt(30s) - withHeight(m_origin + Vec2(1000, 3996), 450)).norm(), 0,
                    2);
        VERIFY_NEAR(path.attitudeAt(30s).pitchDegrees, degrees(std::atan(0.05)), 0.1);
        VERIFY_NEAR(path.attitudeAt(30s).rollDegrees, 0, 0.1);
        VERIFY_NEAR(path.placeAt(100s).z(), 600, 0.01);

        const double turnRate = radians(bearingOf(path.poseAt(58500ms).heading) -
                                        bearingOf(path.poseAt(57500ms).heading));
        QVERIFY(turnRate > 0.05);
        VERIFY_NEAR(path.attitudeAt(58s).rollDegrees, degrees(std::atan(100 * turnRate / 9.81)), 3);
        VERIFY_NEAR(path.poseAt(path.end() + 60s).speedMps, 100, 0.5);
    }

    void aHelicopterLeansAheadToSetOffAndHoversAtItsEnd() {
        const auto world = worldOf(withCast(m_ground, {flyer("helicopter")}));
        const TimedPath& path = pathIn(*world, "f");
        for (Time time = 1s; time < 30s; time += 700ms) {
            QVERIFY(path.attitudeAt(time).pitchDegrees < -15);
            VERIFY_NEAR(path.poseAt(time).speedMps, 3 * toSeconds(time), 0.5);
            VERIFY_NEAR(path.poseAt(path.end() - time).speedMps, 3 * toSeconds(time), 0.5);
        }
        VERIFY_NEAR((path.placeAt(1h) - withHeight(m_origin + Vec2(8000, 7000), 600)).norm(), 0,
                    0.01);
    }

    void heightsAreOverTheSeaAndAPlaneFliesOnLevel() {
        Entity plane = flyer("aircraft");
        plane.heightsM = {900, 500, 50};
        Scenario flooded = withCast(m_ground, {plane});
        flooded.settings.seaLevelM = 1000;
        const auto world = worldOf(flooded);
        VERIFY_NEAR(pathIn(*world, "f").placeAt(0s).z(), 1900, 0.01);
        VERIFY_NEAR(pathIn(*world, "f").placeAt(1h).z(), 1050, 0.01);
    }

    void itsSamplesTellWhereItWentAndWhenItArrived() {
        const auto world = worldOf(withCast(m_ground, {flyer("helicopter")}));
        const Track& track = world->actors().find("f")->track;
        const std::vector<Track::Sample> samples = track.samples();
        QVERIFY(samples.size() > 20 && samples.front().pose.activity == Activity::Moving);
        QVERIFY(samples.back().time == track.end() &&
                samples.back().pose.activity == Activity::Arrived);
    }

    void aModelNamedAsAFlyingKindTakesItsPlaceAndFlies() {
        const Model kite{"Aircraft", {{-1, 0, 0}, {1, 0, 0}, {0, 2, 1}}, {{{0, 1, 2}, {}}}};
        const EntityKind kind = must(
            findKind(entityKinds(with(m_ground, addModel(m_ground, kite)).models), "aircraft"));
        QVERIFY(kind.flies() && kind.sizeM == kite.sizeM());
    }

    void aLeaderThatGetsATrackKeepsItsKindAndLeavesItsConvoyTheRoute() {
        const Vec2 goal = m_origin + Vec2(500, 900);
        const Scenario convoy =
            withCast(m_ground, {truck("lead", m_origin + Vec2(500, 530), {goal}, "c"),
                                truck("next", m_origin + Vec2(500, 500), {}, "c")});
        QByteArray gpx = "<gpx><trk><name>lead</name><trkseg>";
        for (const int step : {1, 2})
            gpx += degreesOf({1000 * step, 200}, R"(<trkpt lat="%1" lon="%2">)") +
                   "<time>2019-05-01T10:0" + QByteArray::number(step) + ":00Z</time></trkpt>";
        const auto world = worldOf(with(
            convoy,
            must(importTracks(m_folder.write("c.gpx", gpx + "</trkseg></trk></gpx>"), convoy))));
        QCOMPARE(world->actors().find("lead")->kind.name, "truck");
        VERIFY_NEAR((world->actors().find("next")->track.at(5min).place - goal).norm(), 0, 10);
    }

    void aCameraOnBoardRollsWithIt() {
        const auto world = worldOf(withCast(m_ground, {flyer("aircraft")}));
        const Camera camera = cameraAt(*world, {"nose", {{}}, "f", Mount::Rides}, 58s);
        VERIFY_NEAR(camera.roll, pathIn(*world, "f").attitudeAt(58s).rollDegrees, 1);
        VERIFY_NEAR((camera.eye - pathIn(*world, "f").placeAt(58s)).norm(), 0, 10);
    }

    void aTrackPassesItsRowsInAnyOrder() {
        const Edit edit = must(imported("a.csv", "Time;ID;Kind;X;Y;Alt (ft)\n"
                                                 "20;jet;;723000;5199000;2000\n"
                                                 "10;jet;Aircraft;721000;5199000;1000\n"
                                                 "0;van;truck;720100;5198100;\n"
                                                 "10;van;;720200;5198100;\n"));
        const auto world = worldOf(with(m_ground, edit));
        VERIFY_NEAR((pathIn(*world, "jet").placeAt(20s) - Vec3(723'000, 5'199'000, 609.6)).norm(),
                    0, 0.01);
        QVERIFY(!world->actors().find("jet")->isPresentAt(9s));
        const ActorRecord& van = *world->actors().find("van");
        QVERIFY(van.keepsToGround());
        VERIFY_NEAR(van.track.at(5s).place.x(), 720'150, 0.01);
    }

    void aFaultyTrackIsRefusedByItsRow() {
        const QByteArray start = "id,kind,time,x,y,z\na,drone,0,720100,5198100,150\n";
        VERIFY_REFUSED(imported("b.csv", start + "a,,0,720200,5198100,150\n"),
                       "row 2 has this track");
        VERIFY_REFUSED(imported("b.csv", start + "a,,5,720200,5198100,10\n"), "under the ground");
        VERIFY_REFUSED(imported("b.csv", start + "A,drone,5,720200,5198100,150\n"),
                       "spells A as a");
        VERIFY_REFUSED(imported("b.csv", start + "a,,5,100,100,500\n"), "row 3");
        VERIFY_REFUSED(imported("b.csv", start + "b,,5,720200,5198100,150\n"), "kind of b");
        VERIFY_REFUSED(imported("b.csv", "id,kind,time,x,y,height\na,drone,0,720100,5198100,9\n"),
                       "alt_m");
    }

    void gpxAndKmlGiveTheSameFlight() {
        QByteArray gpx = "<gpx><trk><name>Survey 1</name><trkseg>";
        QByteArray whens;
        QByteArray coords;
        for (int step = 0; step < 3; ++step) {
            const Vec2 offsetM(1000 + 100 * step, 2000);
            const QByteArray moment =
                "2019-05-01T10:00:" + QByteArray::number(10 + 10 * step) + 'Z';
            gpx += degreesOf(offsetM, R"(<trkpt lat="%1" lon="%2">)") + "<ele>180</ele><time>" +
                   moment + "</time></trkpt>";
            whens += "<when>" + moment + "</when>";
            coords += degreesOf(offsetM, "<gx:coord>%2 %1 80</gx:coord>");
        }
        const Edit fromGpx = must(imported("a.gpx", gpx + "</trkseg></trk></gpx>"));
        const Edit fromKml = must(imported(
            "a.kml",
            R"(<kml xmlns:gx="http://www.google.com/kml/ext/2.2"><Placemark><name>Survey 1</name>)"
            "<gx:Track><altitudeMode>relativeToGround</altitudeMode>" +
                whens + coords + "</gx:Track></Placemark></kml>"));
        for (const Edit& edit : {fromGpx, fromKml}) {
            const auto world = worldOf(with(m_ground, edit));
            QCOMPARE(world->actors().find("Survey_1")->kind.name, "drone");
            VERIFY_NEAR((pathIn(*world, "Survey_1").placeAt(10s) -
                         withHeight(m_origin + Vec2(1100, 2000), 180))
                            .norm(),
                        0, 0.05);
        }
        VERIFY_REFUSED(
            imported("b.gpx", R"(<gpx><trk><trkseg><trkpt lat="1" lon="2"/></trkseg></trk></gpx>)"),
            "a place and a time");
    }
};

TERRASTAGE_SUITE(FlightTest);

} // namespace terrastage

#include "FlightTest.moc"
