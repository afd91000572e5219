#include "core/files/ImportReport.h"
#include "core/files/RasterOverlays.h"
#include "editor/files/Dialogs.h"
#include "editor/framework/Editor.h"
#include "editor/framework/FormDialog.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace terrastage {

namespace {

/// Asks for what a picture has failed to say of itself.
class DrapeDialog : public FormDialog {
public:
    DrapeDialog(QWidget* parent, Editor& editor, const QString& path, const Error& cause)
        : FormDialog(parent, Text::tr("Drape %1").arg(QFileInfo(path).fileName()),
                     Text::tr("Import")) {
        form().text(Text::tr("Use system"), m_options.crs,
                    Text::tr("The file's own, or EPSG:32611"));
        form().text(Text::tr("Layer"), m_options.layer);
        nameOption("--crs", Text::tr("Use system"));
        nameOption("--layer", Text::tr("Layer"));
        setVerdict(tl::unexpected(cause));
        connect(&form(), &Form::edited, this, [this, path, scenario = editor.scenario()] {
            study([path, scenario,
                   options = m_options] { return importDrape(path, scenario, options); },
                  [this, scenario](const Result<Edit>& edit) {
                      m_edit = edit;
                      setVerdict(edit.map(
                          [&](const Edit& made) { return describeImport(made, scenario); }));
                  });
        });
        connect(this, &QDialog::accepted, &editor.document,
                [this, &editor] { editor.document.apply(Text::tr("Drape a picture"), m_edit); });
    }

private:
    DrapeOptions m_options;
    Result<Edit> m_edit;
};

} // namespace

void startDrapeImport(QWidget* parent, Editor& editor, const QString& path) {
    const auto read = [path, scenario = editor.scenario()](const Progress& progress) {
        return Result<Result<Edit>>(tl::in_place, importDrape(path, scenario, {}, progress));
    };
    editor.jobs.run(
        Text::tr("Drape a picture"), read,
        [parent, &editor, path, base = editor.scenario().base](const Result<Edit>& edit) {
            if (base != editor.scenario().base)
                return;
            if (!edit && edit.error().message.contains(QRegularExpression("--(crs|layer)")))
                (new DrapeDialog(parent, editor, path, edit.error()))->open();
            else if (editor.document.apply(Text::tr("Drape a picture"), edit))
                editor.notices.tell(describeImport(*edit, editor.scenario()));
        });
}

} // namespace terrastage
