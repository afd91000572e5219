#include "app/Console.h"
#include "app/SharedOptions.h"
#include "app/subcommands/Subcommands.h"
#include "core/files/FileKind.h"
#include "core/world/Sample.h"
#include "editor/window/MainWindow.h"

#include <QApplication>
#include <QFile>

namespace terrastage {
namespace {

bool hasDisplay() {
    return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY"},
                               [](const char* name) { return !qEnvironmentVariableIsEmpty(name); });
}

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
    bool needsDisplay() const override { return true; }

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
    }

    Result<> run() override {
        if (!hasDisplay())
            return fail(Text::tr("The editor needs a display, and there is none. The subcommands "
                                 "need none: see terrastage --help."));
        MainWindow::prepareApplication();
        std::string programName = "terrastage";
        std::array argv{programName.data()};
        int argc = 1;
        const QApplication application(argc, argv.data());
        MainWindow::dressApplication();
        RETURN_IF_FAILED(ViewportWidget::checkDisplay());

        const bool isScenario = !m_path.isEmpty() && (guessKindOf(m_path) == FileKind::Scenario ||
                                                      !QFile::exists(m_path));
        const auto world =
            isScenario ? Storage::load(m_path) : makeSample().and_then([](const Scenario& sample) {
                return World::build(sample);
            });
        RETURN_IF_FAILED(world);
        Editor editor(*world);
        guardFeed(editor.feed);
        if (!m_time.isEmpty())
            RETURN_IF_FAILED(resolveTime(m_time, editor.scenario()).map([&](Time time) {
                editor.transport.seek(time);
            }));
        MainWindow window(editor, m_workspace);
        window.show();
        editor.storage.attach(isScenario ? m_path : QString(), Text::tr("Sample exercise"));
        if (!m_screenshot.isEmpty())
            return shoot(window);
        if (m_path.isEmpty())
            editor.storage.offerLeftWork();
        else if (!isScenario)
            window.take({m_path});
        QApplication::exec();
        return {};
    }

private:
    Result<> shoot(MainWindow& window) const {
        QTimer polls;
        QObject::connect(&polls, &QTimer::timeout, &window, [&window] {
            if (window.isAtRest())
                QApplication::exit();
        });
        polls.start(500);
        QApplication::exec();
        if (!window.grab().save(m_screenshot, "PNG"))
            return fail(Text::tr("%1 could not be written.").arg(m_screenshot));
        return {};
    }

    QString m_path;
    QString m_workspace;
    QString m_time;
    QString m_screenshot;
};

} // namespace

std::unique_ptr<Command> makeEditCommand() {
    return std::make_unique<EditCommand>();
}

} // namespace terrastage
