#include "app/Commands.h"
#include "app/Console.h"
#include "app/SensorOptions.h"
#include "core/files/PictureFiles.h"
#include "core/files/tables/TimeText.h"
#include "viewport/sensor/ClipFile.h"
#include "viewport/sensor/SensorFiles.h"

namespace terrastage {
namespace {

class RenderCommand : public Command {
public:
    QString name() const override { return "render"; }
    QString summary() const override {
        return Text::tr("Draw a scenario at a time, into a picture or a video");
    }

    void declare(const Arguments& arguments) override {
        m_moment.declare(arguments);
        arguments
            .text("--out", "FILE", m_path, Text::tr("A .png or .bmp; with --to, an .mkv or .mp4"))
            .required();
        const auto end =
            arguments.add("--to", "T2", Text::tr("Make a video that ends at this time"),
                          [this](const QString& text) {
                              m_end = text;
                              return checkTimeForm(text);
                          });
        declareForce(arguments, m_force);
        m_sensor.declare(arguments, {.shape = {1024, 768}, .rateHz = 30}).needs(end);
    }

    Result<> run() override {
        if (m_sensor.names.size() > 1)
            return fail(Text::tr("render takes one --sensor. inject can feed several."));
        RETURN_IF_FAILED(m_end.isEmpty() ? checkPicturePath(m_path, m_sensor.usual().shape.format)
                                         : checkVideoPath(m_path));
        RETURN_IF_FAILED(checkOutputs({{m_path, {"png", "bmp", "mkv", "mp4"}}},
                                      {m_moment.path, m_sensor.posePath}, m_force));
        const auto moment = m_end.isEmpty() ? m_moment.open() : m_moment.openWhole();
        RETURN_IF_FAILED(moment);
        auto shot = m_sensor.shotOf(*moment, m_sensor.names.value(0));
        RETURN_IF_FAILED(shot);
        RETURN_IF_FAILED(checkDepth(shot->sensor, m_path));
        RETURN_IF_FAILED(takePoses(*shot));
        if (m_end.isEmpty())
            return writeStill(m_path, *shot, m_sensor.truthPath);
        return resolveTime(m_end, moment->world->scenario()).and_then([&](Time end) {
            return writeSensorVideo(m_path, *shot, end, m_sensor.truthPath,
                                    consoleProgress(Text::tr("Drawing", "under way")));
        });
    }

private:
    Result<> takePoses(SensorShot& shot) const {
        if (m_sensor.posePath.isEmpty())
            return {};
        auto poses = PoseStream::open(m_sensor.posePath,
                                      {shot.world, m_sensor.poseTable, m_sensor.interpolates});
        RETURN_IF_FAILED(poses);
        RETURN_IF_FAILED((*poses)->readAll());
        shot.cameraAt = posedPath(std::move(*poses), shot.sensor, shot.cameraAt);
        return {};
    }

    MomentOptions m_moment;
    SensorOptions m_sensor;
    QString m_path;
    QString m_end;
    bool m_force = false;
};

} // namespace

std::unique_ptr<Command> makeRenderCommand() {
    return std::make_unique<RenderCommand>();
}

} // namespace terrastage
