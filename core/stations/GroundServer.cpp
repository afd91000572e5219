#include "core/stations/GroundServer.h"

#include "core/history/Extraction.h"
#include "core/sharing/Entry.h"
#include "core/sharing/PatchExchange.h"

#include <QCborArray>
#include <QDeadlineTimer>
#include <QRandomGenerator>

namespace terrastage {

namespace {

using namespace std::chrono_literals;

/// In short waits, so that it can be cancelled.
Result<QByteArray> askPatiently(const Broker& broker, const QCborMap& question,
                                const Progress& progress) {
    for (const QDeadlineTimer patience(60s); !patience.hasExpired();
         std::this_thread::sleep_for(100ms)) {
        RETURN_IF_FAILED(progress.report(0));
        if (auto answer = broker.ask("ground", bytesOf(question), 2s);
            !answer || !answer->isEmpty())
            return answer;
    }
    return fail(Text::tr("The host has no ground to give yet."));
}

Result<QByteArray> askHost(const Broker& broker, QCborMap question, const Progress& progress) {
    question.insert(QString("asking"), packed(QRandomGenerator::global()->generate64()));
    const auto answer = askPatiently(broker, question, progress);
    RETURN_IF_FAILED(answer);
    const Shipment shipment = Shipment::in(mapOf(*answer));
    const auto part = [&](qint64 number) {
        return broker.ask(
            "ground",
            bytesOf({{"what", "part"}, {"of", packed(shipment.hash)}, {"number", number}}), 4s);
    };
    return fetchShipment(shipment, part, progress)
        .and_then([](const QByteArray& bytes) -> Result<QByteArray> {
            if (bytes.isEmpty())
                return fail(Text::tr("The host's ground did not arrive whole."));
            return bytes;
        });
}

} // namespace

QByteArray GroundServer::answer(const QByteArray& question, const WorldPointer& world, Time time) {
    constexpr std::size_t maxKept = 8;
    const QCborValue map = mapOf(question);
    const QString what = map["what"].toString();
    if (what == "part") {
        const auto kept =
            std::ranges::find(m_answers, hashIn(map["of"]), &std::pair<Hash, QByteArray>::first);
        return kept == m_answers.end()
                   ? QByteArray()
                   : kept->second.mid(std::clamp<qint64>(integerIn(map["number"]), 0, 1 << 24) *
                                          Shipment::partBytes,
                                      Shipment::partBytes);
    }
    if (!world)
        return {};
    if (std::exchange(m_lastQuestion, question) == question)
        return m_lastAnswer;
    QByteArray bytes;
    if (what == "folded")
        bytes = packPatch(foldWhole(world->history().groundAt(time)));
    else if (what == "index")
        bytes = indexOfPatches(*world);
    else if (what == "patches")
        bytes = packPatches(*world, map["ids"].toVariant().toStringList());

    const Shipment shipment = shipmentOf(bytes);
    std::erase_if(m_answers, [&](const auto& kept) { return kept.first == shipment.hash; });
    m_answers.emplace_back(shipment.hash, bytes);
    if (m_answers.size() > maxKept)
        m_answers.pop_front();
    return m_lastAnswer = bytesOf(shipment.toMap());
}

Result<QByteArray> GroundServer::askFolded(const Broker& broker, const Progress& progress) {
    return askHost(broker, {{"what", "folded"}}, progress);
}

Result<QByteArray> GroundServer::askIndex(const Broker& broker, const Progress& progress) {
    return askHost(broker, {{"what", "index"}}, progress);
}

Result<QByteArray> GroundServer::askPatches(const Broker& broker, const QStringList& ids,
                                            const Progress& progress) {
    return askHost(broker, {{"what", "patches"}, {"ids", QCborArray::fromStringList(ids)}},
                   progress);
}

} // namespace terrastage
