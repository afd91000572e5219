#pragma once

#include "core/actors/sight/Sight.h"
#include "core/terrain/Picking.h"
#include "core/world/World.h"

namespace terrastage {

/// A line over the ground, with an observer at its start and a target at its end.
struct SightLine {
    Vec2 from = Vec2::Zero();
    Vec2 to = Vec2::Zero();
    double eyeM = 1.7; ///< Above the ground.
    double targetM = 1.7;

    double lengthM() const { return (to - from).norm(); }
    bool operator==(const SightLine&) const = default;
};

/// The ground along such a line, at one time.
struct Section {
    Time time{};
    std::vector<double> heightsM; ///< Evenly spaced, both ends included.
    Vec3 eye;
    Vec3 target;
    std::optional<Vec3> obstacle; ///< Where the view is first blocked.
    Blocker blocker = Blocker::Ground;
    std::vector<double> coverM = {}; ///< Over each of the heights.

    /// "Clear", or where it is blocked.
    QString verdict() const;
};

Section takeSection(const World& world, Time time, const SightLine& line);

} // namespace terrastage
