#include "core/sharing/NameSettlement.h"

#include "core/scenario/tables/RowTables.h"

namespace terrastage {

namespace {

/// For each thing that some changes rename or delete, its new name or an empty one.
using Moves = std::map<RowKey, std::string>;

Moves movesIn(const RowChanges& changes) {
    std::map<std::pair<std::string, Uid>, RowKey> left;
    std::vector<const RowChanges::value_type*> arrived;
    for (const auto& entry : changes) {
        const auto& [key, change] = entry;
        if (identityOf(key.table) == Identity::None)
            continue;
        if (!change.before.isEmpty() && !change.after.isEmpty() &&
            (uidOfRow(key, change.before) == uidOfRow(key, change.after) ||
             areEqualButForUid(change.before, change.after)))
            continue;
        if (!change.before.isEmpty())
            left[{key.table, uidOfRow(key, change.before)}] = key;
        if (!change.after.isEmpty())
            arrived.push_back(&entry);
    }
    Moves moves;
    for (const auto& [uid, key] : left)
        moves[key] = {};
    for (const auto* entry : arrived) {
        const auto& [key, change] = *entry;
        if (left.empty())
            break;
        if (const auto old = left.extract({key.table, uidOfRow(key, change.after)}))
            moves[old.mapped()] = key.name;
    }
    return moves;
}

Renames renamesOf(const Moves& moves) {
    Renames renames;
    for (const auto& [key, name] : moves)
        renames.add(key.table, key.name, name.empty() ? deletedName(key.name) : name);
    return renames;
}

std::string nameAfter(const Moves& moves, const RowKey& key) {
    const auto found = moves.find(key);
    return found == moves.end() ? key.name : found->second;
}

/// Whether a new take has ended without a plan or an input that the other side's take of that name
/// has.
bool hasEndedWithout(const RowKey& take, const RowChanges& own, const RowChanges& other) {
    const auto found = own.find(take);
    if (found == own.end() || !fieldsOf(found->second.after)["closed"].toVariant().toBool())
        return false;
    const auto plansIn = [](const RowChange& change) {
        return fieldsOf(change.after)["terrastage_plans"];
    };
    if (other.contains(take) && plansIn(other.at(take)) != plansIn(found->second))
        return true;
    return std::ranges::any_of(other, [&](const auto& entry) {
        const auto& [key, change] = entry;
        return !change.after.isEmpty() &&
               fieldsOf(change.after)["take"].toString() == toText(take.name) &&
               (!own.contains(key) || own.at(key).after != change.after);
    });
}

/// A thing that our changes touch. A name is empty where the thing is not there.
struct Thing {
    std::string table;
    std::string inBase;
    std::string ours;
    std::string theirs;
    std::string final = {};
};

class Settler {
public:
    Settler(const RowChanges& ours, const RowChanges& theirs, const RowLookup& present)
        : m_ours(ours), m_theirs(theirs), m_present(present), m_ourMoves(movesIn(ours)),
          m_theirMoves(movesIn(theirs)), m_ourRenames(renamesOf(m_ourMoves)),
          m_theirRenames(renamesOf(m_theirMoves)) {}

    NameSettlement run() && {
        m_result.fromBase = m_result.fromOurs = m_theirRenames;
        listThings();
        for (const Thing& thing : m_things)
            if (!thing.theirs.empty() && thing.final != thing.theirs)
                m_vacated.insert({thing.table, thing.theirs});
        // A row that was the same on both sides differs once something that it names is renamed.
        for (bool hasRenamed = true; hasRenamed;) {
            std::ranges::for_each(m_things, [this](const Thing& thing) { note(thing); });
            hasRenamed = false;
            for (Thing& thing : m_things) {
                if (clashes(thing)) {
                    rename(thing);
                    hasRenamed = true;
                }
            }
        }
        return std::move(m_result);
    }

private:
    void listThings() {
        std::set<RowKey> movedTo;
        for (const auto& [key, name] : m_ourMoves)
            movedTo.insert({key.table, name});
        std::vector<Thing> added;
        for (const auto& [key, change] : m_ours) {
            if (identityOf(key.table) == Identity::None || change.before == change.after)
                continue;
            if (!change.before.isEmpty())
                m_things.push_back(oldThing(key, change.before));
            if (!change.after.isEmpty() && !movedTo.contains(key) &&
                (change.before.isEmpty() || m_ourMoves.contains(key)))
                added.push_back({key.table, {}, key.name, {}, key.name});
        }
        // Last, since our references to a name mean the thing that now has it.
        m_things.insert(m_things.end(), added.begin(), added.end());
    }

