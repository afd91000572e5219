#include "core/session/Sealing.h"

#include "core/scenario/takes/Archive.h"
#include "core/scenario/takes/Takes.h"
#include "core/world/RecordedOutcome.h"

namespace terrastage {

Result<Scenario> withTakesSealed(Scenario stored, std::span<const WorldPointer> lenders,
                                 const Progress& progress) {
    if (stored.membership.exercise == 0) {
        for (const Take& take : std::vector(stored.takes)) {
            Edit edit = closeTake(stored, take.name);
            swapEdit(stored, edit);
        }
    }
    detachDivergedBranches(stored);

    WorldPointer lender = lenders.empty() ? nullptr : lenders.back();
    std::string previous;
    for (const Take& take : stored.takes) {
        const std::string id = outcomeIdOf(take, stored);
        if (take.isClosed && !stored.outcomes.contains(id)) {
            for (const WorldPointer& world : lenders)
                if (world->take() && world->take()->identity() == take.identity())
                    lender = world;
            const auto world = World::build(stored, take.name, lender, progress);
            RETURN_IF_FAILED(world);
            lender = *world;
            const Take* parent = parentOf(take, stored);
            stored.outcomes.set(id, packOutcome(lender->actors(), lender->derivedEvents(), stored,
                                                parent ? outcomeIdOf(*parent, stored) : previous));
        }
        previous = stored.outcomes.contains(id) ? id : previous;
    }
    pruneArchive(stored);
    return stored;
}

} // namespace terrastage
