#pragma once

#include <cmath>
#include <initializer_list>

namespace terrastage {

/// The least of 1, 2 and 5 times a power of ten that is no less than a value.
inline double roundStep(double atLeast) {
    const double decade = std::pow(10, std::floor(std::log10(atLeast)));
    for (const double factor : {1, 2, 5})
        if (factor * decade >= atLeast)
            return factor * decade;
    return 10 * decade;
}

} // namespace terrastage
