#include "core/statistics/FlightLegs.h"

namespace terrastage {

std::vector<FlightLeg> legsOf(const Run& run, std::size_t count) {
    const std::size_t length = run.frames.size() / run.repeats();
    const std::size_t framesInLeg = length / count + 1;
    const auto placeOf = [&](std::size_t frame) -> Vec2 {
        return run.frames[std::min(frame, length - 1)].camera.eye.head<2>();
    };
    const auto stepM = [&](std::size_t frame) {
        return (placeOf(frame + 1) - placeOf(frame)).norm();
    };
    const auto jumpsAfter = [&](std::size_t frame) {
        return frame > 0 && stepM(frame) > 100 + 10 * std::max(stepM(frame - 1), stepM(frame + 1));
    };
    std::vector<FlightLeg> legs;
    for (std::size_t first = 0, end = 0; first < length; first = end) {
        double sumMs = 0;
        do {
            for (int repeat = 0; repeat < run.repeats(); ++repeat)
                sumMs += run.frames[repeat * length + end].frameMs;
        } while (++end < length && end - first < framesInLeg && !jumpsAfter(end - 1));
        legs.push_back({{placeOf(first), placeOf((first + end - 1) / 2),
                         placeOf(jumpsAfter(end - 1) ? end - 1 : end)},
                        sumMs / static_cast<double>((end - first) * run.repeats())});
    }
    return legs;
}

} // namespace terrastage
