#include "core/stations/log/Offer.h"

#include "core/files/SafeWrite.h"
#include "core/files/package/ScenarioFile.h"

#include <QDir>
#include <QMessageAuthenticationCode>
#include <QTemporaryDir>

namespace terrastage {

namespace {

const QByteArray offerName = "offer";

QByteArray proofOf(Hash exercise, const QString& token) {
    return QMessageAuthenticationCode::hash(QByteArray::number(static_cast<qulonglong>(exercise)),
                                            token.toUtf8(), QCryptographicHash::Sha256);
}

Result<Shipment> sendBase(const Broker& broker, const Scenario& bare, const Progress& progress) {
    const QTemporaryDir folder;
    if (!folder.isValid())
        return failToWrite(QDir::tempPath(), folder.errorString());
    QFile file(folder.filePath("base.gpkg"));
    RETURN_IF_FAILED(createScenarioFile(file.fileName(), bare, progress.part(0, 0.7)));
    if (!file.open(QIODevice::ReadOnly))
        return failToWrite(file.fileName(), file.errorString());
    return sendShipment(broker, file, progress.part(0.7, 1));
}

} // namespace

Result<std::optional<Offer>> Offer::read(const Broker& broker) {
    const auto stored = broker.stored(offerName);
    if (!stored && broker.lacksStreams())
        return std::nullopt;
    return stored.map([](const QByteArray& bytes) {
        const QCborValue map = mapOf(bytes);
        const Offer offer{integerIn(map["v"]), hashIn(map["exercise"]), hashIn(map["ground"]),
                          Shipment::in(map["base"]), map["proof"].toByteArray()};
        return offer.protocol == 0 ? std::nullopt : std::optional(offer);
    });
}

Result<> Offer::make(const Broker& broker, const Scenario& bare, const QString& token,
                     const Progress& progress) {
    const auto earlier = read(broker);
    RETURN_IF_FAILED(earlier);
    const auto base = *earlier && isStored(broker, (*earlier)->base).value_or(false)
                          ? (*earlier)->base
                          : sendBase(broker, bare, progress);
    RETURN_IF_FAILED(base);
    const Hash exercise = bare.membership.exercise;
    return broker.store(offerName, bytesOf({{"v", protocolVersion},
                                            {"exercise", packed(exercise)},
                                            {"ground", packed(bare.base->facts().hash)},
                                            {"base", base->toMap()},
                                            {"proof", proofOf(exercise, token)}}));
}

Result<> Offer::checkFor(const QString& token) const {
    if (protocol != protocolVersion)
        return fail(Text::tr("The exercise is shared by another version of TerraStage, in protocol "
                             "%1, and this one speaks %2. Use the same version on every station.")
                        .arg(protocol)
                        .arg(protocolVersion));
    if (proof != proofOf(exercise, token))
        return fail(Text::tr("That is not the exercise's token."));
    return {};
}

Result<> Offer::fetchBase(const Broker& broker, const QString& folder, const QString& path,
                          const Progress& progress) const {
    const QString name = QString("base-%1.part").arg(base.hash, 0, 16);
    for (const QString& other : QDir(folder).entryList({"base-*.part"}))
        if (other != name)
            QDir(folder).remove(other);
    QFile file(QDir(folder).filePath(name));
    if (!file.open(QIODevice::ReadWrite))
        return failToWrite(file.fileName(), file.errorString());
    const auto isWhole = fetchShipment(base, storedPartsOf(broker, base), file, progress);
    if (!isWhole)
        return fail(isWhole.error().message + ' ' +
                    Text::tr("Join again to go on from where the terrain stopped."));
    if (!*isWhole) {
        file.remove();
        return fail(Text::tr("The terrain arrived damaged. Join again to fetch it afresh."));
    }
    return file.rename(path) ? Result<>() : failToWrite(path, file.errorString());
}

} // namespace terrastage
