#include "editor/widgets/RowList.h"

#include "editor/widgets/Theme.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

namespace terrastage {

class RowList::Model : public QAbstractTableModel {
public:
    Model(std::vector<Column> columns, QObject* parent)
        : QAbstractTableModel(parent), m_columns(std::move(columns)) {}

    const std::vector<Column>& columns() const { return m_columns; }
    const Column& column(const QModelIndex& index) const { return m_columns[index.column()]; }
    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : m_rows; }
    int columnCount(const QModelIndex& /*parent*/) const override {
        return static_cast<int>(m_columns.size());
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (index.row() >= m_rowsLeft)
            return {};
        const Column& shown = column(index);
        if ((role == Qt::DisplayRole || role == Qt::EditRole) && shown.text)
            return shown.text(index.row());
        if (role == Qt::AccessibleTextRole && !shown.text)
            return shown.tip;
        if (role == Qt::DecorationRole && shown.icon)
            return shown.icon(index.row());
        if (role == Qt::ToolTipRole)
            return shown.tip.isEmpty() && shown.text
                       ? Qt::convertFromPlainText(shown.text(index.row()), Qt::WhiteSpaceNormal)
                       : shown.tip;
        return {};
    }

    QVariant headerData(int section, Qt::Orientation /*orientation*/, int role) const override {
        return role == Qt::DisplayRole ? m_columns[section].title : QVariant();
    }

    bool has(const QModelIndex& index) const { return index.isValid() && index.row() < m_rowsLeft; }

    Qt::ItemFlags flags(const QModelIndex& index) const override {
        return QAbstractTableModel::flags(index) |
               (index.isValid() && column(index).rename ? Qt::ItemIsEditable : Qt::NoItemFlags);
    }

    bool setData(const QModelIndex& index, const QVariant& value, int /*role*/) override {
        column(index).rename(index.row(), value.toString().trimmed());
        return true;
    }

    void resize(int rows) {
        m_rowsLeft = rows;
        if (rows > m_rows) {
            beginInsertRows({}, m_rows, rows - 1);
            m_rows = rows;
            endInsertRows();
        } else if (rows < m_rows) {
            beginRemoveRows({}, rows, m_rows - 1);
            m_rows = rows;
            endRemoveRows();
        }
    }

private:
    std::vector<Column> m_columns;
    int m_rows = 0;
    int m_rowsLeft = 0; ///< The view asks after rows as they go, when their items are gone.
};

/// Draws the first column of a tree.
class RowList::Indenter : public QStyledItemDelegate {
public:
    static constexpr int stepPx = 14;

    explicit Indenter(RowList* list) : QStyledItemDelegate(list), m_list(*list) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        if (!m_list.m_model->has(index))
            return;
        QStyleOptionViewItem indented = option;
        indented.rect.adjust(stepPx * m_list.m_nesting.depth(index.row()), 0, 0, 0);
        if (option.state & QStyle::State_Selected)
            painter->fillRect(option.rect, option.palette.highlight());
        QStyledItemDelegate::paint(painter, indented, index);
        if (const auto isOpen = m_list.m_nesting.isOpen(index.row()))
            paintDisclosure(
                *painter,
                QPointF(indented.rect.left() - stepPx / 2.0, option.rect.center().y() + 1), *isOpen,
                theme::text);
    }

private:
    const RowList& m_list;
};

RowList::RowList(const QString& name, std::vector<Column> columns, QString emptyText)
    : m_model(new Model(std::move(columns), this)), m_emptyText(std::move(emptyText)) {
    setObjectName(name);
    setAccessibleName(name);
    QTreeView::setModel(m_model);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setFrameShape(QFrame::NoFrame);
    setEditTriggers(EditKeyPressed);
    setHeaderHidden(m_model->columns().front().title.isEmpty());
    setMinimumHeight(28);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(16);
    for (int index = 0; const Column& column : m_model->columns()) {
        header()->setSectionResizeMode(index, column.widthPx > 0 ? QHeaderView::Fixed
                                                                 : QHeaderView::Stretch);
        header()->resizeSection(index++, column.widthPx);
    }
    connect(this, &QTreeView::clicked, this, [this](const QModelIndex& index) {
        if (const auto& click = m_model->column(index).click)
            click(index.row());
    });
}

void RowList::setNesting(Nesting nesting) {
    m_nesting = std::move(nesting);
    setItemDelegateForColumn(0, new Indenter(this));
}

int RowList::columnToRename() const {
    if (!currentIndex().isValid())
        return -1;
    if (m_model->column(currentIndex()).rename)
        return currentIndex().column();
    const auto found = std::ranges::find_if(
        m_model->columns(), [](const Column& column) { return column.rename != nullptr; });
    return found == m_model->columns().end() ? -1
                                             : static_cast<int>(found - m_model->columns().begin());
}

bool RowList::togglesRow(const QKeyEvent& key) const {
    return m_nesting.isOpen && currentIndex().isValid() &&
           (key.key() == Qt::Key_Left || key.key() == Qt::Key_Right) &&
           m_nesting.isOpen(currentIndex().row()) == (key.key() == Qt::Key_Left);
}

