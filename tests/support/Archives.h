#pragma once

#include <QByteArrayList>
#include <QString>

#include <map>

namespace terrastage {

QByteArray zipOf(const std::map<QString, QByteArray>& members);

/// A cell that starts with `<` is XML. Any other is a number or an inline string.
QByteArray xlsxRow(const QByteArrayList& cells);

struct XlsxSheet {
    QByteArray name;
    QByteArray content; ///< Of the element `worksheet`.
    bool isHidden = false;
};

/// Style 1 has the number format of this code or number, and the one shared string is `Bridge`.
QByteArray xlsxOf(const std::vector<XlsxSheet>& sheets, const QByteArray& format = "0",
                  bool countsFrom1904 = false);

/// A cell that starts with `<` is XML, and one with `PT` a time. Any other is a number or a string.
QByteArray odsRow(const QByteArrayList& cells);

/// A table of the style `hidden` is so.
QByteArray odsOf(const QByteArray& tables);

} // namespace terrastage
