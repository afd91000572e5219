#include "core/statistics/Findings.h"

#include "core/basics/Numbers.h"
#include "core/files/tables/Csv.h"

namespace terrastage {

void Findings::addRow(const QString& first, const std::vector<double>& values) {
    QStringList& row = rows.emplace_back(first);
    for (const double value : values) {
        const int decimals = std::abs(value) >= 1000 || value == std::round(value)
                                 ? 0
                                 : (std::abs(value) >= 1 ? 2 : 4);
        row << (std::isnan(value) ? QString() : formatFixed(value, decimals));
    }
}

double Findings::meanOf(const QString& column) const {
    double sum = 0;
    for (const QStringList& row : rows)
        sum += row.at(columns.indexOf(column)).toDouble();
    return sum / static_cast<double>(rows.size());
}

void Findings::plotColumn(const QString& column, const QString& name) {
    Curve curve{name, Curve::Kind::Dotted, static_cast<int>(plot.curves.size())};
    for (const QStringList& row : rows)
        curve.points.emplaceBack(row.front().toDouble(),
                                 row.at(columns.indexOf(column)).toDouble());
    std::ranges::stable_sort(curve.points, {}, &QPointF::x);
    const Span used{curve.points.front().x(), curve.points.back().x()};
    const double margin = used.length() > 0 ? 0.02 * used.length() : 1;
    plot.x = {used.from - margin, used.to + margin};
    plot.curves.push_back(curve);
}

void Findings::plotLevel(double level, const QString& name, int colour) {
    plot.curves.push_back(
        {name, Curve::Kind::Dashed, colour, {{plot.x.from, level}, {plot.x.to, level}}});
}

QByteArray Findings::csv() const {
    QString lines = csvLine(columns);
    for (const QStringList& row : rows)
        lines += csvLine(row);
    return lines.toUtf8();
}

QString Findings::text() const {
    std::vector<QStringList> table = rows;
    table.insert(table.begin(), columns);
    for (int column = 0; column < columns.size(); ++column) {
        qsizetype width = 0;
        for (const QStringList& row : table)
            width = std::max(width, row[column].size());
        for (QStringList& row : table)
            row[column] = row[column].rightJustified(width);
    }
    QString lines;
    for (const QStringList& row : table)
        lines += row.join("  ") + '\n';
    return lines + '\n' + notes.join('\n');
}

} // namespace terrastage
