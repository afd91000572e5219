#include "core/terrain/features/Alignment.h"

#include "core/terrain/features/Surveying.h"

namespace terrastage {

namespace {

/// How much is left of a line's effect, which fades out at the foot of its banks.
double fadeOf(const LineFoot& foot) {
    const auto bankM =
        mix<double>(foot.from().bankM, foot.to().bankM, std::clamp(foot.share, 0.0, 1.0));
    return smoothstep(bankM, 0.6 * bankM, foot.distanceM - foot.line->halfBedM);
}

/// A weighted mean of what several ways make of the ground, in which the nearest counts most.
class WayBlend {
public:
    void add(const LineFoot& foot, double underM, double riverGapM) {
        double heightM = withBed(foot, underM);
        // An embankment stops short of a river, unless the way itself lies there.
        if (heightM > underM && (foot.gapM() > 0 || foot.isPastEnd()))
            heightM = mix(underM, heightM, smoothstep(0.0, 3.0, riverGapM));
        const double weight = fadeOf(foot) / (0.02 + square(std::max(0.0, foot.gapM())));
        m_sumM += weight * (heightM - underM);
        m_weight += weight;
    }

    double riseM() const { return m_weight > 0 ? m_sumM / m_weight : 0; }

private:
    double m_sumM = 0;
    double m_weight = 0;
};

} // namespace

bool Alignment::Run::touches(const Box2& box) const {
    for (std::uint32_t index = first; index < last; ++index)
        if (segmentIsNear(line->stations[index].place, line->stations[index + 1].place, box,
                          reachM))
            return true;
    return false;
}

double Alignment::steepestGrade() const {
    double steepest = 0;
    for (std::size_t index = 1; index < stations.size(); ++index)
        if (const double runM = stations[index].alongM - stations[index - 1].alongM; runM > 0)
            steepest = std::max(
                steepest, std::abs(stations[index].levelM - stations[index - 1].levelM) / runM);
    return steepest;
}

void approach(const Alignment::Run& run, const Vec2& place, LineFoot& foot) {
    const std::vector<Alignment::Station>& stations = run.line->stations;
    double nearest = square(foot.distanceM);
    bool isNearer = false;
    for (std::uint32_t index = run.first; index < run.last; ++index) {
        const Vec2& from = stations[index].place;
        const Vec2& to = stations[index + 1].place;
        const double share = shareAlong(from, to, place);
        const double within = std::clamp(share, 0.0, 1.0);
        if (const double gap = (from + (to - from) * within - place).squaredNorm(); gap < nearest) {
            // The grade goes on a little past an end, to meet the next line with no bump.
            const bool isPastEnd = share < 0 ? index == 0 : index + 2 == stations.size();
            foot = {run.line, index, isPastEnd ? std::clamp(share, -1.0, 2.0) : within};
            nearest = gap;
            isNearer = true;
        }
    }
    if (isNearer)
        foot.distanceM = std::sqrt(nearest);
}

double withBed(const LineFoot& foot, double underM) {
    const Alignment& line = *foot.line;
    const double slackM = bankRiseM(line, std::max(0.0, foot.distanceM - line.halfBedM));
    const bool fills = line.kind != LineKind::River && foot.stretch() != Stretch::Bridge;
    const double cutM = std::min(underM, foot.levelM() + slackM);
    return mix(underM, fills ? std::max(cutM, foot.levelM() - slackM) : cutM, fadeOf(foot));
}

double withBeds(const LineIndex& index, std::span<const std::uint32_t> runs, const Vec2& place,
                double underM) {
    // Rivers come first in the index.
    double cutM = underM;
    double riverGapM = HUGE_VAL;
    WayBlend ways;
    forEachLineNear(index, runs, place, [&](const LineFoot& foot) {
        if (foot.stretch() == Stretch::Tunnel || foot.line->kind == LineKind::Hedge)
            return;
        if (foot.line->kind != LineKind::River)
            return ways.add(foot, cutM, riverGapM);
        cutM = std::min(cutM, withBed(foot, underM));
        riverGapM = std::min(riverGapM, foot.gapM());
    });
    return cutM + ways.riseM();
}

} // namespace terrastage
