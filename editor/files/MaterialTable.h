#pragma once

#include "core/terrain/materials/Material.h"

#include <QTableWidget>

namespace terrastage {

/// A table in which the user gives each of a file's values a material.
class MaterialTable : public QTableWidget {
public:
    explicit MaterialTable(const QString& valueTitle);

    /// `chosen` is a material's name or title; any other leaves the value unpainted. `changed` gets
    /// the name, or nothing.
    void addRow(const QString& value, const QString& shown, const std::vector<Material>& materials,
                const QString& chosen, const std::function<void(const QString&)>& changed);
    /// Empty for one that stays unpainted.
    QString materialIn(int row) const;
};

} // namespace terrastage
