#pragma once

#include "core/files/tables/Sheet.h"
#include "core/files/tables/TimeText.h"
#include "core/geography/CoordinateSystem.h"
#include "core/terrain/Lattice.h"

namespace terrastage {

/// For each of a sheet's columns, the name that we know it by; empty where we do not.
using ColumnMatch = QStringList;

/// In a match, a column that the user has said is a note, or whose heading starts with `note:`.
inline const QString noteColumn = QStringLiteral("note:");

/// A column that we know, and its other spellings, as plainHeading gives them. One of a dimension
/// is also known by its name with any other unit of that: `height_ft`, or `Start (min)`.
struct KnownColumn {
    QString name;
    QStringList spellings = {};
    Dimension dimension = Dimension::None;
};

using KnownColumns = std::vector<KnownColumn>;

/// x and y, lat and lon, and mgrs, each after a prefix such as `end_`. With no prefix, also the UTM
/// zone.
KnownColumns positionColumns(const QString& prefix = {});

QString nameOfColumn(const KnownColumns& known, const QString& heading);
/// A sheet suits if it has one of the columns `needed`, or with none given, any that is known.
Recogniser recogniser(KnownColumns known, QStringList needed = {});
/// Where a column is there in our own unit, the same in another is left out.
ColumnMatch matchColumns(const Sheet& sheet, const KnownColumns& known);
/// Refuses a known column in an unknown unit, which would otherwise be left out in silence.
Result<> checkUnits(const Sheet& sheet, const ColumnMatch& columns, const KnownColumns& known);

/// One row, read by the names of its columns. Its errors say where they are.
class NamedRow {
public:
    NamedRow(const Sheet& sheet, const ColumnMatch& columns, const SheetRow& row)
        : m_sheet(sheet), m_columns(columns), m_row(row) {}

    QString text(const QString& column) const {
        return m_row.cell(static_cast<int>(m_columns.indexOf(column)));
    }
    bool has(const QString& column) const { return !text(column).isEmpty(); }
    /// In our own unit, from that of the cell, or else of the heading.
    Result<double> number(const QString& column, Dimension dimension = Dimension::None) const;
    /// A plain number is in the heading's unit, or else in seconds.
    Result<Time> time(const QString& column, TimeReading reading) const;
    /// Fails where there is something past the header's last column.
    Result<> checkWidth() const;
    Result<bool> yesOrNo(const QString& column, bool otherwise) const;

    /// From whichever of the three forms the row has; none where it has none. A place that is off
    /// the terrain
    /// is refused, with the likely cause, unless it `mayBeOff`.
    Result<std::optional<Vec2>> position(const CoordinateSystem& system, const Lattice& terrain,
                                         const QString& prefix = {}, bool mayBeOff = false) const;

    [[nodiscard]] tl::unexpected<Error> failIn(const QString& column, const QString& message) const;

private:
    const QStringList& possibleUnits(const QString& column) const;
    std::optional<double> unitOfHeading(const QString& column, Dimension dimension) const;
    Result<LatLon> latLon(const QString& prefix) const;
    Result<Vec2> fromZone(const Vec2& place, const CoordinateSystem& system,
                          const Lattice& terrain) const;

    const Sheet& m_sheet;
    const ColumnMatch& m_columns;
    const SheetRow& m_row;
};

/// What a person types to go somewhere: MGRS, "latitude, longitude" or "x, y".
Result<Vec2> parsePlace(const QString& text, const CoordinateSystem& system,
                        const Lattice& terrain);

} // namespace terrastage
