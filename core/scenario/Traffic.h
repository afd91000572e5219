#pragma once

#include "core/basics/Maths.h"
#include "core/basics/Result.h"
#include "core/basics/SharedMap.h"
#include "core/basics/Time.h"

#include <array>
#include <memory>
#include <vector>

namespace terrastage {

/// Ties what other simulators sent to one take, whatever that is later named. Empty for what was
/// authored.
using RecordingId = std::string;

/// What another simulator said of one of its entities.
struct EntityReport {
    enum class Kind : std::uint8_t { Truck, Car, Tank, Soldier, Aircraft, Boat, Helicopter, Drone };
    enum class State : std::uint8_t { Whole, Damaged, Destroyed, Gone };
    using Id = std::array<std::uint16_t, 3>; ///< Site, application and number.

    Time time{};
    double x = 0;
    double y = 0;
    float heightM = 0; ///< Above the sea.
    Eigen::Vector3f velocityMps = Eigen::Vector3f::Zero();
    Eigen::Vector3f accelerationMps2 = Eigen::Vector3f::Zero();
    float headingDegrees = 0;
    float turnDegreesPerS = 0;
    Id id{};
    Kind kind = Kind::Truck;
    std::uint8_t force = 0; ///< 1 is friendly, 2 opposing and 3 neutral.
    State state = State::Whole;
    std::array<char, 11> marking{};
    float pitchDegrees = 0;
    float rollDegrees = 0;

    /// With no later report by then, the entity is gone. One that stands still may report only
    /// once a minute, and the standard allows 2.4 times that.
    Time lifetime() const {
        return std::chrono::seconds(
            velocityMps.norm() < 0.01F && accelerationMps2.norm() < 1e-4F ? 144 : 15);
    }
    /// By dead reckoning.
    Vec3 placeAt(Time later) const;
    double headingAt(Time later) const {
        return headingDegrees + turnDegreesPerS * toSeconds(later - time);
    }
    bool isSound() const;
};

/// Reports that arrived together.
struct ReportBatch {
    RecordingId recording;
    std::vector<EntityReport> reports;
};

using ReportBatches = SharedMap<std::string, std::shared_ptr<const ReportBatch>>;

/// A DIS type: kind, domain, country, category, subcategory, specific and extra.
using TypeCode = std::array<int, 7>;

/// How much a munition digs. Events refer to it by its name, and DIS detonations by their types.
struct Munition {
    /// A code with dots, such as 2.*.225.2. A star or a missing part stands for any. Empty for
    /// none.
    QString types;
    QString name;
    double yieldKg = 0; ///< 0 digs nothing.

    bool operator==(const Munition&) const = default;
};

/// Round figures for training. They can be named even where a table lacks them.
const std::vector<Munition>& builtInCalibres();
std::vector<Munition> builtInMunitions();
Result<> checkMunition(const Munition& munition);
/// Of the row that names most parts of the code, or the first of equals. 10 kg where none fits.
double yieldOfMunition(const std::vector<Munition>& munitions, const TypeCode& type);

} // namespace terrastage