    Thing oldThing(const RowKey& key, const Row& before) const {
        Thing thing{key.table, key.name, nameAfter(m_ourMoves, key), nameAfter(m_theirMoves, key)};
        const Row ours = thing.ours.empty() ? Row() : m_ours.at({key.table, thing.ours}).after;
        const Row theirs = thing.theirs.empty() ? Row() : m_present({key.table, thing.theirs});
        if (theirs.isEmpty())
            thing.theirs.clear();
        // A reference that only followed a rename is no change.
        const auto keptName = [&](const std::string& name, const Row& row, const Renames& renames) {
            return name == key.name &&
                           areEqualButForUid(row, renamedRow(key, before, renames).second)
                       ? std::string()
                       : name;
        };
        if (ours.isEmpty())
            thing.final = keptName(thing.theirs, theirs, m_theirRenames);
        else if (theirs.isEmpty())
            thing.final = keptName(thing.ours, ours, m_ourRenames);
        else
            thing.final = thing.ours != key.name ? thing.ours : thing.theirs;
        return thing;
    }

    void note(const Thing& thing) {
        const std::string name = thing.final.empty() ? deletedName(thing.inBase) : thing.final;
        if (thing.final.empty())
            m_result.deleted.insert({thing.table, thing.inBase});
        if (!thing.inBase.empty())
            m_result.fromBase.add(thing.table, thing.inBase, name);
        // Where it stays against a deletion, the references to it come back too.
        if (!thing.inBase.empty())
            m_result.fromTheirs.add(
                thing.table, thing.theirs.empty() ? deletedName(thing.inBase) : thing.theirs, name);
        m_result.fromOurs.add(thing.table,
                              thing.ours.empty() ? deletedName(thing.inBase) : thing.ours, name);
    }

    /// Whether we have given a thing a name that another has got meanwhile.
    bool clashes(const Thing& thing) {
        const RowKey key{thing.table, thing.final};
        if (thing.final.empty() || thing.final == thing.theirs || m_vacated.contains(key))
            return false;
        const Row theirs = m_present(key);
        if (theirs.isEmpty() || !thing.inBase.empty())
            return !theirs.isEmpty();
        if (identityOf(thing.table) == Identity::UserNamed)
            return key.table == "takes" &&
                   (uidOfRow(key, theirs) != uidOfRow(key, m_ours.at(key).after) ||
                    hasEndedWithout(key, m_ours, m_theirs) ||
                    hasEndedWithout(key, m_theirs, m_ours));
        const Row ours = renamedRow(key, m_ours.at(key).after, m_result.fromOurs).second;
        Fields fields = fieldsOf(ours);
        const bool isOneDetonation = // which two gateways heard
            fields.contains("recording") && fields["geom"] == fieldsOf(theirs)["geom"];
        if (!isOneDetonation && !areEqualButForUid(ours, theirs)) {
            m_result.madeByBoth.erase(key);
            return true;
        }
        m_result.madeByBoth.insert(key);
        return false;
    }

    void rename(Thing& thing) {
        const RowKey key{thing.table, thing.final};
        const std::string stem = key.name.substr(0, key.name.find_last_not_of("0123456789") + 1);
        qint64& number =
            m_lastNumbers
                .try_emplace({key.table, stem},
                             QByteArray::fromStdString(key.name.substr(stem.size())).toInt())
                .first->second;
        RowKey unused = key;
        while (!m_present(unused).isEmpty() || m_ours.contains(unused))
            unused.name = stem + std::to_string(++number);
        ++number;
        thing.final = unused.name;
        if (!stem.empty()) // a region's number is not shown
            m_result.remarks.append(Text::tr("%1 is already in use elsewhere, so yours is now %2.")
                                        .arg(titleOf(key), titleOf(unused)));
    }

    const RowChanges& m_ours;
    const RowChanges& m_theirs;
    const RowLookup& m_present;
    Moves m_ourMoves;
    Moves m_theirMoves;
    Renames m_ourRenames;
    Renames m_theirRenames;
    std::vector<Thing> m_things;
    std::set<RowKey> m_vacated;
    std::map<RowKey, qint64> m_lastNumbers;
    NameSettlement m_result;
};

} // namespace

bool areEqualButForUid(const Row& one, const Row& other) {
    if (one.isEmpty() || other.isEmpty() || one == other)
        return one == other;
    std::array fields{fieldsOf(one), fieldsOf(other)};
    for (Fields& some : fields) {
        some.erase(orderField);
        some.erase(uidColumn);
    }
    return fields[0] == fields[1];
}

NameSettlement settleNames(const RowChanges& ours, const RowChanges& theirs,
                           const RowLookup& present) {
    return Settler(ours, theirs, present).run();
}

} // namespace terrastage
