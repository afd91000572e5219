#pragma once

#include "core/scenery/SceneryBatch.h"
#include "core/sensor/Lens.h"
#include "core/world/Snapshot.h"

namespace terrastage {

/// What a renderer knows of the frame that it drew. The grids have their top rows first.
struct DrawnFrame {
    View view;
    const SceneryBatch* things = nullptr;
    Grid<float> nearness = {}; ///< One over the distance ahead to what is solid; 0 for none.
    /// The same with cartoon smoke, where there is any.
    Grid<float> nearnessOfCartoons = {};
    /// The opacity of soft effects, over the whole picture but with fewer cells. Empty for none.
    Grid<float> smoke = {};
};

/// An actor in a frame's field of view.
struct SeenTarget {
    EntityId id;
    std::string kind;
    int number = 0;
    Vec2 pixel;              ///< Of its middle, with whole numbers in the pixels' middles.
    Eigen::AlignedBox2i box; ///< Of its mask, with both ends. Empty where that is.
    double visible = 0;      ///< Of its part in the picture.
    double rangeM = 0;
};

struct Truth {
    Time time{};
    View view;
    Grid<float> rangesM; ///< Not a number for the sky.
    Grid<std::uint16_t> numbers;
    std::vector<SeenTarget> targets; ///< By their numbers.
};

/// Numbers actors from 1, in the order of their ids. One that comes later gets the next.
class TargetNumbers {
public:
    void include(const ActorResults& actors);
    /// 0 once all 65,535 have been given.
    int of(const EntityId& id) const {
        const auto found = m_numbers.find(id);
        return found == m_numbers.end() ? 0 : found->second;
    }

private:
    std::map<EntityId, int> m_numbers;
};

/// Of the sensor's `view`, for which the lens needed the frame that was drawn. The actor that
/// carries the sensor is no target.
Truth truthOf(DrawnFrame drawn, const Snapshot& snapshot, const View& view, const Lens& lens,
              const TargetNumbers& numbers, const EntityId& carrier);

} // namespace terrastage
