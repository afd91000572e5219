#pragma once

#include "core/basics/Hash.h"

#include <QString>

#include <array>
#include <string>
#include <vector>

namespace terrastage {

/// How a material's surface is drawn.
enum class Finish {
    Wild,  ///< Bare or grown over, as the lie of the land suggests.
    Plain, ///< Its own colour, with the grain of open ground.
    Stony,
    Trees,
    Smooth,
    Water,
    Crops, ///< Divided into fields, each ploughed, sown or harvested.
};

constexpr double minHardness = 0.1;
constexpr double maxHardness = 100;

struct Material {
    std::string name;
    std::array<std::uint8_t, 3> colour{}; ///< sRGB.
    Finish finish = Finish::Plain;
    double hardness = 1; ///< Against soil. It takes this many times the charge to dig as much.
    double densityKgM3 = 1600;
    double going = 1; ///< The share of its speed that a vehicle keeps.
    double emissivity = 0.95;

    Hash hash() const;
    bool operator==(const Material&) const = default;
};

/// The first is the default, which lies under all regions.
std::vector<Material> builtInMaterials();

/// A built-in material's name in the user's language, and any other as it is.
QString titleOfMaterial(const std::string& name);

/// Ignores case. Null where there is none of that name.
const Material* findMaterial(const std::vector<Material>& materials, const QString& name);

/// For messages: "soil, sand, ...".
QString listMaterials(const std::vector<Material>& materials);

} // namespace terrastage
