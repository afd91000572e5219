#pragma once

#include "core/files/tables/Sheet.h"
#include "core/geography/CoordinateSystem.h"
#include "core/terrain/Lattice.h"

namespace terrastage {

/// For each of a sheet's columns, the name that we know it by; empty where we do not.
using ColumnMatch = QStringList;

/// A column that we know, and its other spellings, as plainHeading gives them.
struct KnownColumn {
    QString name;
    QStringList spellings = {};
};

using KnownColumns = std::vector<KnownColumn>;

/// x and y, lat and lon, and mgrs, each after a prefix such as `end_`.
KnownColumns positionColumns(const QString& prefix = {});

QString nameOfColumn(const KnownColumns& known, const QString& heading);
KnowsColumn recogniser(KnownColumns known);
ColumnMatch matchColumns(const Sheet& sheet, const KnownColumns& known);

/// One row, read by the names of its columns. Its errors say where they are.
class NamedRow {
public:
    NamedRow(const Sheet& sheet, const ColumnMatch& columns, const SheetRow& row)
        : m_sheet(sheet), m_columns(columns), m_row(row) {}

    QString text(const QString& column) const {
        return m_row.cell(static_cast<int>(m_columns.indexOf(column)));
    }
    bool has(const QString& column) const { return !text(column).isEmpty(); }
    Result<double> number(const QString& column, const QString& unit = {}) const;
    /// Fails where there is something past the header's last column.
    Result<> checkWidth() const;
    Result<bool> yesOrNo(const QString& column, bool otherwise) const;

    /// From whichever of the three forms the row has; none where it has none. With `terrain`, a
    /// latitude and longitude that are off it are refused.
    Result<std::optional<Vec2>> position(const CoordinateSystem& system, const Lattice* terrain,
                                         const QString& prefix = {}) const;

    [[nodiscard]] tl::unexpected<Error> failIn(const QString& column, const QString& message) const;

private:
    Result<LatLon> latLon(const QString& prefix) const;

    const Sheet& m_sheet;
    const ColumnMatch& m_columns;
    const SheetRow& m_row;
};

/// What a person types to go somewhere: MGRS, "latitude, longitude" or "x, y".
Result<Vec2> parsePlace(const QString& text, const CoordinateSystem& system,
                        const Lattice& terrain);

} // namespace terrastage
