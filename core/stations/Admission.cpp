#include "core/stations/Admission.h"

#include "core/files/SafeWrite.h"
#include "core/files/package/ScenarioFile.h"
#include "core/stations/log/Offer.h"

#include <QDir>
#include <QRandomGenerator>
#include <QSysInfo>

namespace terrastage {

namespace {

Hash madeUpId() {
    return QRandomGenerator::system()->generate64() | 1U;
}

QString journalOf(const QString& path) {
    return exerciseFolderOf(path) + "/log";
}

Result<std::unique_ptr<QLockFile>> claimFolder(const QString& path) {
    const QString folder = exerciseFolderOf(path);
    if (!QFileInfo(folder).isDir() &&
        !QDir().mkdir(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner))
        return failToWrite(folder, Text::tr("its folder is missing, or you have no permission"));
    auto lock = std::make_unique<QLockFile>(folder + "/lock");
    lock->setStaleLockTime(0);
    if (lock->tryLock(0))
        return lock;
    if (lock->error() != QLockFile::LockFailedError)
        return failToWrite(folder, Text::tr("you have no permission"));
    return fail(Text::tr("%1 is already in an exercise, in another program. Each station needs a "
                         "file of its own.")
                    .arg(path));
}

Result<QString> keptToken(const QString& path) {
    const QString file = tokenFileOf(path);
    if (!QFile::exists(file))
        RETURN_IF_FAILED(writeFile(file, madeUpToken().toUtf8() + '\n'));
    QFile::setPermissions(file, QFile::ReadOwner | QFile::WriteOwner);
    return readFile(file).map([](const QByteArray& bytes) { return QString(bytes.trimmed()); });
}

Result<Admitted> admit(Station::Parts parts, const QString& path, Scenario original,
                       const Membership& membership, const Progress& progress) {
    Scenario scenario = original;
    scenario.membership = membership;
    auto journal = Journal::open(journalOf(path), scenario.membership.exercise, madeUpId());
    RETURN_IF_FAILED(journal);
    parts.journal = std::move(*journal);
    const auto station = Station::open(std::move(parts), scenario);
    RETURN_IF_FAILED(station);
    RETURN_IF_FAILED((*station)->waitUntilSettled(progress));
    (*station)->update(scenario);
    return Admitted{*station, std::move(scenario), std::move(original)};
}

Result<> connectHost(Station::Parts& parts, const QString& path, ChildServer::Settings server) {
    if (parts.address.token.isEmpty())
        RETURN_IF_FAILED(
            keptToken(path).map([&](const QString& token) { parts.address.token = token; }));
    if (parts.address.url.isEmpty()) {
        RETURN_IF_FAILED(
            (Address{"localhost", parts.address.token, parts.address.exercise}.check()));
        server.token = parts.address.token;
        server.folder = QFileInfo(exerciseFolderOf(path) + "/server").absoluteFilePath();
        auto started = ChildServer::start(server);
        RETURN_IF_FAILED(started);
        parts.server = std::move(*started);
        parts.address.url = parts.server->ownUrl();
    }
    auto broker = Broker::connect(parts.address);
    RETURN_IF_FAILED(broker);
    parts.broker = std::move(*broker);
    return {};
}

Result<Offer> findOffer(const Broker& broker, const Address& address) {
    const auto offer = Offer::read(broker);
    RETURN_IF_FAILED(offer);
    if (!*offer)
        return fail(Text::tr("No exercise named \"%1\" is shared at %2.")
                        .arg(address.exercise, address.shownUrl()));
    return (*offer)->checkFor(address.token).map([&] { return **offer; });
}

Result<Scenario> openCopy(const QString& path, const Offer& offer) {
    auto scenario = openScenario(path);
    if (scenario && (scenario->membership.exercise != offer.exercise ||
                     scenario->base->facts().hash != offer.ground))
        return fail(
            Text::tr(
                "%1 is not a copy of this exercise, and is left as it is. Join with a new file.")
                .arg(path));
    return scenario;
}

} // namespace

QString exerciseFolderOf(const QString& path) {
    return path + ".exercise";
}

QString tokenFileOf(const QString& path) {
    return exerciseFolderOf(path) + "/token";
}

QString usualStationName() {
    const QString user = qEnvironmentVariable("USER");
    return (user.isEmpty() ? QString() : user + '@') + QSysInfo::machineHostName();
}

Result<Admitted> shareExercise(const QString& path, Scenario scenario, ShareSettings settings,
                               const Progress& progress) {
    const bool isFirst = !QFileInfo::exists(exerciseFolderOf(path));
    auto lock = claimFolder(path);
    RETURN_IF_FAILED(lock);
    Membership membership = scenario.membership;
    if (!Journal::holds(journalOf(path), membership.exercise)) {
        QDir(exerciseFolderOf(path) + "/server").removeRecursively();
        const Hash exercise = madeUpId();
        membership = {exercise, exercise};
    }
    Station::Parts parts{.lock = std::move(*lock),
                         .server = {},
                         .broker = {},
                         .journal = {},
                         .address = std::move(settings.address),
                         .name = settings.name,
                         .isHost = true};
    auto admitted = connectHost(parts, path, settings.server).and_then([&] {
        return admit(std::move(parts), path, std::move(scenario), membership, progress);
    });
    parts = {};
    if (!admitted && isFirst)
        QDir(exerciseFolderOf(path)).removeRecursively();
    return admitted;
}

Result<Admitted> joinExercise(const QString& path, const Address& address, const QString& name,
                              const Progress& progress) {
    auto broker = Broker::connect(address);
    RETURN_IF_FAILED(broker);
    const auto offer = findOffer(**broker, address);
    RETURN_IF_FAILED(offer);
    const bool isNew = !QFile::exists(path);
    auto scenario = isNew ? fail({}) : openCopy(path, *offer);
    if (!isNew)
        RETURN_IF_FAILED(scenario);

    auto lock = claimFolder(path);
    RETURN_IF_FAILED(lock);
    if (isNew) {
        RETURN_IF_FAILED(
            offer->fetchBase(**broker, exerciseFolderOf(path), path, progress.part(0, 0.7)));
        scenario = openCopy(path, *offer);
        RETURN_IF_FAILED(scenario);
    }
    return admit({.lock = std::move(*lock),
                  .server = {},
                  .broker = std::move(*broker),
                  .journal = {},
                  .address = address,
                  .name = name},
                 path, *scenario, scenario->membership, progress.part(isNew ? 0.7 : 0, 1));
}

} // namespace terrastage
