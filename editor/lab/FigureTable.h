#pragma once

#include <QTableWidget>

namespace terrastage {

/// A table of figures to read and copy.
class FigureTable : public QTableWidget {
public:
    struct Heading {
        QString title;
        QString tip = {};
    };

    explicit FigureTable(const QString& name);

    /// With no row headings, it shows none. Only the cells that differ are touched.
    void fill(const std::vector<Heading>& columns, const std::vector<Heading>& rows,
              const std::vector<QStringList>& cells);

    QSize sizeHint() const override { return {330, 110}; }

protected:
    /// Letters are the editor's shortcuts.
    void keyboardSearch(const QString& /*search*/) override {}

private:
    QStringList m_titles; ///< Of the columns, in full.
};

} // namespace terrastage
