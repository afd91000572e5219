#include "core/terrain/features/Surveying.h"

namespace terrastage {

namespace {

using Station = Alignment::Station;

class Surveyor {
public:
    Surveyor(FeatureId id, Hash key, const MapLine& line, const SurveyGround& ground,
             bool isReversed)
        : m_ground(ground), m_info(infoOf(line.kind)) {
        *m_line = {id,
                   key,
                   line.kind,
                   line.widthM / 2,
                   line.widthM / 2 + (line.kind == LineKind::River ? 0.4 : 0.9) * ground.cellM,
                   {},
                   {}};
        std::vector<Vec2> points = line.centreline();
        if (isReversed)
            std::ranges::reverse(points);
        Stretch stretch = line.structure == Structure::Tunnel ? Stretch::Tunnel : Stretch::OnGround;
        if (line.structure == Structure::Viaduct && isWay(line.kind))
            stretch = Stretch::Bridge;
        double alongM = 0;
        for (std::size_t index = 0; index < points.size(); ++index) {
            m_legsM.push_back(index == 0 ? 0 : (points[index] - points[index - 1]).norm());
            alongM += m_legsM.back();
            m_stations.push_back({points[index], 0, 0, static_cast<float>(alongM), stretch});
            m_groundM.push_back(ground.heightM(points[index]));
        }
        m_levelsM = m_groundM;
    }

    /// Below the lower bank, and never higher than upstream.
    void descend(std::span<const Inflow> inflows) {
        constexpr double leastGrade = 2e-4;
        const double depthM = std::min(0.9 + 0.1 * m_line->halfWidthM, 2.5);
        for (std::size_t index = 0; index < count(); ++index) {
            const Vec2 aside = acrossAt(index) * (m_line->halfBedM + 1);
            const Vec2& place = m_stations[index].place;
            m_levelsM[index] = std::min({m_groundM[index], m_ground.heightM(place + aside),
                                         m_ground.heightM(place - aside)}) -
                               depthM;
        }
        for (const Inflow& inflow : inflows) {
            const auto nearest =
                std::ranges::min_element(m_stations, {}, [&](const Station& station) {
                    return (station.place - inflow.place).squaredNorm();
                });
            double& levelM = m_levelsM[nearest - m_stations.begin()];
            levelM = std::min(levelM, inflow.levelM);
        }
        for (std::size_t index = 1; index < count(); ++index)
            m_levelsM[index] =
                std::min(m_levelsM[index], m_levelsM[index - 1] - leastGrade * m_legsM[index]);
    }

    void runStraight() {
        for (std::size_t index = 0; index < count(); ++index)
            m_levelsM[index] = mix(m_groundM.front(), m_groundM.back(),
                                   double{m_stations[index].alongM / m_stations.back().alongM});
    }

    /// The window narrows toward the ends, which stay on the ground for other lines to meet.
    void evenOut() {
        constexpr double deepestEasingM = 6;
        for (std::size_t index = 1; index + 1 < count(); ++index)
            m_levelsM[index] = meanAround(index, std::min(m_info.smoothingM, toEndM(index)));
        const std::vector<double> below = withinGrade(m_levelsM, -1);
        const std::vector<double> above = withinGrade(m_levelsM, 1);
        for (std::size_t index = 0; index < count(); ++index) {
            const double limitM = std::min(deepestEasingM, m_info.maxGrade / 2 * toEndM(index));
            m_levelsM[index] +=
                std::clamp((below[index] + above[index]) / 2 - m_levelsM[index], -limitM, limitM);
        }
    }

    /// Over the sea, a way is a causeway.
    void keepDry() {
        constexpr double freeboardM = 1.2;
        std::vector<double> leastM(count(), -HUGE_VAL);
        for (std::size_t index = 0; m_ground.seaLevelM && index < count(); ++index)
            if (m_ground.isSea(m_stations[index].place, m_groundM[index]))
                leastM[index] = *m_ground.seaLevelM + freeboardM;
        limitBy(leastM, 1);
    }

    void crossRivers(const LineIndex& rivers, bool fords) {
        std::vector<double> limitsM(count(), fords ? HUGE_VAL : -HUGE_VAL);
        for (std::size_t index = 0; index + 1 < count(); ++index) {
            const auto waterM = waterCrossedBy(index, rivers);
            if (!waterM)
                continue;
            const auto [first, last] = stationsOverChannel(index, rivers, fords);
            for (std::size_t other = first; other <= last; ++other) {
                limitsM[other] = *waterM + (fords ? 0 : 1);
                if (other < last)
                    m_stations[other].stretch = fords ? Stretch::Ford : Stretch::Bridge;
            }
            index = last - 1;
        }
        limitBy(limitsM, fords ? -1 : 1);
    }

