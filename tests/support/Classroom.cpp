#include "tests/support/Classroom.h"

#include "core/files/SafeWrite.h"
#include "core/files/package/ScenarioFile.h"
#include "core/scenario/tables/ScenarioRows.h"

#include <QDir>

#include <arpa/inet.h>

namespace terrastage {

using namespace std::chrono_literals;

int freePort() {
    sockaddr_in address{AF_INET, 0, {htonl(INADDR_LOOPBACK)}, {}};
    socklen_t size = sizeof address;
    // Left open, so that the kernel gives the port to no one else while a server on it is down.
    const int claim = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    const int yes = 1;
    setsockopt(claim, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
    if (bind(claim, reinterpret_cast<sockaddr*>(&address), size) != 0)
        qFatal("No port is free.");
    getsockname(claim, reinterpret_cast<sockaddr*>(&address), &size);
    return ntohs(address.sin_port);
}

OutsideServer::OutsideServer(const QString& folder, QByteArray config)
    : m_folder(folder), m_config(std::move(config)) {
    QDir().mkpath(folder);
    start();
}

void OutsideServer::start() {
    must(writeFile(m_folder + ".conf", m_config));
    m_process.setStandardErrorFile(m_folder + ".log");
    QStringList arguments{"-c", m_folder + ".conf",     "-a", "127.0.0.1",
                          "-p", QString::number(m_port)};
    if (!m_config.contains("jetstream"))
        arguments << "-js"
                  << "-sd" << m_folder;
    m_process.start(ChildServer::program(), arguments);
    for (const QDeadlineTimer end(20s);
         !readFile(m_folder + ".log").value_or("").contains("Server is ready");
         std::this_thread::sleep_for(20ms))
        if (end.hasExpired())
            qFatal("%s", readFile(m_folder + ".log").value_or("").constData());
}

void OutsideServer::kill() {
    m_process.kill();
    m_process.waitForFinished();
}

Classroom::Member::Member(const QString& ownPath, Admitted admitted, bool digs)
    : HeadlessStation(ownPath, std::move(admitted), digs,
                      [this](const Remark& remark) { remarks.append(remark.text); }),
      path(ownPath) {}

Classroom::Member& Classroom::share(const Scenario& scenario, bool digs) {
    const QString path = folder / "host.gpkg";
    if (!QFile::exists(path))
        must(createScenarioFile(path, scenario));
    Member& host = members.emplace_back(
        path, must(shareExercise(path, must(openScenario(path)), {address, {.port = 0}, "host"})),
        digs);
    address = host.station->address();
    return host;
}

Classroom::Member& Classroom::join(const QString& name, bool digs) {
    const QString path = folder / (name + ".gpkg");
    return members.emplace_back(path, must(joinExercise(path, address, name)), digs);
}

void Classroom::leave(const Member& member) {
    must(saveScenario(member.path, member.scenario()));
    members.remove_if([&](const Member& other) { return &other == &member; });
}

void Classroom::tick() {
    for (Member& member : members)
        member.tick();
}

bool Classroom::until(const std::function<bool()>& holds) {
    for (const QDeadlineTimer end(30s); !end.hasExpired(); std::this_thread::sleep_for(2ms)) {
        tick();
        if (holds())
            return true;
    }
    return false;
}

bool Classroom::settle() {
    return until([this] {
        return std::ranges::all_of(members, [this](const Member& member) {
            const LogLink::State state = member.station->state();
            return state.isSettled() && member.scenario().membership.head == state.head &&
                   state.head == members.front().scenario().membership.head;
        });
    });
}

void Classroom::allAdd() {
    static Dice dice(1);
    for (Member& member : members) {
        int number = 1;
        member.put(crater(unusedId(member.scenario().events, "new", number), 1,
                          dice.inside(boxAround({500, 500}, 400))));
    }
}

bool Classroom::allHave(std::size_t events) const {
    return std::ranges::all_of(members, [&](const Member& member) {
        return member.scenario().events.size() == events &&
               rowsOf(member.scenario()) == rowsOf(members.front().scenario());
    });
}

QString Classroom::states() const {
    QString text;
    for (const Member& member : members) {
        const LogLink::State state = member.station->state();
        text += QString("\n%1 events, %2 unsent, read %3 of %4, %5. %6")
                    .arg(member.scenario().events.size())
                    .arg(state.unsent)
                    .arg(state.position)
                    .arg(state.last)
                    .arg(state.isSettled() ? "settled" : "unsettled", state.trouble);
    }
    return text;
}

} // namespace terrastage
