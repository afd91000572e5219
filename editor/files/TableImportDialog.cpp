#include "core/basics/Language.h"
#include "core/files/ImportReport.h"
#include "core/files/tables/ActorTable.h"
#include "core/files/tables/Encodings.h"
#include "core/files/tables/EventTable.h"
#include "core/files/tables/MunitionTable.h"
#include "core/files/tables/TrackFiles.h"
#include "core/files/tables/TrackTable.h"
#include "editor/files/Dialogs.h"
#include "editor/framework/Editor.h"
#include "editor/framework/FormDialog.h"
#include "editor/widgets/Stacking.h"
#include "editor/widgets/Theme.h"
#include "editor/widgets/WheelGuard.h"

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

struct ReadTable {
    std::shared_ptr<const Sheet> sheet;
    QString encoding; ///< Empty for Unicode.
};

/// Text that is not Unicode is first shown in the code page of the user's language.
Result<ReadTable> readForPreview(const QString& path, const TableKind& kind, TableOptions options,
                                 const QStringList& encodings) {
    std::optional<Error> firstError;
    for (const QString& encoding : encodings) {
        options.encoding = encoding;
        auto sheet = readSheet(path, recogniser(kind.columns, kind.needed), options);
        if (sheet)
            return ReadTable{std::make_shared<const Sheet>(std::move(*sheet)), encoding};
        firstError = firstError.value_or(sheet.error());
    }
    return tl::unexpected(*firstError);
}

class TableImportDialog : public FormDialog {
public:
    /// `title` has a place for the file's name, and `step` names the undo step.
    TableImportDialog(QWidget* parent, Editor& editor, const QString& path, const TableKind& kind,
                      const QString& title, const QString& step)
        : FormDialog(parent, title.arg(QFileInfo(path).fileName()), Text::tr("Import")),
          m_path(path), m_kind(kind),
          m_scenario(std::make_shared<const Scenario>(editor.scenario())), m_table(new QTableView) {
        m_table->setAccessibleName(Text::tr("Preview"));
        m_table->setTabKeyNavigation(false);
        m_table->setSelectionMode(QTableView::NoSelection);
        m_table->verticalHeader()->setDefaultSectionSize(24);
        setPreview(m_table);
        resizeWithinScreen(*this, {1120, 560});
        addFields();
        connect(this, &QDialog::accepted, &editor.jobs, [this, &editor, step] {
            editor.import(step, [read = reader()](const Scenario& scenario, const Progress&) {
                const TableImport rows = read(scenario);
                return rows.outcome().map([&] { return rows.edit; });
            });
        });
        const QString language = chosenLanguage();
        load({QString(),
              windowsEncodingOf(language.isEmpty() ? QLocale::system() : QLocale(language))});
    }

private:
    void addFields() {
        const auto sheets = Binding<int>::through(
            [this] { return static_cast<int>(m_sheetNames.indexOf(m_options.sheet)); },
            [this](int index) {
                m_options.sheet = m_sheetNames.value(index);
                load({m_options.encoding});
            });
        form()
            .choice(
                Text::tr("Sheet"), [this] { return m_sheetNames; }, sheets)
            .shownIf([this] { return m_sheetNames.size() > 1; });

        std::vector<std::pair<QString, QString>> encodings{{"Unicode", {}}};
        for (const QString& name : windowsEncodings())
            encodings.emplace_back(name, name);
        form()
            .choice<QString>(Text::tr("Text encoding"), encodings,
                             Binding<QString>::through([this] { return m_options.encoding; },
                                                       [this](const QString& name) {
                                                           load({m_options.encoding = name});
                                                       }))
            .tip(Text::tr("Choose the one in which the preview reads right"))
            .shownIf([this] { return m_sheetNames.isEmpty(); });
        nameOption("--text-encoding", Text::tr("Text encoding"));

        const auto hasTimes = [this] {
            return std::ranges::count(m_kind.columns, Dimension::Duration,
                                      &KnownColumn::dimension) > 0;
        };
        const auto times = Binding<TimeReading>::through([this] { return m_times; },
                                                         [this](const TimeReading& chosen) {
                                                             m_times = chosen;
                                                             judge();
                                                         });
        form()
            .choice<TwoPartTime>(Text::tr("05:30 means"),
                                 {{Text::tr("Not decided"), TwoPartTime::Unknown},
                                  {Text::tr("Minutes and seconds"), TwoPartTime::MinutesSeconds},
                                  {Text::tr("Hours and minutes"), TwoPartTime::HoursMinutes}},
                                 times[&TimeReading::twoParts])
            .shownIf(hasTimes);
        form()
            .choice<bool>(Text::tr("Times are"),
                          {{Text::tr("Since the start"), false}, {Text::tr("Times of day"), true}},
                          times[&TimeReading::isClock])
            .shownIf(hasTimes);
        nameOption("--time-format mm:ss or hh:mm", Text::tr("05:30 means"));
        nameOption("--time-origin clock", Text::tr("Times of day"));

        form().readout({}, [] {
            return Text::tr("Say above each column what it holds. Red rows cannot be read; point "
                            "at one to see why. Nothing is imported until all can.");
        });
        form().buttons({{Text::tr("Read the file again"), [this] {
                             load({QString(), m_options.encoding});
                         }}});
    }

