#include "core/files/Captures.h"

#include "core/geography/Gdal.h"
#include "core/scenario/takes/Takes.h"

#include <QFileInfo>
#include <QtEndian>

#include <pcap/pcap.h>

#include <set>

namespace terrastage {

namespace {

using Bytes = std::span<const std::uint8_t>;

std::size_t wordAt(Bytes bytes, std::size_t offset) {
    return offset + 2 <= bytes.size() ? qFromBigEndian<std::uint16_t>(&bytes[offset]) : 0;
}

Bytes from(Bytes bytes, std::size_t offset) {
    return bytes.subspan(std::min(offset, bytes.size()));
}

/// How many bytes come before the IP packet; none for a link that we do not know.
std::optional<std::size_t> linkHeaderBytes(int link, Bytes frame) {
    constexpr std::size_t vlanTag = 0x8100;
    switch (link) {
    case DLT_EN10MB:
        return wordAt(frame, 12) == vlanTag ? 18 : 14;
    case DLT_NULL:
    case DLT_LOOP:
        return 4;
    case DLT_LINUX_SLL:
        return 16;
    case DLT_LINUX_SLL2:
        return 20;
    case DLT_RAW:
    case DLT_IPV4:
    case DLT_IPV6:
        return 0;
    default:
        return std::nullopt;
    }
}

/// Takes IP packets, and gives UDP datagrams. One longer than an Ethernet frame comes in fragments.
class Reassembly {
public:
    /// Empty unless this packet completes one. It lasts until the next call.
    Bytes add(Bytes packet) {
        constexpr std::uint8_t udp = 17;
        constexpr std::size_t moreFragments = 0x2000;
        if (packet.size() >= 48 && packet[0] >> 4U == 6 && packet[6] == udp)
            return payloadOf(from(packet, 40));
        if (packet.size() < 20 || packet[0] >> 4U != 4 || packet[9] != udp)
            return {};

        const Bytes content = from(packet.first(std::min(packet.size(), wordAt(packet, 2))),
                                   std::size_t{4} * (packet[0] & 15U));
        const std::size_t offset = 8 * (wordAt(packet, 6) & (moreFragments - 1));
        const bool isLast = (wordAt(packet, 6) & moreFragments) == 0;
        if (offset == 0 && isLast)
            return payloadOf(content);

        if (m_unfinished.size() > 256)
            m_unfinished.clear();
        const Hash key = hashRange(packet.subspan(12, 8), wordAt(packet, 4));
        Unfinished& datagram = m_unfinished[key];
        datagram.bytes.resize(std::max(datagram.bytes.size(), offset + content.size()));
        std::ranges::copy(content, datagram.bytes.data() + offset);
        datagram.filled += datagram.offsets.insert(offset).second ? content.size() : 0;
        datagram.hasEnd = datagram.hasEnd || isLast;
        if (!datagram.hasEnd || datagram.filled < datagram.bytes.size())
            return {};
        m_whole = std::move(m_unfinished.extract(key).mapped().bytes);
        return payloadOf(m_whole);
    }

private:
    struct Unfinished {
        std::vector<std::uint8_t> bytes;
        std::set<std::size_t> offsets;
        std::size_t filled = 0;
        bool hasEnd = false;
    };

    static Bytes payloadOf(Bytes datagram) {
        return from(datagram.first(std::min(datagram.size(), wordAt(datagram, 4))), 8);
    }

