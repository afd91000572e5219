#include "core/files/Captures.h"
#include "editor/files/Dialogs.h"
#include "editor/framework/Editor.h"
#include "editor/framework/FormDialog.h"

namespace terrastage {

namespace {

/// It reads the capture at each change, so that it can say what the take would hold.
class CaptureDialog : public FormDialog {
public:
    CaptureDialog(QWidget* parent, Editor& editor, QString path)
        : FormDialog(parent, Text::tr("Import a DIS capture"), Text::tr("Import")),
          m_editor(editor), m_path(std::move(path)) {
        form().whole(Text::tr("Exercise"), {0, 255, 0, {}, Text::tr("The only one")}, m_exercise);
        setMinimumWidth(460);
        connect(&form(), &Form::edited, this, [this] { read(); });
        connect(this, &QDialog::accepted, &editor.document, [this] {
            if (m_state != m_editor.document.stored().takes)
                startCaptureImport(parentWidget(), m_editor, m_path);
            else if (m_editor.document.apply(Text::tr("Import a capture"), m_edit))
                m_editor.document.showTake(m_editor.document.stored().takes.back().name);
        });
        read();
    }

private:
    void read() {
        m_state = m_editor.document.stored().takes;
        study(
            [path = m_path, scenario = m_editor.document.stored(), exercise = m_exercise] {
                return importCapture(path, scenario,
                                     exercise > 0 ? std::optional(exercise) : std::nullopt);
            },
            [this](const Result<CaptureImport>& import) {
                m_edit = import.map([](const CaptureImport& read) { return read.edit; });
                setVerdict(import.map([](const CaptureImport& read) { return read.report; }));
            });
    }

    Editor& m_editor;
    QString m_path;
    int m_exercise = 0;
    std::vector<Take> m_state; ///< Another station may change them meanwhile.
    Result<Edit> m_edit;
};

} // namespace

void startCaptureImport(QWidget* parent, Editor& editor, const QString& path) {
    (new CaptureDialog(parent, editor, path))->open();
}

} // namespace terrastage