    AlignmentPointer finish() && {
        constexpr std::uint32_t stretchesInRun = 8;
        std::vector<AreaSummary> effects;
        for (std::size_t index = 0; index < count(); ++index) {
            m_stations[index].levelM =
                static_cast<float>(std::round(m_levelsM[index] * 1024) / 1024);
            effects.push_back(fitBanks(index));
        }
        const auto end = static_cast<std::uint32_t>(count() - 1);
        for (std::uint32_t first = 0; first < end; first += stretchesInRun)
            addRun(first, std::min(first + stretchesInRun, end), effects);
        return std::move(m_line);
    }

private:
    std::size_t count() const { return m_stations.size(); }

    double toEndM(std::size_t index) const {
        return std::min(m_stations[index].alongM,
                        m_stations.back().alongM - m_stations[index].alongM);
    }

    Vec2 acrossAt(std::size_t index) const {
        const Vec2 ahead = (m_stations[std::min(index + 1, count() - 1)].place -
                            m_stations[index > 0 ? index - 1 : 0].place)
                               .normalized();
        return {ahead.y(), -ahead.x()};
    }

    /// Of the ground, with a triangular weight. Both sides count alike, so an even slope stays.
    double meanAround(std::size_t index, double reachM) const {
        constexpr int samples = 4;
        double sumM = samples * m_groundM[index];
        for (const int side : {-1, 1})
            for (int sample = 1; sample < samples; ++sample)
                sumM += (samples - sample) * groundBeside(index, side, reachM * sample / samples);
        return sumM / square(samples);
    }

    double groundBeside(std::size_t index, int side, double distanceM) const {
        for (std::size_t next = index + side; next < count(); index = next, next += side) {
            const double legM = m_legsM[std::max(index, next)];
            if (distanceM < legM)
                return mix(m_groundM[index], m_groundM[next], distanceM / legM);
            distanceM -= legM;
        }
        return m_groundM[index];
    }

    /// The nearest levels that keep the grade: above these for a positive sign, else below.
    std::vector<double> withinGrade(std::vector<double> levelsM, int sign) const {
        const auto follow = [&](std::size_t from, std::size_t to) {
            levelsM[to] = sign * std::max(sign * levelsM[to],
                                          sign * levelsM[from] -
                                              m_info.maxGrade * m_legsM[std::max(from, to)]);
        };
        for (std::size_t index = 1; index < count(); ++index)
            follow(index - 1, index);
        for (std::size_t index = count() - 1; index > 0; --index)
            follow(index, index - 1);
        return levelsM;
    }

    /// Lifts the levels to these, or lowers them, with ramps on either side.
    void limitBy(const std::vector<double>& limitsM, int sign) {
        std::vector<double> shiftsM(count());
        for (std::size_t index = 0; index < count(); ++index)
            shiftsM[index] = sign * std::max(0.0, sign * (limitsM[index] - m_levelsM[index]));
        std::ranges::transform(m_levelsM, withinGrade(shiftsM, sign), m_levelsM.begin(),
                               std::plus());
    }

    std::optional<double> waterCrossedBy(std::size_t index, const LineIndex& rivers) const {
        const Vec2& from = m_stations[index].place;
        const Vec2& to = m_stations[index + 1].place;
        const auto* square = rivers.squareAt(from);
        for (const std::uint32_t member :
             square ? std::span(square->members) : std::span<const std::uint32_t>()) {
            const Alignment::Run& run = rivers[member];
            for (const Station* station = &run.line->stations[run.first];
                 station != &run.line->stations[run.last]; ++station)
                if (station->stretch != Stretch::Tunnel &&
                    crossingOf(from, to, station->place, station[1].place))
                    return station->levelM;
        }
        return std::nullopt;
    }

    /// A ford spans the water, and a bridge goes on to where the banks are low.
    std::pair<std::size_t, std::size_t>
    stationsOverChannel(std::size_t index, const LineIndex& rivers, bool fords) const {
        constexpr double highestAbutmentM = 0.5;
        const auto isOver = [&](std::size_t station) {
            bool isIn = false;
            forEachLineNear(rivers, m_stations[station].place, [&](const LineFoot& foot) {
                isIn = isIn || foot.gapM() < (fords ? 0 : 1) ||
                       (!fords &&
                        withBed(foot, m_groundM[station]) < m_groundM[station] - highestAbutmentM);
            });
            return isIn;
        };
        std::size_t first = index;
        std::size_t last = index + 1;
        while (first > 0 && isOver(first))
            --first;
        while (last + 1 < count() && isOver(last))
            ++last;
        return {first, last};
    }

