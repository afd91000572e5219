#include "editor/files/Dialogs.h"
#include "editor/framework/Editor.h"
#include "editor/framework/FileQuestions.h"
#include "editor/framework/FormDialog.h"
#include "editor/views/ClipMarks.h"
#include "viewport/sensor/ClipFile.h"

namespace terrastage {
namespace {

class ClipDialog : public FormDialog {
public:
    ClipDialog(QWidget* parent, Editor& editor)
        : FormDialog(parent, Text::tr("Export a clip"), Text::tr("Export…")), m_editor(editor) {
        m_cameras = editor.scenario().cameras;
        m_cameras.insert(m_cameras.begin(),
                         editor.navigator.ridden()
                             ? *editor.navigator.ridden()
                             : NamedCamera{{}, {{{}, editor.navigator.camera()}}});
        QStringList names;
        for (const NamedCamera& camera : m_cameras)
            names.append(names.isEmpty() ? Text::tr("The viewport's") : camera.name);
        m_clip.to = std::max<Time>(editor.transport.time(), std::chrono::seconds(10));
        m_clip.from = std::max(Time::zero(), m_clip.to - std::chrono::seconds(30));
        m_clip.settings = editor.display.settings().drawing;
        form().time(Text::tr("From"), m_clip.from);
        form().time(Text::tr("To"), m_clip.to);
        form().choice(
            Text::tr("Camera"), [names] { return names; }, m_camera);
        form().whole(Text::tr("Width"), {16, longestPictureSide, 0, Text::tr("px")},
                     m_clip.shape.width);
        form().whole(Text::tr("Height"), {16, longestPictureSide, 0, Text::tr("px")},
                     m_clip.shape.height);
        form().number(Text::tr("Rate"), {1, 120, 0, Text::tr("fps")}, m_clip.rateHz);
        form().check(Text::tr("Show the clock"), m_marks.clock);
        form().check(Text::tr("Label actors and events"), m_marks.labels);
        form().check(Text::tr("Show the viewport's overlays"), m_marks.overlays);
        connect(&form(), &Form::edited, this, [this] { judge(); });
        judge();
    }

    void accept() override {
        const auto path = askWhereToSave(this, windowTitle(), Text::tr("Videos (*.mp4 *.mkv)"),
                                         m_editor.storage.title() + ".mp4");
        if (!path)
            return;
        m_clip.camera = m_cameras[m_camera];
        m_editor.writeInBackground(
            *path, [path = *path, clip = m_clip, marks = ClipMarks(m_editor, m_marks)](
                       const World& world, const Progress& progress) {
                return writeClip(path, world, marks.addedTo(clip, world), progress);
            });
        QDialog::accept();
    }

private:
    void judge() {
        if (m_clip.to <= m_clip.from)
            setVerdict(fail(Text::tr("A clip must end after it starts.")));
        else
            setVerdict(
                Text::tr("%L1 frames")
                    .arg(std::ceil(toSeconds(m_clip.to - m_clip.from) * m_clip.rateHz), 0, 'f', 0));
    }

    Editor& m_editor;
    std::vector<NamedCamera> m_cameras;
    int m_camera = 0;
    Clip m_clip;
    ClipMarks::Choice m_marks;
};

} // namespace

void showClipDialog(QWidget* parent, Editor& editor) {
    (new ClipDialog(parent, editor))->open();
}

} // namespace terrastage
