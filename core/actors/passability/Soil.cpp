#include "core/actors/passability/Soil.h"

namespace terrastage {

Soil Soil::at(const MaterialMap& materials, const Vec2& place) {
    const Material& material = materials.at(place);
    Soil soil{&material, grainOf(material)};
    // A track has a road's going, and no asphalt.
    for (const LineKind kind : {LineKind::Track, LineKind::Path})
        if (&material == &materials.ofLine(kind))
            soil.grain = Grain::Gravel;
    return soil;
}

double Soil::sinkageM(Mobility mobility) const {
    struct Law {
        double exponent;
        double cohesion;
        double friction;
    };
    // Wong's constants, in kN and metres.
    constexpr Law drySand{1.1, 0.99, 1528.43};
    constexpr Law sandyLoam{0.7, 5.27, 1515.04};
    constexpr Law wetClay{0.5, 13.19, 692.15};
    constexpr Law snow{1.6, 4.37, 196.72};
    if (mobility == Mobility::Feet || material->finish == Finish::Water ||
        grain == Grain::Asphalt || grain == Grain::Gravel)
        return 0;
    Law law = grain == Grain::Earth ? wetClay : sandyLoam;
    if (grain == Grain::Sand || grain == Grain::Snow)
        law = grain == Grain::Sand ? drySand : snow;
    const double widthM = mobility == Mobility::Tracks ? 0.5 : 0.35;
    const double pressureKPa = mobility == Mobility::Tracks ? 80 : 130;
    const double softness =
        grain == Grain::Snow ? 1 : 1 / square(material->hardness); // as of a marsh
    return std::min(0.5, softness * std::pow(pressureKPa / (law.cohesion / widthM + law.friction),
                                             1 / law.exponent));
}

double Soil::dustiness() const {
    if (material->finish == Finish::Water)
        return 0;
    if (grain == Grain::Sand || grain == Grain::Gravel)
        return material->finish == Finish::Stony ? 0.4 : 1;
    if (grain == Grain::Earth || grain == Grain::Plough)
        return 0.8;
    return material->finish == Finish::Wild ? 0.3 : 0;
}

} // namespace terrastage
