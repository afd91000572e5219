#include "core/basics/Numbers.h"
#include "core/dis/Emitter.h"
#include "core/files/Captures.h"
#include "core/files/SafeWrite.h"
#include "core/files/package/ScenarioFile.h"
#include "core/files/tables/MunitionTable.h"
#include "core/scenario/takes/Takes.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Suite.h"

#include <QProcess>

namespace terrastage {

using namespace std::chrono_literals;

class DisTest : public QObject {
    Q_OBJECT

    using Timed = std::vector<std::pair<Time, dis::Pdu>>;

    const Scenario m_ground = placedOnEarth(plain());
    const dis::Geocentre m_geocentre = must(dis::Geocentre::of(m_ground.system));
    Scratch m_folder;

    Vec2 placeAt(double east, double north) const {
        return m_ground.lattice().origin + Vec2(east, north);
    }
    Vec3 positionAt(double east, double north, double heightM = 100) const {
        return m_geocentre.toEarth(withHeight(placeAt(east, north), heightM)).value();
    }

    dis::Pdu shell(std::uint16_t number, double east) const {
        return {dis::Detonation{{}, {9, 9, number}, positionAt(east, 500), {2, 9, 225, 2, 14}}};
    }

    std::vector<dis::Pdu> oneOfEach() const {
        return {{dis::EntityState{{1, 2, 3},
                                  2,
                                  {1, 1, 222, 1, 2, 3, 4},
                                  {1, 2, 3},
                                  positionAt(1, 2),
                                  {0.5, 0.25, 1},
                                  24,
                                  4,
                                  {1, 0, 2},
                                  {0, 0, 0.5},
                                  "T-72"}},
                {dis::Detonation{{1, 2, 3}, {1, 2, 77}, positionAt(3, 4), {2, 9, 0, 2}, 250}},
                {dis::Crater{{1, 2, 5}, positionAt(5, 6), 9, 150}},
                {dis::ClockOrder{{1, 2, 0}, true}},
                {dis::ClockOrder{{1, 2, 0}, false}}};
    }

    Scenario recorded(const Timed& pdus, const Scenario& scenario) const {
        dis::Recorder recorder(scenario, "Run", m_geocentre);
        for (const auto& [time, pdu] : pdus)
            recorder.take(dis::decode(dis::encode(pdu)).pdus.at(0), time, scenario);
        return with(scenario, recorder.flush(scenario));
    }

    /// Raw IP, a second apart, and in fragments of at most this many bytes.
    QString captureOf(const std::vector<dis::Bytes>& datagrams,
                      qsizetype fragmentBytes = 1480) const {
        const auto big = [](qsizetype value) {
            return QByteArray(1, static_cast<char>(value >> 8)) + static_cast<char>(value);
        };
        const auto little = [](qsizetype value) {
            return QByteArray(reinterpret_cast<const char*>(&value), 4);
        };
        QByteArray file =
            QByteArray::fromHex("d4c3b2a1 02000400 00000000 00000000 ffff0000 65000000");
        for (int second = 0; const dis::Bytes& bytes : datagrams) {
            const QByteArray udp = big(3000) + big(3000) + big(8 + std::ssize(bytes)) + big(0) +
                                   QByteArrayView(bytes).toByteArray();
            for (qsizetype offset = 0; offset < udp.size(); offset += fragmentBytes) {
                const QByteArray part = udp.mid(offset, fragmentBytes);
                const qsizetype more = offset + fragmentBytes < udp.size() ? 0x2000 : 0;
                file += little(second) + little(0) + little(20 + part.size()).repeated(2) +
                        big(0x4500) + big(20 + part.size()) + big(second) + big(more + offset / 8) +
                        QByteArray::fromHex("40110000 7f000001 7f000001") + part;
            }
            ++second;
        }
        return m_folder.write("run.pcap", file);
    }

private Q_SLOTS:
    void eachPduComesBackWholeAndIsRefusedWhenCut() {
        for (const dis::Pdu& pdu : oneOfEach()) {
            const dis::Bytes bytes = dis::encode(pdu);
            QVERIFY(dis::decode(bytes).pdus == std::vector{pdu});
            for (std::size_t length = 1; length < bytes.size(); ++length) {
                const dis::Datagram cut = dis::decode(std::span(bytes).first(length));
                QVERIFY(cut.isMalformed && cut.pdus.empty());
            }
        }
    }

