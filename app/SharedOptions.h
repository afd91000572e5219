#pragma once

#include "app/Arguments.h"
#include "core/basics/Picture.h"
#include "core/files/Outputs.h"
#include "core/files/tables/Sheet.h"
#include "core/files/tables/TimeText.h"
#include "core/world/World.h"
#include "viewport/renderer/DrawSettings.h"
#include "viewport/renderer/Flight.h"

namespace terrastage {

/// A world at a time.
struct Moment {
    WorldPointer world;
    Time time{};

    Snapshot snapshot() const { return world->at(time); }
};

/// SCENARIO, --time and --take.
struct MomentOptions {
    QString path;
    QString time = "0";
    QString take;

    void declare(const Arguments& arguments);

    // These warn of the scenario's problems.
    /// For a command that asks about the one moment. Actors are simulated no further.
    Result<Moment> open() const { return open(true); }
    /// For one that plays on from there.
    Result<Moment> openWhole() const { return open(false); }

private:
    Result<Moment> open(bool stopsAtTime) const;
};

void declareTake(const Arguments& arguments, QString& take);
/// Simulates a take to its end, and warns of its problems. `lender` may be null.
Result<WorldPointer> wholeWorldOf(const Scenario& stored, const QString& take,
                                  const WorldPointer& lender = nullptr);

/// For checkOutputs.
void declareForce(const Arguments& arguments, bool& force);
Arguments::Option declareTextEncoding(const Arguments& arguments, QString& encoding);
/// --time-format and --time-origin.
void declareTimeReading(const Arguments& arguments, TimeReading& times);
/// --text-encoding and --sheet.
void declareTableOptions(const Arguments& arguments, TableOptions& options);

Arguments::Option declareTime(const Arguments& arguments, QString& time);
Result<Time> resolveTime(const QString& time, const Scenario& scenario);

/// What the manual calls VIEW.
struct ViewOptions {
    std::optional<Vec3> eye;
    std::optional<Vec3> target;
    QString cameraName;
    std::optional<double> fov;
    int width = 1024;
    int height = 768;
    DrawSettings settings;
    /// What the options say of a sensor, in their order.
    std::vector<std::function<void(SensorSpec&)>> sensorChanges;

    void declare(const Arguments& arguments);
    /// Only the size, the quality and the look.
    void declarePicture(const Arguments& arguments);
    bool namesCamera() const { return eye || !cameraName.isEmpty(); }

    /// With no camera given, an overview. It warns of an eye under the ground.
    Result<NamedCamera> camera(const Moment& moment) const;

private:
    void declareMesh(const Arguments& arguments);
};

/// What `bench` and `sweep` fly: by default, the tour.
struct FlightOptions {
    int frames;
    int repeats;
    MomentOptions moment = {};
    ViewOptions view = {};
    bool plays = false;
    QString end = {};

    void declare(const Arguments& arguments);
    Result<FlightPlan> plan() const;
};

} // namespace terrastage
