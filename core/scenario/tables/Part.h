#pragma once

#include "core/scenario/References.h"

#include <QRandomGenerator>

#include <set>

namespace terrastage {

/// One member of a Scenario, with the member of an Edit that replaces it. Editing, undo and merging
/// work through these, so they need not know what a scenario holds.
class Part {
public:
    virtual ~Part() = default;

    /// Whether a change to any row of its tables replaces all of it.
    virtual bool isReplacedWhole() const = 0;
    /// Makes an edit replace whatever a row stands for, with the scenario's version of it.
    virtual void copyRow(const Scenario& scenario, const std::string& row, Edit& edit) const = 0;

    virtual void copy(const Scenario& from, Scenario& to) const = 0;
    virtual void swap(Scenario& scenario, Edit& edit) const = 0;
    virtual void addDifference(const Scenario& before, const Scenario& after, Edit& edit) const = 0;
    virtual void readPresent(const Scenario& scenario, Edit& edit) const = 0;
    virtual void addMissing(const Edit& from, Edit& edit) const = 0;
    virtual bool changes(const Scenario& scenario, const Edit& edit) const = 0;
    virtual bool haveSameTargets(const Edit& one, const Edit& other) const = 0;
    virtual bool shareTarget(const Edit& one, const Edit& other) const = 0;

    virtual void giveUids(const Scenario& /*scenario*/, Edit& /*edit*/) const {}
    /// The new name of each thing that an edit renames, and an empty one for each that it deletes.
    virtual std::map<std::string, std::string> movesIn(const Scenario& /*scenario*/,
                                                       const Edit& /*edit*/) const {
        return {};
    }
};

namespace part {

template <class T>
bool areEqual(const T& one, const T& other) {
    return one == other;
}

// Shared values are compared by content, since each reading of a file makes its own copies.
Hash contentOf(const auto& value) {
    return value.hash();
}
inline Hash contentOf(const Raster<Texel>& raster) {
    return raster.hash;
}
inline Hash contentOf(const ReportBatch& batch) {
    return hashRange(batch.reports, hashRange(batch.recording));
}

template <class T>
bool areEqual(const std::shared_ptr<const T>& one, const std::shared_ptr<const T>& other) {
    return one == other || (one && other && contentOf(*one) == contentOf(*other));
}

/// Under one id, that is, since a revision never changes.
inline bool areEqual(const RevisionPointer& /*one*/, const RevisionPointer& /*other*/) {
    return true;
}

inline bool areEqual(const Models& some, const Models& others) {
    return std::ranges::equal(some, others, [](const auto& one, const auto& other) {
        return one->name == other->name && areEqual(one, other);
    });
}

inline Uid newUid() {
    return uidFrom(QRandomGenerator::global()->generate64());
}

/// A part that is replaced whole.
template <auto InEdit, auto InScenario>
class Whole : public Part {
public:
    /// With a name, it is that one row of its table.
    explicit Whole(const char* row = nullptr) : m_row(row) {}

