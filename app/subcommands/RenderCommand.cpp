#include "app/SharedOptions.h"
#include "app/subcommands/Subcommands.h"
#include "core/files/PictureFiles.h"
#include "viewport/renderer/Studio.h"

namespace terrastage {
namespace {

class RenderCommand : public Command {
public:
    QString name() const override { return "render"; }
    QString summary() const override {
        return Text::tr("Draw a scenario at a time, into a picture");
    }

    void declare(const Arguments& arguments) override {
        m_moment.declare(arguments);
        arguments.text("--out", "FILE", m_path, Text::tr("A .png or .bmp")).required();
        declareFormat(arguments, m_format);
        m_view.declare(arguments);
    }

    Result<> run() override {
        RETURN_IF_FAILED(checkPicturePath(m_path, m_format));
        const auto moment = m_moment.open();
        RETURN_IF_FAILED(moment);
        const auto camera = m_view.camera(moment->world->scenario());
        RETURN_IF_FAILED(camera);
        const auto studio = Studio::open();
        RETURN_IF_FAILED(studio);
        Picture picture({m_view.width, m_view.height, m_format});
        RETURN_IF_FAILED((*studio)->shoot(picture, moment->snapshot(), camera->at(moment->time),
                                          m_view.settings));
        return writePicture(m_path, picture);
    }

private:
    MomentOptions m_moment;
    ViewOptions m_view;
    QString m_path;
    PixelFormat m_format = PixelFormat::Rgb24;
};

} // namespace

std::unique_ptr<Command> makeRenderCommand() {
    return std::make_unique<RenderCommand>();
}

} // namespace terrastage
