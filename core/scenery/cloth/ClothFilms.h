#pragma once

#include "core/actors/ActorResults.h"
#include "core/scenery/cloth/ClothKinds.h"

namespace terrastage {

struct ClothFilm {
    static constexpr double frameS = 2.0 * Cloth::stepS;

    /// Holds its first frame before its start, and its last after its end.
    ClothPoints at(double ageS) const;
    std::size_t bytes() const { return frames.size() * std::span(frames.front()).size_bytes(); }

    std::vector<ClothPoints> frames;
};

using ClothFilms = SharedCache<ClothFilm>;

/// One prop's cloth as a function of time, so that it scrubs. The wind's work is a simulated loop,
/// and each shock wave's is a simulated film that is faded in over it. Props share the films, since
/// directions go by eighths of a turn and gusts by three strengths.
class Drapery {
public:
    /// It refers to the record, which must have cloth, and to the films.
    Drapery(const ActorRecord& record, const Wind& wind, ClothFilms& films);

    const ClothKind& kind() const { return m_kind; }
    /// Where its model's y points.
    const Vec2& heading() const { return m_heading; }
    ClothPoints at(Time time) const;
    /// Makes all its films, each of which would otherwise hold up a frame.
    Result<> simulate(const Progress& progress) const;

private:
    int sectorOf(const Vec2& direction) const;
    std::shared_ptr<const ClothFilm> loop() const;
    std::shared_ptr<const ClothFilm> filmOf(const ShockHit& hit) const;

    const ActorRecord& m_record;
    const ClothKind& m_kind;
    ClothFilms& m_films;
    Vec2 m_heading;
    float m_windMps;
    int m_windSector;
    Hash m_key;
};

} // namespace terrastage
