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

void FigureTable::fill(const std::vector<Heading>& columns, const std::vector<Heading>& rows,
                       const std::vector<QStringList>& cells) {
    setColumnCount(static_cast<int>(columns.size()));
    setRowCount(static_cast<int>(cells.size()));
    verticalHeader()->setVisible(!rows.empty());
    QStringList titles;
    for (int column = 0; const Heading& heading : columns) {
        if (m_titles.value(column) != heading.title)
            setColumnWidth(column, std::clamp(fontMetrics().horizontalAdvance(heading.title) + 18,
                                              rows.empty() ? 56 : 84,
                                              columns.size() > 2 && !rows.empty() ? 110 : 170));
        // A header does not shorten its titles by itself, under a style sheet.
        const QString title =
            fontMetrics().elidedText(heading.title, Qt::ElideMiddle, columnWidth(column) - 12);
        write(horizontalHeaderItem(column),
              {title, heading.tip.isEmpty() ? heading.title : heading.tip},
              [&](QTableWidgetItem* made) { setHorizontalHeaderItem(column, made); });
        titles << heading.title;
        ++column;
    }
    m_titles = titles;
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
