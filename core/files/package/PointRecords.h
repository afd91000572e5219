#pragma once

#include "core/basics/Maths.h"
#include "core/files/package/Records.h"

#include <ogr_geometry.h>

namespace terrastage {

// What the tables of points with ids have in common.

/// A point added or copied in a GIS has no id, or another's. It gets one from its fid.
std::string idOf(const Record& record, const auto& taken, const char* stem) {
    std::string id = record.text("id").simplified().replace(' ', '_').toStdString();
    while (id.empty() || taken.contains(id))
        id += (id.empty() ? stem : "_") + std::to_string(record.fid());
    return id;
}

/// Not a number for what is no point.
inline Vec2 positionOf(const OGRGeometry* geometry) {
    if (!geometry || geometry->IsEmpty() || wkbFlatten(geometry->getGeometryType()) != wkbPoint)
        return Vec2::Constant(std::numeric_limits<double>::quiet_NaN());
    return {geometry->toPoint()->getX(), geometry->toPoint()->getY()};
}

inline void setPosition(Record& record, const Vec2& position) {
    if (position.allFinite() && position != positionOf(record.geometry()))
        record.setGeometry(std::make_unique<OGRPoint>(position.x(), position.y()));
}

/// Each item stays in its row, with whatever columns a GIS has added to it.
template <class Item>
RecordWriters writersById(Tables& package, const TableSpec& table, const auto& items,
                          const char* stem, void (*write)(Record&, const Item&)) {
    std::map<std::string, std::int64_t> fids;
    std::int64_t lastFid = 0;
    static_cast<void>(package.read(
        table, [&](const Record& record) -> Result<> { // writing reports a damaged table
            fids.emplace(idOf(record, fids, stem), record.fid());
            lastFid = std::max(lastFid, record.fid());
            return {};
        }));
    RecordWriters writers;
    for (const auto& entry : items) {
        const auto known = fids.find(entry.first);
        writers.emplace(known == fids.end() ? ++lastFid : known->second,
                        [&entry, write](Record& record) { write(record, entry.second); });
    }
    return writers;
}

} // namespace terrastage