    bool isReplacedWhole() const override { return m_row == nullptr; }
    void copyRow(const Scenario& scenario, const std::string& row, Edit& edit) const override {
        if (!m_row ? !(edit.*InEdit) : row == m_row)
            edit.*InEdit = scenario.*InScenario;
    }
    void copy(const Scenario& from, Scenario& to) const override {
        to.*InScenario = from.*InScenario;
    }
    void swap(Scenario& scenario, Edit& edit) const override {
        if (edit.*InEdit)
            std::swap(*(edit.*InEdit), scenario.*InScenario);
    }
    void addDifference(const Scenario& before, const Scenario& after, Edit& edit) const override {
        if (!areEqual(before.*InScenario, after.*InScenario))
            edit.*InEdit = after.*InScenario;
    }
    void readPresent(const Scenario& scenario, Edit& edit) const override {
        if (edit.*InEdit)
            edit.*InEdit = scenario.*InScenario;
    }
    void addMissing(const Edit& from, Edit& edit) const override {
        if (!(edit.*InEdit))
            edit.*InEdit = from.*InEdit;
    }
    bool changes(const Scenario& scenario, const Edit& edit) const override {
        return edit.*InEdit && *(edit.*InEdit) != scenario.*InScenario;
    }
    bool haveSameTargets(const Edit& one, const Edit& other) const override {
        return (one.*InEdit).has_value() == (other.*InEdit).has_value();
    }
    bool shareTarget(const Edit& one, const Edit& other) const override {
        return one.*InEdit && other.*InEdit;
    }

private:
    const char* m_row;
};

/// A map whose entries are replaced one at a time. Each is one row.
template <auto InEdit, auto InScenario>
class Keyed : public Part {
    using Replacements = std::remove_reference_t<decltype(std::declval<Edit>().*InEdit)>;
    using Name = typename Replacements::key_type;
    using Value = typename Replacements::mapped_type::value_type;
    static constexpr bool hasUids = requires(Value value) { value.uid; };

public:
    bool isReplacedWhole() const override { return false; }
    void copyRow(const Scenario& scenario, const std::string& row, Edit& edit) const override {
        if constexpr (std::is_integral_v<Name>) {
            const Name number = QByteArray::fromStdString(row).toLongLong();
            if (number >= 0 && number < Name{1} << 53U)
                (edit.*InEdit)[number] = valueIn(scenario, number);
        } else {
            (edit.*InEdit)[row] = valueIn(scenario, row);
        }
    }
    void copy(const Scenario& from, Scenario& to) const override {
        to.*InScenario = from.*InScenario;
    }
    void swap(Scenario& scenario, Edit& edit) const override {
        for (auto& [name, replacement] : edit.*InEdit) {
            std::optional<Value> old = valueIn(scenario, name);
            if (replacement)
                (scenario.*InScenario).set(name, std::move(*replacement));
            else
                (scenario.*InScenario).erase(name);
            replacement = std::move(old);
        }
    }
    void addDifference(const Scenario& before, const Scenario& after, Edit& edit) const override {
        const auto add = [&](const Name& name, const Value* old, const Value* value) {
            if (!old || !value || !areEqual(*old, *value))
                (edit.*InEdit)[name] = value ? std::optional(*value) : std::nullopt;
        };
        (before.*InScenario).forEachDifference(after.*InScenario, add);
    }
    void readPresent(const Scenario& scenario, Edit& edit) const override {
        for (auto& [name, replacement] : edit.*InEdit)
            replacement = valueIn(scenario, name);
    }
    void addMissing(const Edit& from, Edit& edit) const override {
        (edit.*InEdit).insert((from.*InEdit).begin(), (from.*InEdit).end());
    }
    bool changes(const Scenario& scenario, const Edit& edit) const override {
        return std::ranges::any_of(edit.*InEdit, [&](const auto& entry) {
            const Value* old = find(scenario, entry.first);
            return old ? entry.second != *old : entry.second.has_value();
        });
    }
    bool haveSameTargets(const Edit& one, const Edit& other) const override {
        return std::ranges::equal(one.*InEdit, other.*InEdit,
                                  [](const auto& a, const auto& b) { return a.first == b.first; });
    }
    bool shareTarget(const Edit& one, const Edit& other) const override {
        return std::ranges::any_of(
            other.*InEdit, [&](const auto& entry) { return (one.*InEdit).contains(entry.first); });
    }

    void giveUids(const Scenario& scenario, Edit& edit) const override {
        if constexpr (hasUids) {
            auto removed = removedBy(scenario, edit);
            for (auto& [name, value] : edit.*InEdit) {
                if (const Value* old = find(scenario, name); old && value)
                    value->uid = old->uid;
                else if (value && removed.erase(value->uid) == 0)
                    value->uid = newUid();
            }
        }
    }
    std::map<std::string, std::string> movesIn(const Scenario& scenario,
                                               const Edit& edit) const override {
        std::map<std::string, std::string> moves;
        if constexpr (hasUids) {
            const auto removed = removedBy(scenario, edit);
            for (const auto& [uid, name] : removed)
                moves[name] = {};
            for (const auto& [name, value] : edit.*InEdit)
                if (const auto old = value && !removed.empty()
                                         ? removed.find(uidOf(rowNameOf(name), value->uid))
                                         : removed.end();
                    old != removed.end())
                    moves[old->second] = rowNameOf(name);
        }
        return moves;
    }

private:
    static std::string rowNameOf(const Name& name) {
        if constexpr (std::is_integral_v<Name>)
            return std::to_string(name);
        else
            return name;
    }
    static const Value* find(const Scenario& scenario, const Name& name) {
        const auto found = (scenario.*InScenario).find(name);
        return found == (scenario.*InScenario).end() ? nullptr : &found->second;
    }
    static std::optional<Value> valueIn(const Scenario& scenario, const Name& name) {
        const Value* value = find(scenario, name);
        return value ? std::optional(*value) : std::nullopt;
    }
    /// The things that lose their names.
    static std::map<Uid, std::string> removedBy(const Scenario& scenario, const Edit& edit) {
        std::map<Uid, std::string> removed;
        for (const auto& [name, value] : edit.*InEdit) {
            const Value* old = find(scenario, name);
            const std::string row = old ? rowNameOf(name) : std::string();
            if (old && (!value || (value->uid != 0 && value->uid != uidOf(row, old->uid))))
                removed.emplace(uidOf(row, old->uid), row);
        }
        return removed;
    }
};

} // namespace part

} // namespace terrastage
