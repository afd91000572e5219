#pragma once

#include <QStringList>

#include <vector>

namespace terrastage {

// All text reaches a report's page through these.

inline QString element(const char* tag, const QString& text) {
    return QString("<%1>%2</%1>").arg(tag, text.toHtmlEscaped());
}

/// Its header is repeated on each printed page.
inline QString htmlTable(const QStringList& header, const std::vector<QStringList>& rows) {
    const auto row = [](const char* tag, const QStringList& cells) {
        QString html = "<tr>";
        for (const QString& cell : cells)
            html += element(tag, cell);
        return html + "</tr>\n";
    };
    QString html = "<table>\n";
    if (!header.isEmpty())
        html += "<thead>" + row("th", header) + "</thead>\n";
    for (const QStringList& cells : rows)
        html += row("td", cells);
    return html + "</table>\n";
}

} // namespace terrastage
