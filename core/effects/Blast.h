#pragma once

namespace terrastage {

/// The sizes and times of a large burst, scaled from those of 20 kt. They are a look, and predict
/// nothing.
class Blast {
public:
    static constexpr double referenceYieldKg = 2e7;
    static constexpr double farthestShockM = 20'000;

    explicit Blast(double yieldKg);

    double fireballM() const;
    /// Lengths go with the cube root of the yield, and a buoyant flow's times with the root of
    /// that.
    double scale() const { return m_scale; }
    double cloudAgeS(double ageS) const { return ageS / m_pace; }
    double lifeS() const;

    /// From 1 down to 0, within a second.
    double flashAt(double ageS) const;
    /// The fireball's radius as a share of its last.
    double swellingAt(double ageS) const;
    /// 0 is cold, 1 orange and 2 white.
    double glowAt(double ageS) const;

    double shockRadiusM(double ageS) const;
    double shockArrivalS(double distanceM) const;
    double shockLifeS() const;
    /// Whole, until it fades over the last 3 s of 13.
    double shockStrengthAt(double ageS) const;

    int debrisCount() const;

private:
    double m_yieldKg;
    double m_scale;
    double m_pace;
};

} // namespace terrastage
