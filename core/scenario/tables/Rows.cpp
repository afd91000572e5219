#include "core/scenario/tables/Rows.h"
#include "core/basics/Compression.h"

#include <QCborArray>
#include <QCborMap>
#include <QCborStreamWriter>

namespace terrastage {

Row rowOf(const Fields& fields) {
    Row row;
    QCborStreamWriter writer(&row);
    writer.startMap(fields.size());
    for (const auto& [name, value] : fields) {
        writer.appendTextString(name.data(), std::ssize(name));
        QCborValue(value).toCbor(writer, QCborValue::EncodingOptions(QCborValue::UseFloat16) |
                                             QCborValue::UseIntegers);
    }
    writer.endMap();
    return row;
}

Fields fieldsOf(const Row& row) {
    Fields fields;
    for (const QCborMap map = QCborValue::fromCbor(row).toMap(); const auto& [name, value] : map)
        fields[name.toString().toStdString()] = value;
    return fields;
}

RowChanges changesSince(const Rows& earlier, const RowLookup& present) {
    RowChanges changes;
    for (const auto& [key, before] : earlier)
        if (Row after = present(key); after != before)
            changes.emplace_hint(changes.end(), key, RowChange{before, std::move(after)});
    return changes;
}

RowChanges differencesOf(const Rows& before, const Rows& after) {
    RowChanges changes;
    for (const auto& [key, row] : before)
        changes[key].before = row;
    for (const auto& [key, row] : after)
        changes[key].after = row;
    std::erase_if(changes,
                  [](const auto& entry) { return entry.second.before == entry.second.after; });
    return changes;
}

QByteArray packRows(const Rows& rows) {
    QCborArray list;
    for (const auto& [key, row] : rows)
        list << QString::fromStdString(key.table) << QString::fromStdString(key.name) << row;
    return compressed(list.toCborValue().toCbor());
}

std::optional<Rows> unpackRows(const QByteArray& bytes) {
    QCborParserError error;
    const QCborValue value = QCborValue::fromCbor(decompressed(bytes), &error);
    const QCborArray list = value.toArray();
    if (error.error != QCborError::NoError || !value.isArray() || list.size() % 3 != 0)
        return std::nullopt;
    Rows rows;
    for (qsizetype index = 0; index < list.size(); index += 3)
        rows[{list[index].toString().toStdString(), list[index + 1].toString().toStdString()}] =
            list[index + 2].toByteArray();
    return rows;
}

} // namespace terrastage
