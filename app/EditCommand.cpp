#include "app/Commands.h"
#include "app/Console.h"
#include "app/SharedOptions.h"
#include "core/files/FileKind.h"
#include "core/files/SafeWrite.h"
#include "core/world/Sample.h"
#include "editor/help/HelpActions.h"
#include "editor/window/MainWindow.h"
#include "editor/window/Splash.h"

#include <QApplication>
#include <QBuffer>
#include <QFile>
#include <QMessageBox>
#include <QProcess>

namespace terrastage {
namespace {

/// While a feed runs, a signal first lets it leave the card as it was found.
void guardFeed(LiveFeed& feed) {
    QObject::connect(&feed, &LiveFeed::changed, &feed, [&feed, wasRunning = false]() mutable {
        if (std::exchange(wasRunning, feed.isRunning()) != feed.isRunning())
            (feed.isRunning() ? catchInterruptions : releaseInterruptions)();
        if (isInterrupted())
            feed.stop();
    });
}

class EditCommand : public Command {
public:
    QString name() const override { return {}; }
    QString summary() const override {
        return Text::tr(
            "TerraStage, a terrain scenario editor. With no subcommand it opens the editor.");
    }
    Screen screen() const override { return Screen::Window; }

    void declare(const Arguments& arguments) override {
        std::vector<std::pair<QString, QString>> workspaces;
        for (const QString& id : Workspaces::ids())
            workspaces.emplace_back(id, id);
        arguments.text(
            "SCENARIO", "FILE", m_path,
            Text::tr("A scenario, or an elevation file to make one of; without it, the sample"));
        arguments.choice("--workspace", m_workspace, workspaces,
                         Text::tr("By default the one last used"));
        declareTime(arguments, m_time);
        arguments.text("--screenshot", "FILE.png", m_screenshot,
                       Text::tr("Save the whole window once it is drawn, and quit"));
        arguments.flag("--from-desktop", m_isFromDesktop,
                       Text::tr("Also show a failure to start in a window"));
    }

    Result<> run() override {
        Result<> outcome = edit();
        if (!outcome && m_isFromDesktop) {
            QMessageBox box(QMessageBox::Critical, "TerraStage", outcome.error().message);
            box.setTextFormat(Qt::PlainText);
            box.exec();
        }
        // Only now, when this editor holds no file and no port.
        if (m_restartWith)
            QProcess::startDetached(QCoreApplication::applicationFilePath(), *m_restartWith);
        return outcome;
    }

private:
    Result<> edit() {
        stopOnlyInOrder();
        RETURN_IF_FAILED(checkOutputs({{m_screenshot, {"png"}}}, {m_path}, false));
        RETURN_IF_FAILED(ViewportWidget::checkDisplay());

        const bool isScenario = !m_path.isEmpty() && (guessKindOf(m_path) == FileKind::Scenario ||
                                                      !QFile::exists(m_path));
        Splash splash;
        const auto world = splash.load([&](const Progress& progress) {
            return isScenario ? Storage::load(m_path, progress)
                              : makeSample(progress).and_then(
                                    [](const Scenario& sample) { return World::build(sample); });
        });
        RETURN_IF_FAILED(world);
        Workbench editor(*world);
        guardFeed(editor.feed);
        const auto time = m_time.isEmpty() ? Time() : resolveTime(m_time, editor.scenario());
        RETURN_IF_FAILED(time);
        MainWindow window(editor, m_workspace);
        QObject::connect(&window.viewport().live(), &QOpenGLWidget::frameSwapped, &splash,
                         &QWidget::hide, Qt::SingleShotConnection);
        window.show();
        editor.storage.attach(isScenario ? m_path : QString(), Text::tr("Sample exercise"));
        if (!m_time.isEmpty())
            editor.transport.seek(*time);
        if (!m_screenshot.isEmpty())
            return shoot(window);
        if (m_path.isEmpty()) {
            offerTutorialOnce(&window, editor.notices);
            editor.storage.offerLeftWork();
        } else if (!isScenario) {
            window.take({m_path});
        }
        QApplication::exec();
        if (window.wantsRestart())
            m_restartWith = editor.storage.path().isEmpty() ? QStringList()
                                                            : QStringList{editor.storage.path()};
        return {};
    }
    Result<> shoot(MainWindow& window) const {
        QTimer polls;
        QObject::connect(&polls, &QTimer::timeout, &window, [&window] {
            if (window.isAtRest() && window.viewport().live().isRefined())
                QApplication::exit();
        });
        polls.start(500);
        QApplication::exec();
        QBuffer png;
        window.grab().save(&png, "PNG");
        return writeFile(m_screenshot, png.data());
    }

    QString m_path;
    QString m_workspace;
    QString m_time;
    QString m_screenshot;
    bool m_isFromDesktop = false;
    std::optional<QStringList> m_restartWith;
};

} // namespace

std::unique_ptr<Command> makeEditCommand() {
    return std::make_unique<EditCommand>();
}

} // namespace terrastage
