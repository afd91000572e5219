#include "editor/files/MaterialTable.h"

#include "editor/widgets/Theme.h"
#include "editor/widgets/WheelGuard.h"

#include <QComboBox>
#include <QHeaderView>

namespace terrastage {

MaterialTable::MaterialTable(const QString& valueTitle) : QTableWidget(0, 2) {
    setAccessibleName(Text::tr("Materials"));
    setTabKeyNavigation(false);
    setWordWrap(false);
    setTextElideMode(Qt::ElideMiddle);
    setHorizontalHeaderLabels({valueTitle, Text::tr("Material")});
    horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    setColumnWidth(1, 132);
    verticalHeader()->hide();
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
}

void MaterialTable::addRow(const QString& value, const QString& shown,
                           const std::vector<Material>& materials, const QString& chosen,
                           const std::function<void(const QString&)>& changed) {
    QComboBox* choice = new WheelGuard<QComboBox>;
    choice->setObjectName(value);
    choice->setAccessibleName(Text::tr("Meaning of %1").arg(value));
    choice->addItem(Text::tr("Leave unpainted"), QString());
    for (const Material& material : materials)
        choice->addItem(swatchOf(colourOf(material)), titleOfMaterial(material.name),
                        toText(material.name));
    choice->setCurrentIndex(
        std::max({0, choice->findText(chosen, Qt::MatchFixedString),
                  choice->findData(chosen, Qt::UserRole, Qt::MatchFixedString)}));
    connect(choice, &QComboBox::currentIndexChanged, this,
            [choice, changed] { changed(choice->currentData().toString()); });

    const int row = rowCount();
    insertRow(row);
    setItem(row, 0, new QTableWidgetItem(shown));
    setCellWidget(row, 1, choice);
}

QString MaterialTable::materialIn(int row) const {
    return qobject_cast<QComboBox*>(cellWidget(row, 1))->currentData().toString();
}

} // namespace terrastage
