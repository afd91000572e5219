#include "stations/GroundDesk.h"

#include "core/history/Extraction.h"
#include "core/sharing/Entry.h"
#include "core/sharing/PatchExchange.h"

#include <QCborArray>

namespace terrastage {

namespace {

using namespace std::chrono_literals;

Result<QByteArray> askHost(const Broker& broker, const QCborMap& question,
                           const Progress& progress) {
    Shipment shipment;
    while (shipment.size == 0) {
        RETURN_IF_FAILED(progress.report(0));
        const auto answer = broker.ask("ground", bytesOf(question), 20s);
        RETURN_IF_FAILED(answer);
        shipment = Shipment::in(mapOf(*answer));
        std::this_thread::sleep_for(shipment.size == 0 ? 200ms : 0ms); // it is still digging
    }
    const auto part = [&](qint64 number) {
        return broker.ask(
            "ground",
            bytesOf({{"what", "part"}, {"of", packed(shipment.hash)}, {"number", number}}), 10s);
    };
    return fetchShipment(shipment, part, progress)
        .and_then([](const QByteArray& bytes) -> Result<QByteArray> {
            if (bytes.isEmpty())
                return fail(Text::tr("The host's ground did not arrive whole."));
            return bytes;
        });
}

} // namespace

QByteArray GroundDesk::answer(const QByteArray& question, const World* world, Time time) {
    constexpr std::size_t mostKept = 8;
    const QCborValue map = mapOf(question);
    const QString what = map["what"].toString();
    if (what == "part") {
        const auto kept =
            std::ranges::find(m_answers, hashIn(map["of"]), &std::pair<Hash, QByteArray>::first);
        return kept == m_answers.end()
                   ? QByteArray()
                   : kept->second.mid(std::clamp<qint64>(map["number"].toInteger(), 0, 1 << 24) *
                                          Shipment::partBytes,
                                      Shipment::partBytes);
    }
    QByteArray bytes;
    if (world && what == "folded")
        bytes = packPatch(foldWhole(world->history().groundAt(time)));
    else if (world && what == "index")
        bytes = indexOfPatches(*world);
    else if (world && what == "patches")
        bytes = packPatches(*world, map["ids"].toVariant().toStringList());

    const Shipment shipment = shipmentOf(bytes);
    std::erase_if(m_answers, [&](const auto& kept) { return kept.first == shipment.hash; });
    m_answers.emplace_back(shipment.hash, bytes);
    if (m_answers.size() > mostKept)
        m_answers.pop_front();
    return bytesOf(shipment.toMap());
}

Result<QByteArray> GroundDesk::askFolded(const Broker& broker, const Progress& progress) {
    return askHost(broker, {{"what", "folded"}}, progress);
}

Result<QByteArray> GroundDesk::askIndex(const Broker& broker, const Progress& progress) {
    return askHost(broker, {{"what", "index"}}, progress);
}

Result<QByteArray> GroundDesk::askPatches(const Broker& broker, const QStringList& ids,
                                          const Progress& progress) {
    return askHost(broker, {{"what", "patches"}, {"ids", QCborArray::fromStringList(ids)}},
                   progress);
}

} // namespace terrastage
