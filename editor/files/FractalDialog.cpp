#include "core/terrain/synthetic/Fractal.h"
#include "editor/files/Dialogs.h"
#include "editor/framework/Editor.h"
#include "editor/framework/FormDialog.h"

namespace terrastage {
namespace {

class FractalDialog : public FormDialog {
public:
    FractalDialog(QWidget* parent, Editor& editor)
        : FormDialog(parent, Text::tr("New scenario on fractal ground"), Text::tr("Create")) {
        form().choice<double>(Text::tr("Land"),
                              {{Text::tr("Hilly"), 1}, {Text::tr("Gentle"), 0.25}},
                              m_settings.relief);
        form().whole(Text::tr("Seed"), {0, 1e9}, m_seed);
        form().whole(Text::tr("Side", "of a square"), {33, 16'385, 0, Text::tr("samples")},
                     m_settings.samples);
        form().number(Text::tr("Cell"), {0.1, 1000, 1, Text::tr("m")}, m_settings.cellM);
        connect(this, &QDialog::accepted, &editor.storage, [this, &editor] {
            m_settings.seed = m_seed;
            editor.storage.create(
                Text::tr("Fractal ground"), [settings = m_settings](const Progress& progress) {
                    return makeFractalGround(settings, progress).map([](const auto& ground) {
                        return ImportedElevation{{ground, {}}, {}};
                    });
                });
        });
    }

private:
    int m_seed = 1;
    FractalSettings m_settings;
};

} // namespace

void showFractalDialog(QWidget* parent, Editor& editor) {
    (new FractalDialog(parent, editor))->open();
}

} // namespace terrastage
