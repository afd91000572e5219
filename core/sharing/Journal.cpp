#include "core/sharing/Journal.h"

#include "core/files/SafeWrite.h"

#include <QDataStream>
#include <QFileInfo>
#include <QSysInfo>
#include <unistd.h>

namespace terrastage {

namespace {

QByteArray headerOf(Hash exercise) {
    return "TerraStage log 1 " + QByteArray::number(static_cast<qulonglong>(exercise), 16) + ' ';
}

quint64 checksumOf(quint64 sequence, const EncodedEntry& encoded) {
    return hashOf(sequence, encoded.hash(), hashRange(encoded.attachment));
}

} // namespace

bool Journal::holds(const QString& path, Hash exercise) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && file.readLine(100).startsWith(headerOf(exercise));
}

Result<std::unique_ptr<Journal>> Journal::open(const QString& path, Hash exercise,
                                               Hash newStation) {
    if (!holds(path, exercise))
        RETURN_IF_FAILED(writeFile(
            path, headerOf(exercise) + QByteArray::number(static_cast<qulonglong>(newStation), 16) +
                      '\n'));
    auto journal = std::make_unique<Journal>();
    journal->m_file.setFileName(path);
    if (!journal->m_file.open(QIODevice::ReadWrite))
        return failToWrite(path, journal->m_file.errorString());
    journal->m_station =
        journal->m_file.readLine(100).trimmed().split(' ').back().toULongLong(nullptr, 16);
    journal->m_station =
        hashRange(QSysInfo::machineHostName().toUtf8() + QSysInfo::machineUniqueId() +
                      QFileInfo(path).canonicalFilePath().toUtf8(),
                  journal->m_station);
    return journal;
}

void Journal::replayInto(Replica& replica) {
    QDataStream stream(&m_file);
    stream.setVersion(QDataStream::Qt_6_4);
    qint64 end = m_file.pos();
    for (;; end = m_file.pos()) {
        quint64 sequence = 0;
        quint64 checksum = 0;
        EncodedEntry encoded;
        stream >> sequence >> encoded.message >> encoded.attachment >> checksum;
        const auto entry =
            stream.status() == QDataStream::Ok && checksum == checksumOf(sequence, encoded)
                ? decodeEntry(mapOf(encoded.message), encoded.attachment)
                : std::nullopt;
        if (!entry)
            break;
        // One that follows an earlier entry than the last shows where a server fell back.
        while (replica.head() != entry->previous && !replica.steps().empty())
            replica.rewind(replica.steps().size() - 1);
        replica.accept(sequence, encoded.hash(), *entry);
    }
    m_file.resize(end);
    m_file.seek(end);
}

void Journal::append(std::uint64_t sequence, const EncodedEntry& encoded) {
    QDataStream stream(&m_file);
    stream.setVersion(QDataStream::Qt_6_4);
    stream << quint64{sequence} << encoded.message << encoded.attachment
           << checksumOf(sequence, encoded);
}

void Journal::sync() {
    if (std::exchange(m_synced, m_file.pos()) != m_file.pos())
        fdatasync(m_file.handle());
}

Result<> Journal::flush() {
    if (!m_file.flush() || m_file.error() != QFileDevice::NoError)
        return failToWrite(m_file.fileName(), m_file.errorString());
    return {};
}

} // namespace terrastage
