#pragma once

#include "core/statistics/Plot.h"
#include "core/statistics/Run.h"

namespace terrastage {

/// What a sweep or an experiment found: a table, its chart, and the runs behind it.
struct Findings {
    QStringList columns;
    std::vector<QStringList> rows = {}; ///< Numbers are written as in files.
    Plot plot = {};
    QStringList notes = {};
    std::vector<RunPointer> runs = {};

    /// What is not a number leaves its cell empty.
    void addRow(const QString& first, const std::vector<double>& values);
    double meanOf(const QString& column) const;

    /// Adds a column's curve against the first column, and fits the horizontal axis to it.
    void plotColumn(const QString& column, const QString& name);
    /// Adds a level dashed line.
    void plotLevel(double level, const QString& name, int colour);

    QByteArray csv() const;
    /// The table in aligned columns, then the notes.
    QString text() const;
};

} // namespace terrastage
