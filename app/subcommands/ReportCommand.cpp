#include "app/Commands.h"
#include "app/Console.h"
#include "app/SharedOptions.h"
#include "core/files/package/ScenarioFile.h"
#include "viewport/sensor/ReportFile.h"

#include <QFileInfo>

namespace terrastage {

namespace {

class ReportCommand : public Command {
public:
    QString name() const override { return "report"; }
    QString summary() const override {
        return Text::tr("Write the debrief of a take as one HTML file");
    }

    void declare(const Arguments& arguments) override {
        arguments.text("scenario", "FILE", m_path, Text::tr("A scenario, such as exercise.gpkg"))
            .required();
        arguments.text("--out", "F.html", m_out, Text::tr("The report")).required();
        declareTake(arguments, m_take);
        arguments.text("--against", "NAME", m_against,
                       Text::tr("Another take to compare it with, or none for the plan"));
        arguments.add("--time", "T", Text::tr("Report up to this time. By default to the end"),
                      [this](const QString& text) { return checkTimeForm(m_time = text); });
        declareForce(arguments, m_force);
    }

    Result<> run() override {
        RETURN_IF_FAILED(checkOutputs({{m_out, {"html", "htm"}}}, {m_path}, m_force));
        const auto stored = openScenario(m_path);
        RETURN_IF_FAILED(stored);
        const auto world = wholeWorldOf(*stored, m_take);
        RETURN_IF_FAILED(world);
        const auto against =
            m_against.isEmpty() ? nullptr : wholeWorldOf(*stored, m_against, *world);
        RETURN_IF_FAILED(against);
        const auto time = m_time.isEmpty() ? endOf(**world, against->get())
                                           : resolveTime(m_time, (*world)->scenario());
        RETURN_IF_FAILED(time);
        const Report report{
            .title = QFileInfo(m_path).completeBaseName(), .after = *time, .against = *against};
        return writeReport(m_out, report, **world, bookmarkedShots(report, **world), {},
                           consoleProgress(Text::tr("Writing")));
    }

private:
    static Time endOf(const World& world, const World* other) {
        Time end = std::max(world.endOfRecord(), other ? other->endOfRecord() : Time::zero());
        for (const Bookmark& bookmark :
             world.take() ? world.take()->bookmarks : std::vector<Bookmark>())
            end = std::max(end, bookmark.time);
        return end;
    }

    QString m_path;
    QString m_out;
    QString m_take;
    QString m_against;
    QString m_time;
    bool m_force = false;
};

} // namespace

std::unique_ptr<Command> makeReportCommand() {
    return std::make_unique<ReportCommand>();
}

} // namespace terrastage