    /// Makes them wide enough to meet the ground, and gives how far they move it.
    AreaSummary fitBanks(std::size_t index) {
        Station& station = m_stations[index];
        AreaSummary effect;
        station.bankM = 1;
        if (m_line->kind == LineKind::Hedge || station.stretch == Stretch::Tunnel)
            return effect;
        const bool isBridge = station.stretch == Stretch::Bridge &&
                              (index == 0 || m_stations[index - 1].stretch == Stretch::Bridge);
        const auto measure = [&](double fromBedM) {
            for (const int side : {-1, 1}) {
                const double riseM =
                    station.levelM -
                    m_ground.heightM(station.place +
                                     acrossAt(index) * side * (m_line->halfBedM + fromBedM));
                const double slackM = bankRiseM(*m_line, fromBedM);
                effect.merge({0, static_cast<float>(riseM + slackM),
                              m_line->kind == LineKind::River || isBridge
                                  ? 0
                                  : static_cast<float>(riseM - slackM)});
            }
        };
        measure(0);
        const auto middleM = static_cast<float>(station.levelM - m_groundM[index]);
        effect.merge({0, middleM, isBridge ? 0 : middleM});
        const double depthM = std::max(-effect.lowM, effect.highM);
        const double runM = depthM / m_line->bankSlope();
        station.bankM = static_cast<float>(std::min(
            widestBankM, 2 + 2.2 * runM * (runM > 0 ? depthM / bankRiseM(*m_line, runM) : 1)));
        measure(0.6 * station.bankM);
        return effect;
    }

    void addRun(std::uint32_t first, std::uint32_t last, const std::vector<AreaSummary>& effects) {
        // So that a question can ask what lies just beside a line, or crosses it.
        constexpr double leastBankM = 7;
        Alignment::Run run{m_line.get(),
                           first,
                           last,
                           {},
                           {hashOf(static_cast<int>(m_line->kind), m_line->halfWidthM, first == 0,
                                   last + 1 == count())},
                           0};
        double bankM = leastBankM;
        for (std::uint32_t index = first; index <= last; ++index) {
            const Station& station = m_stations[index];
            run.bounds.extend(station.place);
            run.hasSpan = run.hasSpan || (index < last && station.stretch == Stretch::Bridge);
            run.summary.merge(effects[index]);
            run.summary.stamp = hashOf(run.summary.stamp, station.place.x(), station.place.y(),
                                       double{station.levelM}, double{station.bankM},
                                       double{station.alongM}, static_cast<int>(station.stretch));
            bankM = std::max<double>(bankM, station.bankM);
        }
        run.reachM = static_cast<float>(m_line->halfBedM + bankM);
        run.bounds = grown(run.bounds, run.reachM);
        m_line->runs.push_back(run);
    }

    const SurveyGround& m_ground;
    const LineKindInfo& m_info;
    std::shared_ptr<Alignment> m_line = std::make_shared<Alignment>();
    std::vector<Station>& m_stations = m_line->stations;
    std::vector<double> m_legsM; ///< From the station before.
    std::vector<double> m_groundM;
    std::vector<double> m_levelsM;
};

} // namespace

double bankRiseM(const Alignment& line, double fromBedM) {
    constexpr double steepM = 2.5;
    return line.bankSlope() *
           (line.kind == LineKind::River ? std::min(fromBedM, (fromBedM + steepM) / 2) : fromBedM);
}

bool flowsBackward(const MapLine& river, const HeightAt& groundM) {
    // A map knows better than coarse heights do, unless they differ plainly.
    const double slackM = river.source.empty() ? 0 : 12;
    return groundM(river.points.back()) > groundM(river.points.front()) + slackM;
}

AlignmentPointer surveyRiver(FeatureId id, Hash key, const MapLine& river,
                             std::span<const Inflow> inflows, const SurveyGround& ground) {
    Surveyor surveyor(id, key, river, ground, flowsBackward(river, ground.heightM));
    surveyor.descend(inflows);
    return std::move(surveyor).finish();
}

AlignmentPointer surveyWay(FeatureId id, Hash key, const MapLine& way, const LineIndex& rivers,
                           const SurveyGround& ground) {
    Surveyor surveyor(id, key, way, ground, false);
    if (way.structure == Structure::Viaduct || way.structure == Structure::Tunnel) {
        surveyor.runStraight();
        surveyor.keepDry();
    } else if (isWay(way.kind)) {
        surveyor.evenOut();
        surveyor.keepDry();
        surveyor.crossRivers(rivers, way.structure == Structure::Fords);
    }
    return std::move(surveyor).finish();
}

} // namespace terrastage
