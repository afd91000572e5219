#include "core/actors/sight/Solids.h"

#include "core/actors/Bearings.h"

namespace terrastage {

Ring Solid::outlineAt(Time time) const {
    const ActorPose pose = record->track.at(time);
    const Vec2 right = rightOf(pose.heading) * record->sizeM().x() / 2;
    const Vec2 ahead = pose.heading * record->sizeM().y() / 2;
    return {pose.place - right - ahead, pose.place + right - ahead, pose.place + right + ahead,
            pose.place - right + ahead, pose.place - right - ahead};
}

Solids solidsAmong(std::span<const ActorRecord> records, const Lattice& lattice) {
    std::vector<Solid> solids;
    for (const ActorRecord& record : records) {
        if (record.entity.role != Role::Prop || !record.kind.isSolid())
            continue;
        // An edit during a take may have moved it.
        Box2 places(record.track.at({}).place);
        for (const Track::Sample& sample : record.track.samples())
            places.extend(sample.pose.place);
        solids.push_back({&record, grown(places, record.sizeM().head<2>().norm() / 2)});
    }
    return {std::move(solids), lattice};
}

} // namespace terrastage
