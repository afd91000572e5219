#include "core/sharing/PatchExchange.h"

#include "core/sharing/Packing.h"

#include <QCborArray>
#include <QHash>
#include <QSet>
#include <set>

namespace terrastage {

namespace {

/// A byte for each sample says whether it is replaced.
struct StoredBlock {
    std::array<std::int64_t, 3> levelXAndY;
    std::array<float, samplesInBlock> heightsM;
    std::array<std::array<std::uint8_t, samplesInBlock>, 3> replacedScorchAndSpoil;
    std::uint8_t padding = 0;
};

static_assert(sizeof(StoredBlock) == 2048);

bool isSound(const StoredBlock& block, const BlockKey& root) {
    constexpr int maxDepth = 32;
    const auto [level, x, y] = block.levelXAndY;
    return level >= root.level && level <= root.level + maxDepth && std::min(x, y) >= 0 &&
           std::max(x, y) >> (level - root.level) == 0 &&
           std::ranges::all_of(block.heightsM,
                               [](float heightM) { return std::abs(heightM) < 1e5F; });
}

QByteArray storedBytesOf(const Patch& patch) {
    std::vector<StoredBlock> stored;
    stored.reserve(patch.blocks.size());
    for (const PatchBlock& block : patch.blocks) {
        stored.push_back({{block.key.level, block.key.x, block.key.y},
                          block.values.heightsM,
                          {{{}, block.values.scorch, block.values.spoil}}});
        for (std::size_t sample = 0; sample < samplesInBlock; ++sample)
            stored.back().replacedScorchAndSpoil[0][sample] = block.replaced[sample] ? 1 : 0;
    }
    return QByteArrayView(std::as_bytes(std::span(stored))).toByteArray();
}

Hash contentOf(const Change& change, const World& world) {
    return hashRange(storedBytesOf(*world.history().finalGround().patchOf(change)));
}

/// A CBOR map is searched from its start for each key.
QHash<QString, QCborValue> entriesOf(const QByteArray& bytes) {
    QHash<QString, QCborValue> entries;
    const QCborArray list = QCborValue::fromCbor(bytes).toArray();
    for (qsizetype index = 1; index < list.size(); index += 2)
        entries[list[index - 1].toString()] = list[index];
    return entries;
}

} // namespace

QByteArray packPatch(const Patch& patch) {
    return compressed(storedBytesOf(patch));
}

std::shared_ptr<const Patch> unpackPatch(const QByteArray& bytes, const Lattice& lattice) {
    const QByteArray plain = decompressed(bytes);
    if ((plain.isEmpty() && bytes != "p") || plain.size() % sizeof(StoredBlock) != 0)
        return nullptr;
    Patch patch;
    std::set<BlockKey> keys;
    for (qsizetype offset = 0; offset < plain.size(); offset += sizeof(StoredBlock)) {
        StoredBlock stored{};
        std::memcpy(&stored, plain.data() + offset, sizeof stored);
        const auto& [replaced, scorch, spoil] = stored.replacedScorchAndSpoil;
        const BlockKey key{static_cast<int>(stored.levelXAndY[0]), stored.levelXAndY[1],
                           stored.levelXAndY[2]};
        if (!isSound(stored, BlockKey::root(lattice)) || !keys.insert(key).second)
            return nullptr;
        patch.blocks.push_back({key, {}, {stored.heightsM, scorch, spoil}});
        for (std::size_t sample = 0; sample < samplesInBlock; ++sample)
            patch.blocks.back().replaced[sample] = replaced[sample] != 0;
    }
    patch.sortBlocks();
    return std::make_shared<const Patch>(std::move(patch));
}

QByteArray indexOfPatches(const World& world) {
    QCborArray index;
    for (const ChangePointer& change : world.history().changes())
        index << toText(change->id) << packed(contentOf(*change, world));
    return index.toCborValue().toCbor();
}

QStringList patchesThatDiffer(const World& world, const QByteArray& index) {
    const auto theirs = entriesOf(index);
    QStringList ids;
    for (const ChangePointer& change : world.history().changes())
        if (const QString id = toText(change->id);
            theirs.contains(id) && hashIn(theirs[id]) != contentOf(*change, world))
            ids.append(id);
    return ids;
}

QByteArray packPatches(const World& world, const QStringList& ids) {
    const QSet<QString> wanted(ids.begin(), ids.end());
    QCborArray patches;
    for (const ChangePointer& change : world.history().changes())
        if (wanted.contains(toText(change->id)))
            patches << toText(change->id)
                    << packPatch(*world.history().finalGround().patchOf(*change));
    return patches.toCborValue().toCbor();
}

PatchLoans loansFrom(const QByteArray& patches, const World& world) {
    const auto theirs = entriesOf(patches);
    PatchLoans loans = world.history().finalGround().caches->loans;
    for (const ChangePointer& change : world.history().changes())
        if (const auto patch = unpackPatch(theirs.value(toText(change->id)).toByteArray(),
                                           world.scenario().lattice()))
            loans[change->summary.stamp] = patch;
    return loans;
}

} // namespace terrastage
