#include "core/terrain/synthetic/Fractal.h"

namespace terrastage {
namespace {

constexpr double ruggedness = 0.11;  // displacement over distance, in the hills
constexpr double widestHillM = 2500; // beyond this, ground grows no taller with distance
constexpr double smoothBelowM = 160; // weather wears down what is smaller
constexpr float lowestFractalM = 200;

double amplitudeAtM(double reachM) {
    const double wear = std::sqrt(std::sqrt(std::min(1.0, reachM / smoothBelowM)));
    return 2 * ruggedness * std::min(reachM, widestHillM) * wear;
}

/// Sets the middle of a diamond from those of its corners that the grid has.
void displace(Grid<float>& heights, int x, int y, const Eigen::Vector2i& toCorner,
              double amplitudeM, Hash seed) {
    double sum = 0;
    int count = 0;
    Eigen::Vector2i step = toCorner;
    for (int corner = 0; corner < 4; ++corner, step = Eigen::Vector2i(-step.y(), step.x())) {
        if (heights.contains(x + step.x(), y + step.y())) {
            sum += heights(x + step.x(), y + step.y());
            ++count;
        }
    }
    heights(x, y) = static_cast<float>(sum / count + amplitudeM * signedRandom(hashOf(seed, x, y)));
}

void halveSpacing(Grid<float>& heights, int half, double cellM, Hash seed) {
    const double diagonalM = amplitudeAtM(half * cellM * std::numbers::sqrt2);
    for (int y = half; y < heights.height(); y += 2 * half)
        for (int x = half; x < heights.width(); x += 2 * half)
            displace(heights, x, y, {half, half}, diagonalM, seed);
    const double straightM = amplitudeAtM(half * cellM);
    for (int y = 0; y < heights.height(); y += half)
        for (int x = (y / half) % 2 == 0 ? half : 0; x < heights.width(); x += 2 * half)
            displace(heights, x, y, {half, 0}, straightM, seed);
}

} // namespace

Result<std::shared_ptr<const BaseGround>> makeFractalGround(const FractalSettings& settings,
                                                            const Progress& progress) {
    if (settings.samples < 2 || square<std::int64_t>(settings.samples) > maxBaseSamples)
        return fail(Text::tr("Fractal ground has 2 to 32,768 samples a side, not %1.")
                        .arg(settings.samples));
    if (!(settings.cellM >= 0.01 && settings.cellM <= 10'000))
        return fail(Text::tr("A cell is 0.01 to 10,000 m wide, not %1.").arg(settings.cellM));

    Grid<float> heights(settings.samples, settings.samples);
    for (auto half = static_cast<int>(std::bit_floor(static_cast<unsigned>(settings.samples - 1)));
         half > 0; half /= 2) {
        RETURN_IF_FAILED(progress.report(0.2 / half));
        halveSpacing(heights, half, settings.cellM, settings.seed);
    }
    for (float& height : heights.values())
        height *= static_cast<float>(settings.relief);
    const float lift = lowestFractalM - std::ranges::min(heights.values());
    for (float& height : heights.values())
        height += lift;
    const Detail detail{settings.seed, settings.relief * amplitudeAtM(settings.cellM) / 8};
    return BaseGround::fromHeights(std::move(heights), Vec2::Zero(), settings.cellM,
                                   progress.part(0.2, 1), detail);
}

} // namespace terrastage
