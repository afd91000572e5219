#include "core/scenario/Scenario.h"

#include "core/geography/Sun.h"
#include "core/scenario/Restacking.h"

#include <set>

namespace terrastage {
namespace {

template <class Named>
Result<const Named*> findNamed(const std::vector<Named>& all, const QString& name,
                               const QString& complaint) {
    QStringList names;
    for (const Named& one : all) {
        if (one.name == name)
            return &one;
        names.append(one.name);
    }
    return fail(complaint.arg(name) + ' ' +
                (names.isEmpty() ? Text::tr("The scenario has none.")
                                 : Text::tr("There are: %1.").arg(names.join(", "))));
}

} // namespace

Scenario::Scenario(std::shared_ptr<const BaseGround> ground, CoordinateSystem coordinates)
    : base(std::move(ground)),
      system(std::move(coordinates)), settings{midMorning(placeOnEarth())} {}

LatLon Scenario::placeOnEarth() const {
    return system.toLatLon(lattice().extent().center()).value_or(nominalPlace);
}

double Scenario::northDegrees() const {
    // Rounded, so that the differences between machines' libraries do not reach the actors.
    return std::round(64 * system.bearingOfNorthAt(lattice().extent().center())) / 64;
}

std::vector<RegionId> Scenario::regionsInOrder() const {
    return idsInOrder(regions);
}

std::shared_ptr<const MaterialMap> Scenario::makeMaterialMap(FirstGroundPointer first) const {
    std::vector<Paint> paints;
    for (const RegionId id : regionsInOrder())
        if (const Region& region = regions.at(id); !region.hidden)
            paints.push_back({region.shape, region.material, region.density});
    return std::make_shared<const MaterialMap>(materials, paints, Underlay{landCover, drape, sea()},
                                               std::move(first));
}

std::vector<Material> Scenario::materialsInUse() const {
    std::set<std::string> names{materials.front().name};
    for (const auto& [id, region] : regions)
        names.insert(region.material);
    if (landCover)
        names.insert(landCover->materials.begin(), landCover->materials.end());
    std::vector<Material> used;
    for (const std::string& name : names)
        if (const Material* material = findMaterial(materials, toText(name)))
            used.push_back(*material);
    return used;
}

Events Scenario::eventsIn(const Take* take) const {
    Events kept = events;
    if (!take)
        for (const auto& entry : events.recorded())
            kept.erase(entry.first);
    return kept;
}

Result<const Take*> Scenario::findTake(const QString& name) const {
    if (name == noTake)
        return nullptr;
    return findNamed(takes, name, Text::tr("No take is named \"%1\"."));
}

Result<const NamedCamera*> Scenario::findCamera(const QString& name) const {
    return findNamed(cameras, name, Text::tr("No camera is named \"%1\"."));
}

} // namespace terrastage
