#pragma once

#include <QTableWidget>

namespace terrastage {

/// A table of figures to read and copy.
class FigureTable : public QTableWidget {
public:
    struct Heading {
        QString title;
        QString tip = {};
        double width = 1; ///< Against the other columns, in a table with row headings.
    };

    explicit FigureTable(const QString& name);

    /// With no row headings, it shows none. Only the cells that differ are touched.
    void fill(const std::vector<Heading>& columns, const std::vector<Heading>& rows,
              const std::vector<QStringList>& cells);

    QSize sizeHint() const override { return {380, 110}; }

protected:
    void resizeEvent(QResizeEvent* event) override;
    /// Letters are the editor's shortcuts.
    void keyboardSearch(const QString& /*search*/) override {}

private:
    void fitColumns();

    std::vector<Heading> m_columns;
    bool m_hasRowHeadings = false;
};

} // namespace terrastage
