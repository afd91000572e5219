#pragma once

#include "core/terrain/shading/Field.h"

namespace terrastage {

struct Cover {
    Field look = emptyPageField();                         ///< As in Page::cover.
    Grid<float> water{PageKey::samples, PageKey::samples}; ///< As in Page::form.
};

Cover bakeCover(const PageKey& key, const Lattice& lattice, const BaseSamples& base,
                const MaterialMap& materials, const Overview& overview);

} // namespace terrastage
