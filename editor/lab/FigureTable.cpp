#include "editor/lab/FigureTable.h"

#include <QHeaderView>
#include <QTextDocument>

namespace terrastage {

namespace {

QString tipOf(const QString& text) {
    return text.isEmpty() ? text : Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

/// `place` gets a new item where there is none.
void write(QTableWidgetItem* item, const FigureTable::Heading& content, const auto& place) {
    if (!item)
        place(item = new QTableWidgetItem);
    item->setText(content.title);
    item->setToolTip(tipOf(content.tip));
}

} // namespace

FigureTable::FigureTable(const QString& name) {
    setObjectName(name);
    setAccessibleName(name);
    setFrameShape(QFrame::NoFrame);
    setEditTriggers(NoEditTriggers);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setCornerButtonEnabled(false);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->setMinimumSectionSize(16);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 3);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    horizontalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);

    for (QHeaderView* header : {horizontalHeader(), verticalHeader()})
        header->setHighlightSections(false);
}

// Beside row headings the columns share the width, so that a few runs are all in sight.
void FigureTable::fitColumns() {
    double shares = 0;
    for (const Heading& heading : m_columns)
        shares += heading.width;
    for (int column = 0; const Heading& heading : m_columns) {
        setColumnWidth(
            column, m_hasRowHeadings
                        ? static_cast<int>(heading.width *
                                           std::clamp(viewport()->width() / shares, 62.0, 170.0))
                        : std::clamp(fontMetrics().horizontalAdvance(heading.title) + 18, 56, 170));
        // A header does not shorten its titles by itself, under a style sheet.
        const QString title =
            fontMetrics().elidedText(heading.title, Qt::ElideMiddle, columnWidth(column) - 12);
        write(horizontalHeaderItem(column),
              {title, heading.tip.isEmpty() ? heading.title : heading.tip},
              [&](QTableWidgetItem* made) { setHorizontalHeaderItem(column, made); });
        ++column;
    }
}

void FigureTable::resizeEvent(QResizeEvent* event) {
    QTableWidget::resizeEvent(event);
    if (m_hasRowHeadings)
        fitColumns();
}

void FigureTable::fill(const std::vector<Heading>& columns, const std::vector<Heading>& rows,
                       const std::vector<QStringList>& cells) {
    setColumnCount(static_cast<int>(columns.size()));
    setRowCount(static_cast<int>(cells.size()));
    verticalHeader()->setVisible(!rows.empty());
    const bool isNew =
        !std::ranges::equal(columns, m_columns, {}, &Heading::title, &Heading::title);
    m_columns = columns;
    m_hasRowHeadings = !rows.empty();
    if (isNew)
        fitColumns();
    for (int row = 0; const Heading& heading : rows) {
        write(verticalHeaderItem(row), heading,
              [&](QTableWidgetItem* made) { setVerticalHeaderItem(row, made); });
        ++row;
    }
    for (int row = 0; row < rowCount(); ++row) {
        for (int column = 0; column < columnCount(); ++column) {
            const QString& text = cells[row][column];
            write(item(row, column), {text, text},
                  [&](QTableWidgetItem* made) { setItem(row, column, made); });
            item(row, column)->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
        }
    }
}

} // namespace terrastage
