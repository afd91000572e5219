#include "core/files/tables/EventTable.h"
#include "editor/Editor.h"
#include "editor/dialogs/Dialogs.h"
#include "editor/dialogs/FormDialog.h"
#include "editor/widgets/Calm.h"
#include "editor/widgets/Stacking.h"
#include "editor/widgets/Theme.h"

#include <QComboBox>
#include <QFileInfo>
#include <QHeaderView>
#include <QTableView>

namespace terrastage {
namespace {

/// A sheet under a row that is left free for choosing the columns' meanings. Bad rows are red.
class SheetModel : public QAbstractTableModel {
public:
    SheetModel(std::shared_ptr<const Sheet> sheet, QObject* parent)
        : QAbstractTableModel(parent), m_sheet(std::move(sheet)) {}

    int rowCount(const QModelIndex& /*parent*/) const override {
        return static_cast<int>(m_sheet->rows.size()) + 1;
    }
    int columnCount(const QModelIndex& /*parent*/) const override {
        return static_cast<int>(m_sheet->header.cells.size());
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (role != Qt::DisplayRole)
            return {};
        if (orientation == Qt::Horizontal)
            return m_sheet->header.cell(section);
        return section == 0 ? QVariant(Text::tr("is")) : m_sheet->rows[section - 1].number;
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (index.row() == 0)
            return {};
        const SheetRow& row = m_sheet->rows[index.row() - 1];
        const auto fault = m_faults.find(row.number);
        if (role == Qt::DisplayRole)
            return row.cell(index.column());
        if (role == Qt::BackgroundRole && fault != m_faults.end())
            return faded(theme::bad, 0.28);
        return role == Qt::ToolTipRole && fault != m_faults.end()
                   ? Qt::convertFromPlainText(fault->second, Qt::WhiteSpaceNormal)
                   : QVariant();
    }

    void setFaults(std::map<int, QString> faults) {
        m_faults = std::move(faults);
        Q_EMIT dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
    }

private:
    std::shared_ptr<const Sheet> m_sheet;
    std::map<int, QString> m_faults;
};

/// What the user has said of a table, which holds when it is corrected and read again.
struct TableChoices {
    QStringList headings;
    ColumnMatch columns;
    TimeReading times;
};

void readAndShow(QWidget* parent, Editor& editor, const QString& path, const TableChoices& earlier);

class EventImportDialog : public FormDialog {
public:
    EventImportDialog(QWidget* parent, Editor& editor, const QString& path,
                      const std::shared_ptr<const Sheet>& sheet, const TableChoices& earlier)
        : FormDialog(parent,
                     Text::tr("Import events from %1").arg(QFileInfo(sheet->name).fileName()),
                     Text::tr("Import")),
          m_scenario(std::make_shared<const Scenario>(editor.scenario())), m_sheet(sheet),
          m_columns(earlier.headings == sheet->header.cells ? earlier.columns
                                                            : matchColumns(*sheet, eventColumns())),
          m_times(earlier.times), m_model(new SheetModel(sheet, this)) {
        addTable();
        form().choice<TwoPartTime>(Text::tr("05:30 means"),
                                   {{Text::tr("Not decided"), TwoPartTime::Unknown},
                                    {Text::tr("Minutes and seconds"), TwoPartTime::MinutesSeconds},
                                    {Text::tr("Hours and minutes"), TwoPartTime::HoursMinutes}},
                                   m_times.twoParts);
        form().choice<bool>(
            Text::tr("Times are"),
            {{Text::tr("Since the start"), false}, {Text::tr("Times of day"), true}},
            m_times.isClock);
        form().readout({}, [] {
            return Text::tr("Say above each column what it holds. Red rows cannot be read; point "
                            "at one to see why. Nothing is imported until all can.");
        });
        const auto readAgain = [this, parent, &editor, path] {
            readAndShow(parent, editor, path, {m_sheet->header.cells, m_columns, m_times});
            reject();
        };
        form().buttons({{Text::tr("Read the file again"), readAgain}});
        connect(&form(), &Form::edited, this, [this] { judge(); });
        connect(this, &QDialog::accepted, &editor.jobs, [this, &editor] {
            editor.import(Text::tr("Import events"),
                          [read = reader()](const Scenario& scenario, const Progress&) {
                              const TableImport events = read(scenario);
                              return events.outcome().map([&] { return events.edit; });
                          });
        });
        judge();
    }

private:
    void addTable() {
        auto* table = new QTableView;
        table->setAccessibleName(Text::tr("Preview"));
        table->setTabKeyNavigation(false);
        table->setModel(m_model);
        table->setSelectionMode(QTableView::NoSelection);
        table->verticalHeader()->setDefaultSectionSize(24);
        for (int column = 0; column < m_model->columnCount({}); ++column) {
            QComboBox* meanings = new Calm<QComboBox>;
            meanings->setObjectName(m_sheet->header.cell(column));
            meanings->setAccessibleName(Text::tr("Meaning of %1").arg(meanings->objectName()));
            meanings->addItem(Text::tr("(a note)"), QString());
            for (const KnownColumn& known : eventColumns())
                meanings->addItem(known.name, known.name);
            meanings->setCurrentIndex(std::max(0, meanings->findData(m_columns.value(column))));
            connect(meanings, &QComboBox::currentIndexChanged, this, [this, meanings, column] {
                m_columns[column] = meanings->currentData().toString();
                judge();
            });
            table->setIndexWidget(m_model->index(0, column), meanings);
        }
        setPreview(table);
        resizeWithinScreen(*this, {1120, 560});
    }

    std::function<TableImport(const Scenario&)> reader() const {
        return [sheet = m_sheet, columns = m_columns, times = m_times](const Scenario& scenario) {
            return readEvents(*sheet, columns, scenario, times);
        };
    }

    void judge() {
        study([read = reader(),
               scenario = m_scenario] { return Result<TableImport>(read(*scenario)); },
              [this](const Result<TableImport>& events) {
                  m_model->setFaults(events ? events->faults : std::map<int, QString>());
                  setVerdict(events
                                 .and_then([](const TableImport& read) {
                                     return read.outcome().map(
                                         [&] { return describeEventImport(read.edit); });
                                 })
                                 .map_error([this](Error error) {
                                     return Error{error.message.remove(
                                         Text::tr("%1, %2").arg(m_sheet->name, ""))};
                                 }));
              });
    }

    std::shared_ptr<const Scenario> m_scenario;
    std::shared_ptr<const Sheet> m_sheet;
    ColumnMatch m_columns;
    TimeReading m_times;
    SheetModel* m_model;
};

void readAndShow(QWidget* parent, Editor& editor, const QString& path,
                 const TableChoices& earlier) {
    // Headings that we do not know are for the user to match.
    const auto read = [path](const Progress&) {
        Result<Sheet> sheet = readSheet(path, recogniser(eventColumns()));
        return sheet ? sheet
                     : readSheet(path, [](const QString& heading) { return !heading.isEmpty(); });
    };
    editor.jobs.run(Text::tr("Reading %1").arg(QFileInfo(path).fileName()), read,
                    [parent, &editor, path, earlier](const Sheet& sheet) {
                        (new EventImportDialog(parent, editor, path,
                                               std::make_shared<const Sheet>(sheet), earlier))
                            ->open();
                    });
}

} // namespace

void showEventImportDialog(QWidget* parent, Editor& editor, const QString& path) {
    readAndShow(parent, editor, path, {});
}

} // namespace terrastage
