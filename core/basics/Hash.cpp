#include "core/basics/Hash.h"

#include <xxhash.h>

namespace terrastage {

Hash hashBytes(std::span<const std::byte> bytes, Hash seed) {
    return XXH3_64bits_withSeed(bytes.data(), bytes.size(), seed);
}

} // namespace terrastage
