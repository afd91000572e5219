#pragma once

#include <QTreeView>

#include <functional>

namespace terrastage {

/// A flat list whose rows are asked for as they come into sight, so that it may be very long.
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
    };

    /// `emptyText` shows while there are no rows.
    RowList(const QString& name, std::vector<Column> columns, QString emptyText = {});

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
    void paintEvent(QPaintEvent* event) override;
    /// Space clicks the row's first column that can be clicked, and Shift+Space its last.
    void keyPressEvent(QKeyEvent* event) override;
    void selectionChanged(const QItemSelection& added, const QItemSelection& dropped) override;
    /// Letters are the editor's shortcuts.
    void keyboardSearch(const QString& /*search*/) override {}

private:
    class Model;
    Model* m_model;
    QString m_emptyText;
    QPersistentModelIndex m_renamed;
    QVariant m_oldName;
    bool m_isFollowing = false;
};

} // namespace terrastage
