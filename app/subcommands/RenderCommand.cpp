#include "app/Commands.h"
#include "app/Console.h"
#include "app/SharedOptions.h"
#include "core/files/PictureFiles.h"
#include "core/files/tables/TimeText.h"
#include "core/world/Following.h"
#include "viewport/sensor/ClipFile.h"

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
        arguments.number("--rate", "HZ", m_rateHz, 0.1, 1000.0, Text::tr("Frames a second (30)"))
            .needs(end);
        declareFormat(arguments, m_format);
        declareForce(arguments, m_force);
        m_view.declare(arguments);
    }

    Result<> run() override {
        RETURN_IF_FAILED(m_end.isEmpty() ? checkPicturePath(m_path, m_format)
                                         : checkVideoPath(m_path));
        RETURN_IF_FAILED(
            checkOutputs({{m_path, {"png", "bmp", "mkv", "mp4"}}}, {m_moment.path}, m_force));
        const auto moment = m_end.isEmpty() ? m_moment.open() : m_moment.openWhole();
        RETURN_IF_FAILED(moment);
        const auto camera = m_view.camera(moment->world->scenario());
        RETURN_IF_FAILED(camera);
        if (!m_end.isEmpty())
            return resolveTime(m_end, moment->world->scenario()).and_then([&](Time end) {
                return writeClip(m_path, *moment->world,
                                 {moment->time,
                                  end,
                                  m_rateHz,
                                  *camera,
                                  {m_view.width, m_view.height, m_format},
                                  m_view.settings},
                                 consoleProgress(Text::tr("Drawing", "under way")));
            });
        const auto offscreen = OffscreenRenderer::open();
        RETURN_IF_FAILED(offscreen);
        Picture picture({m_view.width, m_view.height, m_format});
        RETURN_IF_FAILED((*offscreen)
                             ->shoot(picture, moment->snapshot(),
                                     cameraAt(*moment->world, *camera, moment->time),
                                     m_view.settings));
        return writePicture(m_path, picture);
    }

private:
    MomentOptions m_moment;
    ViewOptions m_view;
    QString m_path;
    QString m_end;
    double m_rateHz = 30;
    bool m_force = false;
    PixelFormat m_format = PixelFormat::Rgb24;
};

} // namespace

std::unique_ptr<Command> makeRenderCommand() {
    return std::make_unique<RenderCommand>();
}

} // namespace terrastage
