#pragma once

#include "core/scenario/Edit.h"

namespace terrastage {

// Things refer to each other by name, as the file's columns do. Their uids keep those references
// right: when a thing is renamed or deleted, its name is changed wherever it stands.

/// New names for some things, which all apply at once.
class Renames {
public:
    /// By their old names.
    using Names = std::map<std::string, std::string>;

    void add(const std::string& table, const std::string& from, const std::string& to);
    bool isEmpty() const { return m_tables.empty(); }
    const Names& in(std::string_view table) const;

    /// The same name, for a thing that is not renamed.
    std::string of(std::string_view table, const std::string& name) const;
    QString of(std::string_view table, const QString& name) const {
        return toText(of(table, name.toStdString()));
    }

private:
    std::map<std::string, Names, std::less<>> m_tables;
};

/// What references to a deleted thing are changed to, so that the next thing with its name does not
/// inherit them.
inline std::string deletedName(const std::string& name) {
    return name + "(deleted)";
}

/// The things that an edit renames or deletes.
Renames renamesIn(const Scenario& scenario, const Edit& edit);
/// Adds to an edit what makes all references follow, those in the edit itself included.
void followRenames(const Scenario& scenario, const Renames& renames, Edit& edit);

} // namespace terrastage