bool RowList::toggleAt(const QPointF& pixel) {
    const QModelIndex index = indexAt(pixel.toPoint());
    const bool isOnArrow = m_nesting.isOpen && index.isValid() &&
                           m_nesting.isOpen(index.row()).has_value() &&
                           pixel.x() < Indenter::stepPx * m_nesting.depth(index.row()) + 2;
    if (isOnArrow)
        m_nesting.toggle(index.row());
    return isOnArrow;
}

// Letters and digits are the editor's shortcuts everywhere else.
bool RowList::event(QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride)
        return QTreeView::event(event);
    const auto& key = *static_cast<QKeyEvent*>(event);
    const bool isTyping = !key.text().isEmpty() && key.text().front().isLetterOrNumber() &&
                          !(key.modifiers() & (Qt::ControlModifier | Qt::AltModifier));
    if (!isTyping && !togglesRow(key) && (key.key() != Qt::Key_F2 || columnToRename() < 0))
        return QTreeView::event(event);
    event->accept();
    return true;
}

void RowList::mousePressEvent(QMouseEvent* event) {
    if (!toggleAt(event->position()))
        QTreeView::mousePressEvent(event);
}

void RowList::mouseDoubleClickEvent(QMouseEvent* event) {
    if (!toggleAt(event->position()))
        QTreeView::mouseDoubleClickEvent(event);
}

void RowList::refresh(int rowCount) {
    const QScopedValueRollback following(m_isFollowing, true);
    m_model->resize(rowCount);
    viewport()->update();
}

std::vector<int> RowList::chosenRows() const {
    std::vector<int> rows;
    for (const QItemSelectionRange& range : selectionModel()->selection())
        for (int row = range.top(); row <= range.bottom(); ++row)
            rows.push_back(row);
    std::ranges::sort(rows);
    rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
    return rows;
}

void RowList::choose(const std::vector<int>& rows) {
    if (rows == chosenRows())
        return;
    const QScopedValueRollback following(m_isFollowing, true);
    QItemSelection ranges;
    for (std::size_t first = 0, last = 0; first < rows.size(); first = ++last) {
        while (last + 1 < rows.size() && rows[last + 1] == rows[last] + 1)
            ++last;
        ranges.select(m_model->index(rows[first], 0),
                      m_model->index(rows[last], m_model->columnCount({}) - 1));
    }
    if (!rows.empty())
        selectionModel()->setCurrentIndex(
            m_model->index(rows.front(), std::max(0, currentIndex().column())),
            QItemSelectionModel::NoUpdate);
    selectionModel()->select(ranges, QItemSelectionModel::ClearAndSelect);
}

void RowList::startRenaming(int row, int column) {
    selectionModel()->setCurrentIndex(m_model->index(row, column),
                                      selectionModel()->isRowSelected(row)
                                          ? QItemSelectionModel::NoUpdate
                                          : QItemSelectionModel::ClearAndSelect |
                                                QItemSelectionModel::Rows);
    edit(currentIndex());
}

bool RowList::edit(const QModelIndex& index, EditTrigger trigger, QEvent* event) {
    const bool wasRenaming = state() == EditingState;
    const bool isHandled = QTreeView::edit(index, trigger, event);
    if (!wasRenaming && state() == EditingState) {
        m_renamed = index;
        m_oldName = index.data();
    }
    return isHandled;
}

void RowList::commitData(QWidget* field) {
    if (m_renamed.isValid() && m_renamed.data() == m_oldName)
        QTreeView::commitData(field);
}

void RowList::paintEvent(QPaintEvent* event) {
    QTreeView::paintEvent(event);
    if (m_model->rowCount({}) > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(theme::quiet);
    painter.drawText(viewport()->rect().adjusted(12, 4, -12, -4),
                     Qt::AlignCenter | Qt::TextWordWrap, m_emptyText);
}

void RowList::keyPressEvent(QKeyEvent* event) {
    if (togglesRow(*event))
        return m_nesting.toggle(currentIndex().row());
    if (event->key() == Qt::Key_F2 && columnToRename() >= 0)
        return startRenaming(currentIndex().row(), columnToRename());
    if (event->key() != Qt::Key_Space || !currentIndex().isValid())
        return QTreeView::keyPressEvent(event);
    std::vector<int> clickable;
    for (int column = 0; column < m_model->columnCount({}); ++column)
        if (m_model->columns()[column].click)
            clickable.push_back(column);
    if (clickable.empty())
        clickable.push_back(0);
    selectionModel()->select(currentIndex(),
                             QItemSelectionModel::Select | QItemSelectionModel::Rows);
    Q_EMIT clicked(currentIndex().siblingAtColumn(
        event->modifiers().testFlag(Qt::ShiftModifier) ? clickable.back() : clickable.front()));
}

void RowList::selectionChanged(const QItemSelection& added, const QItemSelection& dropped) {
    QTreeView::selectionChanged(added, dropped);
    if (!m_isFollowing)
        Q_EMIT choiceChanged();
}

} // namespace terrastage