    std::map<Hash, Unfinished> m_unfinished;
    std::vector<std::uint8_t> m_whole;
};

QString unusedNameFor(const QString& path, const Scenario& scenario) {
    const QString stem = QFileInfo(path).completeBaseName().simplified();
    QString name = stem;
    for (int number = 2; scenario.findTake(name) || name.isEmpty(); ++number)
        name = QString("%1 %2").arg(stem).arg(number).simplified();
    return name;
}

Result<> checkExercises(const std::set<int>& found, std::optional<int> wanted) {
    QStringList numbers;
    for (const int number : found)
        numbers.append(QString::number(number));
    if (found.empty())
        return fail(
            Text::tr("it holds no entity states, detonations or craters of DIS 5, 6 or 7."));
    if (wanted ? !found.contains(*wanted) : found.size() > 1)
        return fail(Text::tr("the DIS exercises in it are: %1. Choose one of them.")
                        .arg(numbers.join(", ")));
    return {};
}

} // namespace

Result<bool> readCapture(const QString& path, const std::function<void(Time, Bytes)>& take,
                         const Progress& progress) {
    RETURN_IF_FAILED(checkReadable(path));
    std::array<char, PCAP_ERRBUF_SIZE> cause{};
    const QFileInfo file(path);
    const std::unique_ptr<pcap_t, decltype(&pcap_close)> capture(
        pcap_open_offline(QFile::encodeName(file.absoluteFilePath()).constData(), cause.data()),
        pcap_close);
    if (!capture)
        return fail(Text::tr("%1 is not a pcap or pcapng capture: %2.")
                        .arg(path, QString::fromUtf8(cause.data())));
    const int link = pcap_datalink(capture.get());
    if (!linkHeaderBytes(link, {}))
        return fail(
            Text::tr("%1 was captured on a link of type %2. Capture on Ethernet or loopback.")
                .arg(path)
                .arg(link));

    Reassembly reassembly;
    std::optional<Time> first;
    pcap_pkthdr* header = nullptr;
    const std::uint8_t* data = nullptr;
    int status = 0;
    for (double bytesRead = 0; (status = pcap_next_ex(capture.get(), &header, &data)) == 1;
         bytesRead += header->caplen + 16) {
        RETURN_IF_FAILED(
            progress.report(std::min(1.0, bytesRead / static_cast<double>(file.size()))));
        const Time time = std::chrono::seconds(header->ts.tv_sec % (std::int64_t{1} << 40U)) +
                          Time(header->ts.tv_usec);
        first = first.value_or(time);
        const Bytes frame(data, header->caplen);
        if (const Bytes datagram =
                reassembly.add(from(frame, linkHeaderBytes(link, frame).value_or(0)));
            !datagram.empty())
            take(std::max(time - *first, Time::zero()), datagram);
    }
    return status == PCAP_ERROR_BREAK;
}

Result<CaptureImport> importCapture(const QString& path, const Scenario& scenario,
                                    std::optional<int> exercise, const Progress& progress) {
    const auto geocentre = dis::Geocentre::of(scenario.system);
    RETURN_IF_FAILED(geocentre);
    dis::Recorder recorder(scenario, unusedNameFor(path, scenario), *geocentre);
    std::set<int> exercises;
    Time last{};
    std::optional<Vec3> somewhere;
    const auto take = [&](Time time, Bytes datagram) {
        for (const dis::Pdu& pdu : dis::decode(datagram).pdus) {
            exercises.insert(pdu.exercise);
            if (pdu.exercise != exercise.value_or(pdu.exercise))
                continue;
            recorder.take(pdu, time, scenario);
            last = std::max(last, time);
            if (const auto* state = std::get_if<dis::EntityState>(&pdu.body))
                somewhere = state->position;
            if (const auto* detonation = std::get_if<dis::Detonation>(&pdu.body))
                somewhere = detonation->position;
        }
    };
    const auto isWhole = readCapture(path, take, progress);
    RETURN_IF_FAILED(isWhole);
    if (const Result<> chosen = checkExercises(exercises, exercise); !chosen)
        return failAt(path, chosen.error());

    const dis::Tally& tally = recorder.tally();
    if (tally.overLimits > 0)
        return fail(Text::tr("%1 holds more than a take can: 30 days, %L2 entities, %L3 reports of "
                             "them, and yields that an event can have. Split it.")
                        .arg(path)
                        .arg(dis::Recorder::maxEntities)
                        .arg(dis::Recorder::maxReports));
    if (tally.craters + tally.entities + tally.offTerrain == 0)
        return fail(Text::tr("Nothing in %1 digs or moves. %2").arg(path, describe(tally)));
    if (tally.craters + tally.entities == 0)
        return fail(
            Text::tr("Nothing in %1 is on this terrain.").arg(path) +
            (somewhere
                 ? ' ' + Text::tr("It took place near %1.").arg(dis::describePlace(*somewhere))
                 : QString()));
    const auto closed = inTurn(scenario, recorder.flush(scenario), [&](const Scenario& recorded) {
        return closeTake(recorded, recorder.takeName());
    });
    RETURN_IF_FAILED(closed);
    return CaptureImport{
        *closed,
        Text::tr("The new take \"%1\" lasts %2. %3")
                .arg(recorder.takeName(), formatClock(last), describe(tally)) +
            (*isWhole ? QString()
                      : ' ' + Text::tr("The capture is cut short, and was read up to there."))};
}

} // namespace terrastage
