#pragma once

#include "core/files/tables/Sheet.h"
#include "core/sensor/TruthFolder.h"
#include "injection/Feed.h"
#include "injection/card/CardDriver.h"
#include "injection/picture/Lettering.h"
#include "injection/picture/TestPattern.h"
#include "viewport/sensor/Imager.h"

namespace terrastage {

/// All that decides one frame.
struct Cue {
    SensorShot shot;
    Lettering lettering = {};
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
    TableOptions poseTable = {};
    bool interpolatesPoses = false; ///< Then frames keep to the rate in lockstep too.
    /// In place of the scene: this card's own Camera Link input, sent round through PCIe.
    std::shared_ptr<CardDriver> relayed = {};
    QString truthPath = {};
    TruthFolder::PictureName pictureName = {};

    // These are called on the feed's thread.
    /// Told of each frame's camera.
    std::function<void(const Camera&)> onPose = {};
    /// Told where each drawn frame's time went, and how it was made.
    std::function<void(std::int64_t number, const FrameRecord&, const Run& made)> onDrawn = {};
    /// Told of each frame whose cue wants its truth.
    std::function<void(const Picture&, std::shared_ptr<const Truth>)> onTruth = {};
};

Feed::SourceMaker feedSourceFor(FeedPlan plan);

} // namespace terrastage
