#include "core/files/SafeWrite.h"
#include "core/files/package/ScenarioFile.h"
#include "core/scenario/tables/ScenarioRows.h"
#include "core/scenario/takes/Takes.h"
#include "core/stations/dis/Gateway.h"
#include "core/stations/log/Offer.h"
#include "tests/support/Classroom.h"
#include "tests/support/Furnished.h"
#include "tests/support/LossyRelay.h"
#include "tests/support/Suite.h"

#include <QDir>

#include <csignal>
#include <filesystem>

namespace terrastage {

using namespace std::chrono_literals;

/// Through real servers on loopback.
class StationTest : public QObject {
    Q_OBJECT

    static Scenario shelled(int count = 20) {
        return with(plain(), shelling(count, boxAround({500, 500}, 100)));
    }

private Q_SLOTS:
    void anEditInAGisIsSentOrElseKeptAside() {
        Classroom room;
        auto& host = room.share(shelled(2));
        auto& one = room.join("one");
        SessionFile& file = host.file;
        must(file.save());
        runSql(host.path, "UPDATE events SET label = 'Moved'");
        file.mergeOutsideChanges();
        QVERIFY(room.settle());
        QCOMPARE(one.scenario().events.at("shell0").label, "Moved");

        runSql(host.path, "UPDATE events SET label = 'Mine', type = 'moat'");
        file.mergeOutsideChanges();
        QVERIFY(file.needsSave() && file.save() && openScenario(host.path) && host.wasTold("moat"));
        QCOMPARE(runSql(host.path + ".unsent.gpkg", "SELECT label FROM events"), "Mine");
    }

    void aSaveKeepsAnImportThatWasNotYetNoticed() {
        Classroom room;
        auto& host = room.share(shelled(2));
        auto& one = room.join("one");
        SessionFile& file = host.file;
        must(file.save());
        one.put(crater("theirs", 1, {100, 100}));
        QVERIFY(room.settle());
        must(saveScenario(
            host.path, with(must(openScenario(host.path)), {crater("imported", 1, {200, 200})})));
        must(file.save());
        QCOMPARE(must(openScenario(host.path)).events.size(), 4);
        QVERIFY(room.settle() && room.allHave(4));
    }

    void aTokenMayHoldQuotes() {
        Classroom room;
        room.address.token = "a\"b\\c'$d";
        room.share(shelled(2));
        QCOMPARE(room.join("one").scenario().events.size(), 2);
    }

