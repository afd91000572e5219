#include "core/scenery/cloth/ClothFilms.h"

#include "core/actors/Bearings.h"

namespace terrastage {

namespace {

constexpr double loopS = 8;
constexpr double gustS = 4;
/// In a dead calm a flag would stay in its own plane, and never fold.
constexpr float draughtMps = 0.3F;

ClothPoint directionOfSector(int sector) {
    const Vec2 direction = directionOfBearing(45.0 * sector);
    return Eigen::Vector4d(direction.x(), direction.y(), 0, 0).cast<float>();
}

/// Eddies travel with the wind, and repeat with the loop.
Cloth::Air windAt(double timeS, float speedMps, int sector) {
    const ClothPoint along = directionOfSector(sector);
    const ClothPoint across(along.y(), -along.x(), 0, 0);
    const auto phase = static_cast<float>(2 * std::numbers::pi * timeS / loopS);
    const float flaps = std::round(std::min(4 + 2.5F * speedMps, 36.0F));
    return [=](const ClothPoint& place) -> ClothPoint {
        const float downwind = place.dot(along);
        const float ripple = std::sin(flaps * phase - 3.6F * downwind + 1.3F * place.z());
        const float sway = std::sin(3 * phase - 0.7F * downwind);
        const float swell = std::sin(5 * phase - 0.9F * downwind + 0.5F * place.dot(across));
        return speedMps * (along * (1 + 0.2F * std::sin(2 * phase)) +
                           across * (0.42F * ripple + 0.16F * sway) +
                           ClothPoint(0, 0, 0.16F + 0.3F * swell, 0));
    };
}

ClothFilm shoot(Cloth& cloth, double lengthS, const std::function<Cloth::Air(double)>& airAt) {
    ClothFilm film;
    for (int step = 0; step * double{Cloth::stepS} <= lengthS + ClothFilm::frameS; ++step) {
        if (step % 2 == 0)
            film.frames.push_back(cloth.places());
        cloth.step(airAt(step * double{Cloth::stepS}));
    }
    return film;
}

void blend(ClothPoints& places, const ClothPoints& others, double share) {
    for (std::size_t point = 0; point < places.size(); ++point)
        places[point] = mix(places[point], others[point], static_cast<float>(share));
}

} // namespace

ClothPoints ClothFilm::at(double ageS) const {
    const double position =
        std::clamp(ageS / frameS, 0.0, static_cast<double>(frames.size()) - 1.001);
    const auto frame = static_cast<std::size_t>(position);
    ClothPoints places = frames[frame];
    blend(places, frames[frame + 1], position - static_cast<double>(frame));
    return places;
}

Drapery::Drapery(const ActorRecord& record, const Wind& wind, ClothFilms& films)
    : m_record(record), m_kind(*findClothKind(record.kind.name)), m_films(films),
      m_heading(m_kind.turnsWithWind ? -directionOfBearing(wind.fromDegrees)
                                     : record.track.at({}).heading),
      m_windMps(std::max(draughtMps, static_cast<float>(std::round(2 * wind.speedMps) / 2))),
      m_windSector(sectorOf(-directionOfBearing(wind.fromDegrees))),
      m_key(hashRange(m_kind.name, hashOf(double{m_windMps}, m_windSector))) {}

int Drapery::sectorOf(const Vec2& direction) const {
    return static_cast<int>(std::lround((bearingOf(direction) - bearingOf(m_heading) + 360) / 45) %
                            8);
}

std::shared_ptr<const ClothFilm> Drapery::loop() const {
    return m_films.findOrMake(m_key, [this] {
        constexpr double settlingS = 3;
        constexpr double seamS = 1;
        Cloth cloth(m_kind.fabric, m_kind.poles);
        const ClothFilm whole = shoot(cloth, settlingS + loopS, [this](double timeS) {
            return windAt(timeS - settlingS, m_windMps, m_windSector);
        });
        // Its end fades into what led up to its start.
        ClothFilm film;
        for (int frame = 0; frame * ClothFilm::frameS < loopS + ClothFilm::frameS / 2; ++frame) {
            const double ageS = frame * ClothFilm::frameS;
            blend(film.frames.emplace_back(whole.at(settlingS + ageS)),
                  whole.at(settlingS + ageS - loopS), smoothstep(loopS - seamS, loopS, ageS));
        }
        return film;
    });
}

std::shared_ptr<const ClothFilm> Drapery::filmOf(const ShockHit& hit) const {
    const int strength = (hit.overpressureKPa > 4 ? 1 : 0) + (hit.overpressureKPa > 10 ? 1 : 0);
    const int sector = sectorOf(hit.away);
    const bool tearsLoose = hit.damage >= 1;
    return m_films.findOrMake(hashOf(m_key, strength, sector, tearsLoose), [&] {
        Fabric fabric = m_kind.fabric;
        if (tearsLoose)
            fabric.pins.clear();
        Cloth cloth(fabric, tearsLoose ? std::vector<Pole>() : m_kind.poles);
        cloth.setPlaces(loop()->frames.front());
        // Friedlander's wave: a push that dies away, and then a weaker pull.
        const double peakMps = std::array{12, 22, 36}.at(strength);
        return shoot(cloth, tearsLoose ? 3 * gustS : gustS, [&](double ageS) -> Cloth::Air {
            const double age = ageS / 0.5;
            const auto gust =
                windAt(4 * ageS, static_cast<float>(peakMps * (1 - age) * std::exp(-age)), sector);
            const auto wind = windAt(
                ageS,
                tearsLoose ? m_windMps * static_cast<float>(smoothstep(2.0, 0.0, ageS)) : m_windMps,
                m_windSector);
            return [=](const ClothPoint& place) -> ClothPoint { return gust(place) + wind(place); };
        });
    });
}

ClothPoints Drapery::at(Time time) const {
    constexpr std::size_t maxBlended = 3;
    const double phaseS = loopS * unitRandom(hashRange(m_record.entity.id));
    ClothPoints places = loop()->at(std::fmod(toSeconds(time) + phaseS, loopS));
    const auto hits = m_record.hitsBy(time);
    for (const ShockHit& hit : hits.last(std::min(hits.size(), maxBlended))) {
        const double ageS = toSeconds(time - hit.time);
        const double share = smoothstep(0.0, 0.12, ageS) *
                             (hit.damage >= 1 ? 1 : smoothstep(gustS, gustS - 1.5, ageS));
        if (share > 0)
            blend(places, filmOf(hit)->at(ageS), share);
    }
    return places;
}

Result<> Drapery::simulate(const Progress& progress) const {
    loop();
    for (const ShockHit& hit : m_record.hits) {
        RETURN_IF_FAILED(progress.report(0));
        filmOf(hit);
    }
    return progress.report(0);
}

} // namespace terrastage
