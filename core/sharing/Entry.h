#pragma once

#include "core/scenario/tables/Rows.h"
#include "core/sharing/Packing.h"

#include <vector>

namespace terrastage {

/// One step of an exercise's log. Each names the hash of the one before, and the first the
/// exercise's id.
struct Entry {
    Hash id = 0; ///< It keeps this if it is lost and written again.
    Hash previous = 0;
    Hash station = 0;
    QString author;
    Rows rows = {};
    std::vector<RowKey> overruled = {};
    /// Hashes of its writer's own rows that it stands for, though it holds later or merged ones.
    std::vector<Hash> supersedes = {};
};

/// An entry as the server holds it.
struct EncodedEntry {
    static constexpr qsizetype maxInline = 60'000;

    QByteArray message;
    QByteArray attachment =
        {}; ///< Rows that are too many for the message, which names them as a shipment.

    Hash hash() const { return hashRange(message); }
};

/// A caller that has packed the entry's rows already may give them.
EncodedEntry encodeEntry(const Entry& entry, QByteArray packedRows = {});
/// 0 for a message that is no entry.
Hash previousOf(const QCborMap& message);
/// Of size 0 where the message holds its rows.
Shipment attachmentOf(const QCborMap& message);
/// None for a damaged one.
std::optional<Entry> decodeEntry(const QCborMap& message, const QByteArray& attachment = {});

Shipment shipmentOf(const QByteArray& bytes);

} // namespace terrastage
