#include "core/history/Complex.h"

#include "core/history/History.h"

namespace terrastage {

Complex overlapOf(const Complex& a, const Complex& b) {
    Complex shared;
    for (const auto& [key, block] : b) {
        const auto found = a.find(key);
        if (found == a.end() || (found->second.replaced & block.replaced).none())
            continue;
        PatchBlock part = found->second;
        part.replaced &= block.replaced;
        PatchBlock& kept = shared[key] = {key, part.replaced, {}};
        overlay(kept.values, part);
    }
    return shared;
}

void replaceIn(Complex& a, const Complex& b) {
    for (const auto& [key, block] : b) {
        if (const auto [entry, isNew] = a.try_emplace(key, block); !isNew) {
            overlay(entry->second.values, block);
            entry->second.replaced |= block.replaced;
        }
    }
}

RegionalComplex overlapOf(const RegionalComplex& a, const RegionalComplex& b) {
    RegionalComplex shared;
    for (const auto& [region, complex] : b)
        if (const auto found = a.find(region); found != a.end())
            if (Complex part = overlapOf(found->second, complex); !part.empty())
                shared.emplace(region, std::move(part));
    return shared;
}

void replaceIn(RegionalComplex& a, const RegionalComplex& b) {
    for (const auto& [region, complex] : b)
        replaceIn(a[region], complex);
}

RegionalComplex splitByRegion(const Patch& patch, const Lattice& lattice,
                              const MaterialMap& regions) {
    RegionalComplex parts;
    for (const PatchBlock& block : patch.blocks)
        parts[regions.at(lattice.toMap(Vec2(block.key.box().center()))).name].emplace(block.key,
                                                                                      block);
    return parts;
}

Hash digestOf(const RegionalComplex& terrain, const BaseGround& base) {
    std::map<BlockKey, const Block*> blocks;
    for (const auto& [region, complex] : terrain)
        for (const auto& [key, block] : complex)
            blocks.emplace(key, &block.values);
    Hash digest = base.facts().hash;
    for (const auto& [key, block] : blocks)
        digest = digestBlock(digest, key, *block);
    return digest;
}

} // namespace terrastage
