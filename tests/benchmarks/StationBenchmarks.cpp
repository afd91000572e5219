#include "core/files/package/ScenarioFile.h"
#include "core/stations/dis/Gateway.h"
#include "tests/benchmarks/Measuring.h"
#include "tests/support/Classroom.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <fstream>
#include <unistd.h>

namespace terrastage {

namespace {

using namespace std::chrono_literals;

/// Each writer waits for one change to be in the log before it makes the next, so each is an entry.
void write(Classroom& room, const std::vector<Classroom::Member*>& writers,
           std::span<const Event> events) {
    for (QDeadlineTimer nextTick; !events.empty(); std::this_thread::sleep_for(300us)) {
        for (Classroom::Member* writer : writers) {
            if (!events.empty() && writer->station->state().unsent == 0) {
                writer->put(events.front());
                events = events.subspan(1);
            }
        }
        if (nextTick.hasExpired()) {
            room.tick();
            nextTick.setRemainingTime(100ms);
        }
    }
    room.settle();
}

void stationsShareTenThousandChanges(benchmark::State& state) {
    Scorecard card(state);
    Classroom room;
    const Scenario ground = hills(1, 513, 513, 25);
    room.share(ground);
    std::vector<Classroom::Member*> writers;
    for (int number = 1; number < 16; ++number)
        if (Classroom::Member& member = room.join(QString::number(number)); number <= 4)
            writers.push_back(&member);
    const auto joinOnce = [&](const QString& file) {
        return QJsonDocument::fromJson(
                   runProgram({"join", room.address.url, room.folder / file, "--token",
                               room.address.token, "--once", "--json"})
                       .output)
            .object();
    };

    const std::vector<Event> events =
        shelling(10'000, boxAround(ground.lattice().extent().center(), 2000));
    Stopwatch watch;
    write(room, writers, std::span(events).first(9900));
    card.note("changes a second", 9900 / watch.lapMs() * 1000);
    joinOnce("back.gpkg");
    write(room, writers, std::span(events).last(100));
    card.note("entries in the log",
              static_cast<double>(room.members.front().station->state().position));

    std::set<QString> digests;
    for (const Classroom::Member& member : room.members)
        digests.insert(worldOf(member.scenario())->digestAt(latestTime));
    digests.insert(worldOf(with(ground, events))->digestAt(latestTime));
    card.atMost("different digests, of 16 stations and a scenario made alone",
                static_cast<double>(digests.size()), 1);
    room.members.erase(std::next(room.members.begin()), room.members.end());

    const QJsonObject caughtUp = joinOnce("back.gpkg");
    const double firstBytes = joinOnce("first.gpkg")["received_bytes"].toDouble();
    card.note("events in the catching up", caughtUp["received_events"].toDouble());
    card.note("a first join: MB", firstBytes / 1e6);
    card.atMost("bytes for the last 100: % of that",
                100 * caughtUp["received_bytes"].toDouble() / firstBytes, 2);

    // Each up to a world that can be drawn. Both are kept, so that leaving is not timed.
    std::vector<WorldPointer> worlds;
    std::vector<Admitted> late;
    const double openMs = medianMs(
        5, [&] { worlds.push_back(worldOf(must(openScenario(room.folder / "first.gpkg")))); });
    const double joinMs = medianMs(5, [&] {
        const QString path = room.folder / QString("late%1.gpkg").arg(late.size());
        late.push_back(must(joinExercise(path, room.address)));
        must(saveScenario(path, late.back().scenario));
        worlds.push_back(worldOf(late.back().scenario));
    });
    card.note("opening from disk: s", openMs / 1000);
    card.atMost("a late join, over that", joinMs / openMs, 2);
}

double residentMiBOf(qint64 process) {
    double pages = 0;
    std::ifstream("/proc/" + std::to_string(process) + "/statm") >> pages >> pages;
    return pages * static_cast<double>(sysconf(_SC_PAGESIZE)) / mebibyte;
}

/// To the program itself: 1,000 vehicles on circles at 10 Hz, and one PDU in a hundred a
/// detonation.
void stationsHearTenThousandPdusASecond(benchmark::State& state) {
    Scorecard card(state);
    const Scratch folder;
    const Scenario ground = placedOnEarth(hills(1, 257, 257, 25));
    must(createScenarioFile(folder / "a.gpkg", ground));
    const QString address = "127.0.0.1:" + QString::number(freePort());
    QProcess host;
    host.start(QCoreApplication::applicationDirPath() + "/terrastage",
               {"share", folder / "a.gpkg", "--port", "0", "--dis", address});
    host.waitForReadyRead();

    const auto geocentre = must(dis::Geocentre::of(ground.system));
    const auto out = must(UdpSocket::sendingTo(address));
    const Box2 field = grown(ground.lattice().extent(), -200);
    const auto start = std::chrono::steady_clock::now();
    std::vector<double> residentMiB;
    for (int number = 0; number < 300'000; ++number) {
        std::this_thread::sleep_until(start + number / 10 * 1ms);
        const auto id =
            static_cast<std::uint16_t>(number % 100 == 0 ? 1 + number / 100 : number % 1000);
        const Vec2 spoke = 80 * Vec2(std::cos(number * 1e-5), std::sin(number * 1e-5));
        const Vec3 place = withHeight(Dice(id).inside(field) + spoke, 500);
        const Vec3 position = geocentre.toEarth(place).value();
        const Vec3 velocity = geocentre.axesAt(place).value() * Vec3(-spoke.y(), spoke.x(), 0) / 10;
        must(out->send(dis::encode(
            number % 100 == 0 ? dis::Pdu{dis::Detonation{{}, {9, 9, id}, position, {2, 9, 0, 2}}}
                              : dis::Pdu{dis::EntityState{.id = {9, 9, id},
                                                          .type = {1, 1},
                                                          .velocity = velocity,
                                                          .position = position}})));
        if (number % 10'000 == 9999)
            residentMiB.push_back(residentMiBOf(host.processId()));
    }
    card.note("sent in: s",
              std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    host.terminate();
    host.waitForFinished();
    card.quote(host.readAllStandardError().trimmed().constData());

    const Scenario recorded = must(openScenario(folder / "a.gpkg"));
    card.atMost("detonations lost, of 3,000", 3000 - static_cast<double>(recorded.events.size()),
                0);
    card.note("MiB after 10 s", residentMiB[9]);
    card.atMost("MiB at most, with the 3,000 craters dug", std::ranges::max(residentMiB), 600);
}

TERRASTAGE_BENCHMARK(stationsShareTenThousandChanges);
TERRASTAGE_BENCHMARK(stationsHearTenThousandPdusASecond);

} // namespace

} // namespace terrastage