    /// In the first of these encodings that fits.
    void load(const QStringList& encodings) {
        m_isLoaded = false;
        study([path = m_path, &kind = m_kind, options = m_options,
               encodings] { return readForPreview(path, kind, options, encodings); },
              [this](const Result<ReadTable>& read) {
                  if (!read)
                      return setVerdict(tl::unexpected(read.error()));
                  m_options.encoding = read->encoding;
                  m_options.sheet = read->sheet->sheetNames.value(0);
                  m_sheetNames = read->sheet->sheetNames;
                  m_sheetNames.sort();
                  showSheet(read->sheet);
                  m_isLoaded = true;
                  judge();
              });
    }

    /// What the user has said of the columns holds while the headings stay the same.
    void showSheet(const std::shared_ptr<const Sheet>& sheet) {
        if (!m_sheet || m_sheet->header.cells != sheet->header.cells)
            m_columns = matchColumns(*sheet, m_kind.columns);
        m_sheet = sheet;
        const std::unique_ptr<SheetModel> old(std::exchange(m_model, new SheetModel(sheet, this)));
        m_table->setModel(m_model);
        for (int column = 0; column < m_model->columnCount({}); ++column) {
            QComboBox* meanings = new WheelGuard<QComboBox>;
            meanings->setObjectName(sheet->header.cell(column));
            meanings->setAccessibleName(Text::tr("Meaning of %1").arg(meanings->objectName()));
            meanings->addItem(Text::tr("(a note)"), noteColumn);
            for (const KnownColumn& known : m_kind.columns)
                meanings->addItem(known.name, known.name);
            meanings->setCurrentIndex(std::max(0, meanings->findData(m_columns.value(column))));
            const auto take = [this, meanings, column] {
                m_columns[column] = meanings->currentData().toString();
                judge();
            };
            connect(meanings, &QComboBox::currentIndexChanged, this, take);
            connect(meanings, &QComboBox::activated, this, take); // to confirm that it is a note
            m_table->setIndexWidget(m_model->index(0, column), meanings);
        }
    }

    std::function<TableImport(const Scenario&)> reader() const {
        return [read = m_kind.read, sheet = m_sheet, columns = m_columns, times = m_times](
                   const Scenario& scenario) { return read(*sheet, columns, scenario, times); };
    }

    void judge() {
        if (!m_isLoaded)
            return;
        study([read = reader(),
               scenario = m_scenario] { return Result<TableImport>(read(*scenario)); },
              [this](const Result<TableImport>& rows) {
                  m_model->setFaults(rows ? rows->faults : std::map<int, QString>());
                  setVerdict(rows.and_then([this](const TableImport& read) {
                                     return read.outcome().map(
                                         [&] { return describeImport(read.edit, *m_scenario); });
                                 })
                                 .map_error([this](Error error) {
                                     return Error{error.message.remove(
                                         Text::tr("%1, %2").arg(m_sheet->name, ""))};
                                 }));
              });
    }

    QString m_path;
    const TableKind& m_kind;
    std::shared_ptr<const Scenario> m_scenario;
    TableOptions m_options{.takesAnySheet = true};
    QStringList m_sheetNames;
    std::shared_ptr<const Sheet> m_sheet;
    bool m_isLoaded = false;
    ColumnMatch m_columns;
    TimeReading m_times;
    QTableView* m_table;
    SheetModel* m_model = nullptr;
};

} // namespace

void showEventImportDialog(QWidget* parent, Editor& editor, const QString& path) {
    (new TableImportDialog(parent, editor, path, tableOfEvents(), Text::tr("Import events from %1"),
                           Text::tr("Import events")))
        ->open();
}

void showActorImportDialog(QWidget* parent, Editor& editor, const QString& path) {
    (new TableImportDialog(parent, editor, path, tableOfActors(), Text::tr("Import actors from %1"),
                           Text::tr("Import actors")))
        ->open();
}

void startTrackImport(QWidget* parent, Editor& editor, const QString& path) {
    if (isTrackFile(path))
        return editor.import(Text::tr("Import tracks"),
                             [path](const Scenario& scenario, const Progress&) {
                                 return importTracks(path, scenario);
                             });
    (new TableImportDialog(parent, editor, path, tableOfTracks(), Text::tr("Import tracks from %1"),
                           Text::tr("Import tracks")))
        ->open();
}

void showMunitionImportDialog(QWidget* parent, Editor& editor, const QString& path) {
    (new TableImportDialog(parent, editor, path, tableOfMunitions(),
                           Text::tr("Import munitions from %1"), Text::tr("Import munitions")))
        ->open();
}

} // namespace terrastage
