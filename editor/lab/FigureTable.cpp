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
    horizontalHeader()->setTextElideMode(Qt::ElideMiddle);
    for (QHeaderView* header : {horizontalHeader(), verticalHeader()})
        header->setHighlightSections(false);
}

void FigureTable::fill(const std::vector<Heading>& columns, const std::vector<Heading>& rows,
                       const std::vector<QStringList>& cells) {
    setColumnCount(static_cast<int>(columns.size()));
    setRowCount(static_cast<int>(cells.size()));
    verticalHeader()->setVisible(!rows.empty());
    for (int column = 0; const Heading& heading : columns) {
        if (!horizontalHeaderItem(column) || horizontalHeaderItem(column)->text() != heading.title)
            setColumnWidth(column, std::clamp(fontMetrics().horizontalAdvance(heading.title) + 18,
                                              rows.empty() ? 56 : 84,
                                              columns.size() > 1 && !rows.empty() ? 110 : 170));
        write(horizontalHeaderItem(column), heading,
              [&](QTableWidgetItem* made) { setHorizontalHeaderItem(column, made); });
        ++column;
    }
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
