#include "editor/help/HelpActions.h"
#include "core/basics/Language.h"
#include "editor/framework/Actions.h"
#include "editor/help/ManualWindow.h"
#include "editor/widgets/KeyPointer.h"
#include "editor/widgets/Stacking.h"

#include <QDialog>
#include <QMenuBar>
#include <QMessageBox>
#include <QSettings>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace terrastage {
namespace {

QString row(const QString& keys, const QString& effect) {
    return QString("<tr><td width=190><b>%1</b></td><td>%2</td></tr>")
        .arg(keys.toHtmlEscaped(), effect.toHtmlEscaped());
}

QString section(const QString& title, const QString& rows) {
    return rows.isEmpty() ? rows : "<h3>" + title + "</h3><table>" + rows + "</table>";
}

QString shortcutsIn(const QMenu& menu) {
    QString rows;
    for (const QAction* action : menu.actions())
        if (action->menu())
            rows += shortcutsIn(*action->menu());
        else if (!action->shortcut().isEmpty())
            rows += row(action->shortcut().toString(QKeySequence::NativeText), action->iconText());
    return rows;
}

void showShortcuts(QMenuBar& bar) {
    QString html = section(
        Text::tr("Viewport"),
        row(Text::tr("Wheel"), Text::tr("Zoom to the pointer")) +
            row(Text::tr("Right drag"), Text::tr("Orbit; with Ctrl, look around")) +
            row(Text::tr("Middle or Shift+right drag"), Text::tr("Pan")) +
            row(Text::tr("W A S D, Q E"), Text::tr("Fly, and sink or rise; faster with Shift")));
    html += section(Text::tr("Map"),
                    row(Text::tr("Right or middle drag"), Text::tr("Pan")) +
                        row(Text::tr("Right double click"), Text::tr("Bring the viewport here")));
    html +=
        section(Text::tr("Timeline"),
                row(Text::tr("Wheel, Ctrl+wheel"), Text::tr("Scroll, zoom")) +
                    row(Text::tr("Shift+drag from an event"), Text::tr("Chain another after it")) +
                    row(Text::tr("Shift, while dragging"), Text::tr("Do not snap")) +
                    row(Text::tr("Double click"), Text::tr("Go to an event, or show them all")));
    QString pointing;
    for (const auto& [keys, effect] : KeyPointer::legend())
        pointing += row(keys, effect);
    html += section(Text::tr("Any view, with no mouse"), pointing);
    for (const QAction* title : bar.actions())
        html += section(title->iconText(), shortcutsIn(*title->menu()));

    auto* dialog = new QDialog(bar.window());
    dialog->setWindowTitle(Text::tr("Keys and mouse"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    auto* text = new QTextBrowser;
    text->setAccessibleName(dialog->windowTitle());
    text->setHtml(html);
    (new QVBoxLayout(dialog))->addWidget(text);
    resizeWithinScreen(*dialog, {520, 600});
    dialog->show();
}

void addLanguages(QMenu& menu, Actions& actions, Notices& notices,
                  const std::function<void()>& restart) {
    const auto chosen = std::make_shared<QString>(chosenLanguage());
    std::vector<Language> choices = languages();
    choices.insert(choices.begin(), {{}, Text::tr("The system's")});
    for (const Language& language : choices) {
        const auto choose = [&notices, restart, chosen, code = language.code] {
            chooseLanguage(*chosen = code);
            const QString next = code.isEmpty() ? languageOf(QLocale::system()) : code;
            notices.post(
                {Notice::Kind::Warning,
                 sayIn(next, QT_TRANSLATE_NOOP("terrastage::Text",
                                               "The language changes at the next start.")),
                 {{sayIn(next, QT_TRANSLATE_NOOP("terrastage::Text", "Restart now")), restart}}});
        };
        actions.add(menu, {"language_" + language.code,
                           language.ownName,
                           {},
                           choose,
                           {},
                           [chosen, code = language.code] { return *chosen == code; }});
    }
}

void showTutorial(QWidget* window) {
    showManual(window, "docs/tutorial.md");
}

} // namespace

void offerTutorialOnce(QWidget* window, Notices& notices) {
    constexpr const char* key = "window/offeredTutorial";
    if (QSettings().value(key).toBool())
        return;
    QSettings().setValue(key, true);
    notices.post({Notice::Kind::Hint,
                  Text::tr("This is a sample exercise. Press Space to play it."),
                  {{Text::tr("Open the tutorial"), [window] { showTutorial(window); }}}});
}

void addHelpActions(QMenu& menu, Actions& actions, Editor& editor,
                    const std::function<void()>& restart) {
    QMenuBar& bar = *qobject_cast<QMenuBar*>(menu.parentWidget());
    const auto about = [&bar] {
        QMessageBox::about(
            bar.window(), Text::tr("About TerraStage"),
            Text::tr("TerraStage %1, a terrain scenario editor.\nBuilt with Qt %2 and GDAL.")
                .arg(TERRASTAGE_VERSION, qVersion()));
    };
    actions.add(menu, {"manual", Text::tr("Manual"), Qt::SHIFT | Qt::Key_F1,
                       [&bar] { showManual(bar.window()); }});
    actions.add(menu,
                {"tutorial", Text::tr("Tutorial"), {}, [&bar] { showTutorial(bar.window()); }});
    actions.add(menu, {"shortcuts", Text::tr("Keys and mouse"), Qt::Key_F1,
                       [&bar] { showShortcuts(bar); }});
    addLanguages(*menu.addMenu("Language  语言"), actions, editor.notices,
                 restart); // to be found in either
    actions.add(menu, {"about", Text::tr("About TerraStage"), {}, about});
}

} // namespace terrastage
