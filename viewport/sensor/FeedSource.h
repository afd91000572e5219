#pragma once

#include "core/files/tables/Sheet.h"
#include "core/statistics/Run.h"
#include "core/world/World.h"
#include "injection/Feed.h"
#include "injection/card/CardDriver.h"
#include "injection/picture/SensorEffects.h"
#include "injection/picture/TestPattern.h"
#include "viewport/renderer/DrawSettings.h"

namespace terrastage {

/// All that decides one frame.
struct Cue {
    WorldPointer world;
    Time time{};
    Camera camera;
    DrawSettings drawing = {};
    SensorEffects effects = {};
    std::optional<TestPattern> pattern = {}; ///< In place of the scene.
    bool keepsError = false; ///< Otherwise a paced feed coarsens its mesh rather than drop frames.
};

/// The camera that the card stands in for. The editor and `inject` both feed through it.
struct FeedPlan {
    /// Called on the feed's thread, for every frame.
    std::function<Cue(const FrameRequest&)> cue;
    bool lockstep = false;
    /// Poses that take the cue's place: in lockstep a row a frame, with its time, and otherwise the
    /// latest row whose time has come.
    QString posePath = {};
    /// In place of the scene: this card's own Camera Link input, sent round through PCIe.
    std::shared_ptr<CardDriver> relayed = {};
    TableOptions poseTable = {};
    /// Told of each frame's camera, on the feed's thread.
    std::function<void(const Camera&)> onPose = {};
    /// Told where each drawn frame's time went, and how it was made, on the feed's thread.
    std::function<void(std::int64_t number, const FrameRecord&, const Run& made)> onDrawn = {};
};

Feed::SourceMaker feedSourceFor(FeedPlan plan);

} // namespace terrastage