    void tsharkReadsWhatWeMean() {
        std::vector<dis::Bytes> datagrams;
        std::ranges::transform(oneOfEach(), std::back_inserter(datagrams), dis::encode);
        QProcess tshark;
        tshark.start("tshark", {"-n", "-r", captureOf(datagrams), "-V"});
        QVERIFY(tshark.waitForFinished(60'000));
        const QString text = QString(tshark.readAllStandardOutput()).simplified();
        for (const char* words :
             {"PDU type: Entity State (1)", "Force ID: 2", "(222)", "Entity Marking: T-72",
              "Psi: 0.5", "PDU type: Detonation (3)", "Event Number: 77", "Ground Impact (3)",
              "Point Object State (43)", "Start / Resume (13)", "Stop / Freeze (14)"})
            QVERIFY2(text.contains(words, Qt::CaseInsensitive), words);
        QVERIFY(text.contains("X: " + formatFixed(positionAt(3, 4).x(), 6).chopped(3)));
        QVERIFY(!text.contains("Malformed"));
    }

    void heightsGoThroughTheGeoid() {
        // Its height over the ellipsoid, by the ellipsoid's own equation. The geoid lies 14.4 m low
        // here.
        const Vec3 sea = positionAt(1000, 1000, 0);
        VERIFY_NEAR((sea.cwiseQuotient(Vec3(6'378'137, 6'378'137, 6'356'752.314)).norm() - 1) *
                        sea.norm(),
                    -14.4, 0.2);
        VERIFY_NEAR(m_geocentre.toMap(sea).value().z(), 0, 1e-3);
        VERIFY_REFUSED(dis::Geocentre::of({}), "nowhere on Earth");
    }

    void aCraterIsDugOnceAndOnlyInItsTake() {
        dis::Pdu onVehicle = shell(3, 300);
        std::get<dis::Detonation>(onVehicle.body).result = 1;
        const dis::Pdu echo{dis::Crater{{9, 9, 50}, positionAt(101, 500), 4, 90}};
        const dis::Pdu object{dis::Crater{{9, 9, 51}, positionAt(700, 500), 12, 200}};
        const Scenario scenario = recorded({{1s, shell(1, 100)},
                                            {1s, shell(1, 100)},
                                            {2s, echo},
                                            {2s, onVehicle},
                                            {3s, object},
                                            {4s, shell(4, 700)},
                                            {90s, object},
                                            {99s, shell(1, 100)},
                                            {200s, shell(1, 900)},
                                            {201s, shell(5, 5000)}},
                                           m_ground);
        QCOMPARE(scenario.events.size(), 3);
        VERIFY_NEAR(heightAt(*worldOf(scenario), placeAt(700, 500)), 98, 0.1);
        QCOMPARE(heightAt(*must(World::build(scenario, noTake)), placeAt(700, 500)), 100);
        QVERIFY(with(scenario, removeTake(scenario, "Run")).events.empty());
    }

    void onlyWhatExplodesOnTheGroundDigs() {
        const auto digs = [this](const std::function<void(dis::Detonation&)>& change) {
            dis::Pdu pdu = shell(1, 100);
            change(std::get<dis::Detonation>(pdu.body));
            return recorded({{1s, pdu}}, m_ground).events.size() == 1;
        };
        for (const int warhead : {0, 1000, 1600, 2000, 2005, 3000, 4000, 5000, 6000, 8000})
            QCOMPARE(digs([&](auto& round) { round.warhead = warhead; }),
                     warhead < 2000 || warhead == 6000);
        QVERIFY(!digs([](auto& flare) { flare.isExpendable = true; }));
        QVERIFY(!digs([](auto& bullet) {
            bullet.munition = {2, 8, 225, 2, 1};
            bullet.warhead = 0;
        }));
        for (const double heightM : {101.0, 160.0})
            QCOMPARE(digs([&](auto& round) {
                         round.result = dis::Detonation::unspecified;
                         round.position = positionAt(100, 500, heightM);
                     }),
                     heightM < 110);
    }

    void aParkedEntityStaysAndAnUpdateMovesIt() {
        const dis::EntityState parked{
            .id = {1, 2, 3}, .force = 2, .type = {1, 1, 0, 9}, .position = positionAt(100, 100)};
        const dis::EntityState update{
            .id = {1, 2, 3}, .position = positionAt(200, 100), .isUpdate = true};
        QCOMPARE(dis::encode({update}).size(), 72);
        const auto world =
            worldOf(recorded({{0s, {update}}, {1s, {parked}}, {61s, {update}}}, m_ground));
        const ActorRecord& record = *world->actors().find("dis-1.2.3");
        QVERIFY(record.kind.name == "tank" && record.entity.side == "red");
        QVERIFY(!record.isPresentAt(500ms) && record.isPresentAt(60s) && record.isPresentAt(200s) &&
                !record.isPresentAt(210s));
        VERIFY_NEAR((record.track.at(62s).place - placeAt(200, 100)).norm(), 0, 0.01);
    }

    void theEchoOfOurOwnStrikeDigsNothing() {
        const Scenario scenario = withCast(
            m_ground, {truck("gun", placeAt(100, 100)), prop("hut", "hut", placeAt(300, 100))},
            {{"fire", {}, {Verb::TimeComes, {}, 1}, {}, {{Verb::StrikeAt, "hut", 9}}}});
        const auto world = worldOf(scenario);
        const Change& strike = *world->history().changes().front();
        const Vec3 position = m_geocentre.toEarth(withHeight(strike.footprint.from, 100)).value();
        dis::Recorder recorder(scenario, "Run", m_geocentre);
        recorder.take({dis::Detonation{{}, {9, 9, 1}, position, {2, 9}}}, strike.time + 1s,
                      scenario, world.get());
        recorder.take({dis::Crater{{9, 9, 2}, position, 2, 40}}, strike.time + 90s, scenario,
                      world.get());
        QVERIFY(recorder.flush(scenario).isEmpty());
        recorder.take({dis::Detonation{{}, {9, 9, 3}, position, {2, 9}}}, strike.time + 200s,
                      scenario, world.get());
        QCOMPARE(recorder.flush(scenario).events.size(), 1);
    }

    void anAirBurstGoesOutAsOne() {
        const auto world = worldOf(with(
            m_ground,
            {Event{.id = "high", .position = placeAt(500, 500), .yieldKg = 10, .heightM = 50}}));
        const auto pdus = dis::Emitter(m_geocentre, {1, 1, 0}).advance(*world, {100ms, 1, 0});
        QCOMPARE(dis::encode(pdus.at(0)).at(100), 25);
    }

    void theMostExactMunitionCounts() {
        const Scenario ground = with(
            m_ground,
            must(importTable(
                tableOfMunitions(),
                m_folder.write("m.csv",
                               "Type;Name;Yield (kg)\n2.9;any;1,5\n2.*.225.2.14;155 mm;11\n2;;3\n"),
                m_ground)));
        QCOMPARE(recorded({{1s, shell(1, 100)}}, ground).events.begin()->second.yieldKg, 11);
        QCOMPARE(yieldOfMunition(ground.munitions, {2, 9, 222, 2}), 1.5);
        QVERIFY(must(importTable(tableOfMunitions(),
                                 m_folder.write("m.csv", munitionsAsCsv(ground.munitions)), ground))
                    .munitions == ground.munitions);
        VERIFY_REFUSED(importTable(tableOfMunitions(),
                                   m_folder.write("m.csv", "type,yield_kg\nshell,3\n"), ground),
                       "row 2");
    }

    void anEntityIsReckonedBetweenItsStatesAndThenLapses() {
        const Vec3 north = positionAt(500, 510, 900) - positionAt(500, 500, 900);
        Timed pdus;
        for (int tenth = 0; tenth <= 20; ++tenth)
            pdus.emplace_back(
                10s + tenth * 100ms,
                dis::Pdu{dis::EntityState{.id = {1, 2, 3},
                                          .force = 2,
                                          .type = {1, 2},
                                          .velocity = north,
                                          .position = positionAt(500, 500 + tenth, 900)}});
        must(createScenarioFile(m_folder / "a.gpkg", recorded(pdus, m_ground)));
        const auto world = worldOf(must(openScenario(m_folder / "a.gpkg")));
        QCOMPARE(world->scenario().reports.begin()->second->reports.size(), 1);
        const ActorRecord& record = *world->actors().find("dis-1.2.3");
        VERIFY_NEAR((record.track.at(20s).place - placeAt(500, 600)).norm(), 0, 0.05);
        VERIFY_NEAR(record.heightOverM(100, 20s), 900, 0.05);
        QVERIFY(record.entity.side == "red" && !record.isPresentAt(9s) && record.isPresentAt(24s) &&
                !record.isPresentAt(26s));
    }

    void whatWeSendIsHeardAsWhatHappened() {
        Event charge = crater("b", 8, placeAt(200, 800));
        charge.yieldKg = 500;
        const auto ours = worldOf(
            withCast(with(m_ground, {crater("a", 5, placeAt(800, 800)), charge,
                                     crater("skipped", 40, placeAt(500, 900))}),
                     {truck("lorry", placeAt(100, 100), {placeAt(300, 200), placeAt(300, 500)})}));
        dis::Emitter emitter(m_geocentre, {1, 1, 0});
        Timed pdus;
        for (Time wall{}; wall < 40s; wall += 50ms) {
            const Time time = wall < 30s ? wall : wall + 20s;
            for (const dis::Pdu& pdu : emitter.advance(*ours, {time, 1, toSeconds(wall)}))
                pdus.emplace_back(time, pdu);
        }
        const auto theirs = worldOf(recorded(pdus, m_ground));
        QVERIFY(pdus.size() < 80);
        QCOMPARE(theirs->scenario().events.size(), 2);
        for (const Vec2& place : {placeAt(800, 800), placeAt(200, 800)})
            VERIFY_NEAR(heightAt(*theirs, place), heightAt(*ours, place), 0.05);
        for (Time time = 1s; time < 30s; time += 700ms) {
            const ActorPose real = ours->actors().find("lorry")->track.at(time);
            const ActorPose heard = theirs->actors().find("dis-1.1.1")->track.at(time);
            QVERIFY((real.place - heard.place).norm() < 2 &&
                    real.heading.dot(heard.heading) > 0.98);
        }
    }

    void aHelicopterIsHeardWithItsHeightAndAttitude() {
        Entity flyer = truck("h", placeAt(100, 100), {placeAt(100, 800), placeAt(900, 800)});
        flyer.kind = "helicopter";
        const auto ours = worldOf(withCast(m_ground, {flyer}));
        dis::Emitter emitter(m_geocentre, {1, 1, 0});
        Timed pdus;
        for (Time time{}; time < 30s; time += 50ms)
            for (const dis::Pdu& pdu : emitter.advance(*ours, {time, 1, toSeconds(time)}))
                pdus.emplace_back(time, pdu);
        must(createScenarioFile(m_folder / "h.gpkg", recorded(pdus, m_ground)));
        const auto theirs = worldOf(must(openScenario(m_folder / "h.gpkg")));
        const ActorRecord& heard = *theirs->actors().find("dis-1.1.1");
        const TimedPath& real = *ours->actors().find("h")->track.path();
        QCOMPARE(heard.kind.name, "helicopter");
        QVERIFY(real.attitudeAt(21s).rollDegrees > 15);
        for (Time time = 1s; time < 30s; time += 2s) {
            VERIFY_NEAR(heard.heightOverM(100, time), real.placeAt(time).z(), 2);
            VERIFY_NEAR(heard.sightingAt(time)->attitude.rollDegrees,
                        real.attitudeAt(time).rollDegrees, 6);
            VERIFY_NEAR(heard.sightingAt(time)->attitude.pitchDegrees,
                        real.attitudeAt(time).pitchDegrees, 6);
        }
    }

    void recordedCratersStayWhenARuleFiresAnEvent() {
        const Vec2 middle = m_ground.lattice().extent().center();
        Event held = crater("held", 0, middle);
        held.held = true;
        Scenario scenario =
            withCast(with(m_ground, {held}), {truck("truck", middle + Vec2(200, 200))},
                     {{"rule", {}, {Verb::TimeComes, {}, 0.5}, {}, {{Verb::Fire, "held"}}}});
        scenario =
            with(scenario,
                 must(importCapture(captureOf({{1}, dis::encode(shell(1, 50))}), scenario)).edit);
        QCOMPARE(worldOf(scenario)->eventsAppliedBy(latestTime), 2);
    }

    void aCaptureIsReadThroughItsFragmentsAndBundles() {
        dis::Bytes bundle;
        for (std::uint16_t number = 1; number <= 50; ++number)
            std::ranges::copy(dis::encode(shell(number, 15.0 * number)),
                              std::back_inserter(bundle));
        dis::Pdu other = shell(60, 900);
        other.exercise = 2;
        const QString path = captureOf({{1, 2, 3}, bundle, dis::encode(other)});
        VERIFY_REFUSED(importCapture(path, m_ground), "exercises in it are: 1, 2");
        const Scenario scenario = with(m_ground, must(importCapture(path, m_ground, 1)).edit);
        QCOMPARE(scenario.events.size(), 50);
        QCOMPARE(scenario.events.begin()->second.time, 1s);
        QCOMPARE(must(importCapture(path, scenario, 2)).edit.takes->back().name, "run 2");

        const QByteArray whole = must(readFile(path));
        for (qsizetype length = 0; length < whole.size(); length += 97) {
            const auto cut =
                importCapture(m_folder.write("cut.pcap", whole.left(length)), m_ground, 1);
            QVERIFY(cut ? cut->edit.events.size() == 50 : cut.error().message.contains("cut.pcap"));
        }
    }
};

TERRASTAGE_SUITE(DisTest);

} // namespace terrastage

#include "DisTest.moc"
