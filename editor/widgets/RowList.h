#pragma once

#include <QTreeView>

#include <functional>
#include <optional>

namespace terrastage {

/// A list whose rows are asked for as they come into sight, so that it may be very long. Typing in
/// it goes to the row that starts so.
class RowList : public QTreeView {
    Q_OBJECT

public:
    struct Column {

        int widthPx = 0; ///< 0 takes the space that is left.
        std::function<QString(int row)> text = {};
        std::function<QIcon(int row)> icon = {};
        std::function<void(int row, const QString& text)> rename = {};
        std::function<void(int row)> click = {};
        QString tip = {};
        QString title = {}; ///< With any, the list has a header.
    };

    /// Makes it a tree, whose owner lists the rows that are open.
    struct Nesting {
        std::function<int(int row)> depth;
        std::function<std::optional<bool>(int row)> isOpen; ///< None for a row with no children.
        std::function<void(int row)> toggle;
    };

    /// `emptyText` shows while there are no rows.
    RowList(const QString& name, std::vector<Column> columns, QString emptyText = {});

    void setNesting(Nesting nesting);
    /// Shows the rows as they now are.
    void refresh(int rowCount);
    std::vector<int> chosenRows() const;
    /// -1 for none.
    int chosenRow() const { return chosenRows().empty() ? -1 : chosenRows().front(); }
    /// The rows must be in order.
    void choose(const std::vector<int>& rows);
    void startRenaming(int row, int column);
    using QTreeView::edit;

    QSize sizeHint() const override { return {220, 110}; }

Q_SIGNALS:
    /// By the user.
    void choiceChanged();

protected:
    bool edit(const QModelIndex& index, EditTrigger trigger, QEvent* event) override;
    /// Drops the typed name if another item has come to be in that row.
    void commitData(QWidget* field) override;
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    /// Space clicks the row's first column that can be clicked, and Shift+Space its last.
    void keyPressEvent(QKeyEvent* event) override;
    void selectionChanged(const QItemSelection& added, const QItemSelection& dropped) override;

private:
    class Model;
    class Indenter;

    /// -1 if none can be renamed.
    int columnToRename() const;
    bool togglesRow(const QKeyEvent& key) const;
    bool toggleAt(const QPointF& pixel);
    Model* m_model;
    Nesting m_nesting;
    QString m_emptyText;
    QPersistentModelIndex m_renamed;
    QVariant m_oldName;
    bool m_isFollowing = false;
};

} // namespace terrastage