    void workDoneAwayIsSentOnReturnAndOnlyNewsIsFetched() {
        Classroom room;
        auto& host = room.share(shelled(2000));
        room.leave(room.join("one"));
        host.put(crater("hosts", 1, {100, 100}));
        const QString path = room.folder / "one.gpkg";
        must(saveScenario(path, with(must(openScenario(path)), {crater("mine", 2, {200, 200})})));
        QVERIFY(room.settle());
        const auto& one = room.join("one");
        QCOMPARE(one.station->eventsReceived(), 1);
        QVERIFY(one.station->bytesReceived() < 10'000);
        QVERIFY(room.settle() && room.allHave(2002));
    }

    void aHostGoesOnWithItsExercise() {
        Classroom room;
        const auto& host = room.share(shelled());
        room.leave(room.join("one"));
        room.leave(host);
        room.address.url.clear();
        room.share(plain()).put(crater("later", 1, {100, 100}));
        QVERIFY(room.settle());
        QCOMPARE(room.join("one").station->eventsReceived(), 1);
    }

    void aFetchOfTheBaseGoesOnFromWhereItStopped() {
        Classroom room;
        room.share(hills(1, 1025, 1025, 10));
        const std::uint64_t whole = room.join("first").station->bytesReceived();
        VERIFY_REFUSED(joinExercise(room.folder / "one.gpkg", room.address, "one",
                                    Progress([](double share) { return share < 0.5; })),
                       "Join again");
        QVERIFY(!QFile::exists(room.folder / "one.gpkg"));
        QVERIFY(room.join("one").station->bytesReceived() < whole / 2);
    }

    void strangersAreRefusedByName() {
        Classroom room;
        room.share(shelled());
        const QString path = room.folder / "other.gpkg";
        VERIFY_REFUSED(joinExercise(path, {room.address.url, "wrong"}), "refuses this token");
        VERIFY_REFUSED(joinExercise(path, {room.address.url, {}}), "always has a token");
        VERIFY_REFUSED(joinExercise(path, {room.address.url, room.address.token, "tuesday"}),
                       "No exercise named \"tuesday\"");
        QVERIFY(!QFile::exists(path) && !QFile::exists(exerciseFolderOf(path)));

        must(createScenarioFile(path, shelled()));
        VERIFY_REFUSED(joinExercise(path, room.address), "not a copy of this exercise");
        VERIFY_REFUSED(shareExercise(path, shelled(), {room.address}),
                       "another exercise under this name");
        VERIFY_REFUSED(shareExercise(path, shelled(),
                                     {{}, {.port = room.address.url.section(':', -1).toInt()}}),
                       "is in use");
        VERIFY_REFUSED(joinExercise(room.join("one").path, room.address), "already in an exercise");
        must(must(Broker::connect(room.address))->store("offer", bytesOf({{"v", 1}})));
        VERIFY_REFUSED(joinExercise(room.folder / "new.gpkg", room.address), "another version");
    }

    void duplicatesAndMalformedMessagesArePassedOver() {
        Classroom room;
        auto& host = room.share(shelled());
        auto& one = room.join("one");
        host.put(crater("gone", 1, {100, 100}));
        QVERIFY(room.settle());
        const auto broker = must(Broker::connect(room.address));
        const QByteArray adding = must(broker->entryAt(host.station->state().position));
        host.session.applyExternal({.events = {{"gone", std::nullopt}}});
        QVERIFY(room.settle());
        for (const QByteArray& bytes :
             {adding, adding.chopped(9), QByteArray("\xbf\xff\xff"), QByteArray()})
            for (const char* topic : {"log", "roll", "ground"})
                broker->tell(topic, bytes);
        QVERIFY(room.until([&] { return one.wasTold("ignores it"); }));
        room.allAdd();
        room.join("late");
        QVERIFY(room.settle() && room.allHave(22));
    }

    void anEntryThatIsLostOnTheWayIsFetched() {
        Classroom room;
        auto& host = room.share(shelled());
        LossyRelay relay(room.address.url);
        room.address.url = relay.url();
        const auto& one = room.join("one");
        QVERIFY(room.settle());
        relay.loseNextEntry();
        host.put(crater("lost", 1, {100, 100}));
        QVERIFY(room.until([&] { return relay.hasLostIt(); }));
        host.put(crater("next", 2, {200, 200}));
        QVERIFY(room.settle() && room.allHave(22) && !one.wasTold("ignores it"));
        room.leave(one);
    }

    void ourOwnServerIsKilledAndComesBack() {
        Classroom room;
        const auto& host = room.share(shelled());
        room.join("one");
        for (int round = 0; round < 30; ++round) {
            room.allAdd();
            if (round == 10)
                ::kill(static_cast<pid_t>(host.station->server()->processId()), SIGKILL);
            std::this_thread::sleep_for(10ms);
        }
        QVERIFY(room.settle() && room.allHave(80));
    }

    void aServerThatFellBackIsMadeWhole() {
        for (const bool losesAll : {false, true}) {
            Classroom room;
            const std::string store = (room.folder / "store").toStdString();
            OutsideServer server(room.folder / "store", OutsideServer::byToken);
            room.address.url = server.url();
            room.share(shelled());
            const auto& one = room.join("one");
            server.kill();
            std::filesystem::copy(store, store + "-old", std::filesystem::copy_options::recursive);
            server.start();
            room.allAdd();
            QVERIFY(room.settle());

            server.kill();
            QVERIFY(room.until([&] { return !one.station->state().isOnline; }));
            room.allAdd();
            std::filesystem::remove_all(store);
            if (!losesAll)
                std::filesystem::rename(store + "-old", store);
            server.start();
            QVERIFY(room.settle() &&
                    room.until([&] { return room.members.front().station->state().isOffered; }));
            room.join("late");
            QVERIFY(room.settle() && room.allHave(24));
            QVERIFY(one.wasTold("cannot be reached") &&
                    room.members.front().wasTold("has lost entries") +
                            one.wasTold("has lost entries") >
                        0);
        }
    }

    void aServerWithTlsAndAPasswordStillNeedsTheToken() {
        Classroom room;
        const QString certificate = room.folder / "cert.pem";
        QProcess openssl;
        openssl.start("openssl", QProcess::splitCommand(
                                     u"req -x509 -newkey rsa:2048 -nodes -subj /CN=127.0.0.1 "
                                     "-addext subjectAltName=IP:127.0.0.1,DNS:127.0.0.1")
                                     << "-keyout" << room.folder / "key.pem"
                                     << "-out" << certificate);
        QVERIFY(openssl.waitForFinished() && openssl.exitCode() == 0);
        const OutsideServer server(room.folder / "store",
                                   QString("authorization { user: u, password: secret }\ntls { "
                                           "cert_file: \"%1\", key_file: \"%2\" }")
                                       .arg(certificate, room.folder / "key.pem")
                                       .toUtf8());
        room.address.url = server.url().replace("nats://", "tls://u:secret@");
        const auto untrusted = joinExercise(room.folder / "x.gpkg", room.address);
        QVERIFY(!untrusted && !untrusted.error().message.contains("secret"));

        room.address.authorityFile = certificate;
        room.share(shelled());
        room.join("one");
        QVERIFY(room.allHave(20));
        room.address.token = "wrong";
        VERIFY_REFUSED(joinExercise(room.folder / "x.gpkg", room.address),
                       "not the exercise's token");
        room.members.clear();
    }

    void theLeadersClockAndTakeAreFollowed() {
        Classroom room;
        auto& host = room.share(shelled());
        auto& one = room.join("one");
        auto& two = room.join("two");
        one.session.applyExternal(changeTake(one.scenario(), "Run", [](Take&) {}));
        host.session.setClockState({50s, 0});
        QVERIFY(room.until([&] {
            return two.session.clockState().agreesWith({50s, 0, "Run"}, 0);
        }));

        QVERIFY(room.until([&] { return one.station->presences().stations().size() == 3; }));
        one.station->takeLead();
        one.session.setClockState({10s, 4, "Run"});
        QVERIFY(room.until([&] {
            return host.session.clockState().agreesWith(one.session.clockState(), 0.1) &&
                   two.session.clockState().speed == 4;
        }));
        room.leave(one);
        QVERIFY(room.until([&] {
            return host.station->leads() && two.station->presences().stations().size() == 2;
        }));
    }

    void theFoldedChangesGiveThePresentGround() {
        Classroom room;
        auto& host = room.share(shelled(60), true);
        host.session.setClockState({300s, 0});
        QVERIFY(room.until([&] { return host.session.isWorldCurrent(); }));
        room.tick();
        const auto& one = room.join("one");
        const WorldPointer folded = must(one.station->fetchFoldedWorld(one.scenario()));
        QCOMPARE(folded->digestAt({}), host.session.world()->digestAt(300s));
        QVERIFY(folded->schedule().empty());
    }

    void aStationWhoseGroundDiffersTakesTheHostsPatches() {
        Classroom room;
        const auto& host = room.share(shelled(), true);
        auto& one = room.join("one", true);
        const WorldPointer right = worldOf(one.scenario());
        const Change& change = *right->history().changes().front();
        Patch wrong = *right->history().finalGround().patchOf(change);
        for (PatchBlock& block : wrong.blocks)
            for (float& heightM : block.values.heightsM)
                heightM *= 1.001F;
        one.session.borrowFrom(
            must(World::withLoans(one.scenario(), noTake,
                                  {{change.summary.stamp, std::make_shared<const Patch>(wrong)}})));
        QVERIFY(room.until([&] {
            return one.wasTold("taken the host's patches") && one.session.isWorldCurrent();
        }));
        QCOMPARE(one.session.world()->digestAt(1h), host.session.world()->digestAt(1h));
    }

    void disReachesEveryStationAndStopsTheClock() {
        Classroom room;
        auto& host = room.share(placedOnEarth(plain()));
        const auto& one = room.join("one");
        host.session.setClockState({5s, 1});
        const auto gateway = must(Gateway::open({"127.0.0.1:0"}, host.scenario().system));
        const auto out =
            must(UdpSocket::sendingTo("127.0.0.1:" + QString::number(gateway->port())));
        const Vec3 position =
            must(dis::Geocentre::of(host.scenario().system))
                .toEarth(withHeight(host.scenario().lattice().extent().center(), 100))
                .value();
        for (const dis::Pdu& pdu : {dis::Pdu{dis::Detonation{{}, {9, 9, 1}, position}},
                                    {dis::Detonation{{}, {9, 9, 2}, position}, 7, 2},
                                    {dis::EntityState{.type = {1, 1}, .position = position}},
                                    {dis::ClockOrder{{}, false}}})
            must(out->send(dis::encode(pdu)));
        QVERIFY(room.until([&] {
            gateway->serve(host.session);
            return !one.scenario().reports.empty() &&
                   one.session.clockState().agreesWith(host.session.clockState(), 0) &&
                   host.session.clockState().speed == 0;
        }));
        QVERIFY(room.settle() && room.allHave(1) && host.wasTold("exercise 2"));
        QCOMPARE(one.session.clockState().take, "Take 1");
    }
};

TERRASTAGE_SUITE(StationTest);

} // namespace terrastage

#include "StationTest.moc"
