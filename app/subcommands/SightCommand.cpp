#include "app/Commands.h"
#include "app/Console.h"
#include "app/SharedOptions.h"
#include "core/files/tables/SightTable.h"

namespace terrastage {

namespace {

class SightCommand : public Command {
public:
    QString name() const override { return "sight"; }
    QString summary() const override {
        return Text::tr(
            "Say who sees whom, for CSV on standard input: x,y,height_m,to_x,to_y,to_height_m");
    }

    void declare(const Arguments& arguments) override {
        m_moment.declare(arguments);
        declareTextEncoding(arguments, m_encoding);
    }

    Result<> run() override {
        const auto moment = m_moment.open();
        RETURN_IF_FAILED(moment);
        return sightTable(readStandardInput(), Text::tr("standard input"), *moment->world,
                          moment->time, m_encoding, consoleProgress(Text::tr("Looking")))
            .and_then(printResult);
    }

private:
    MomentOptions m_moment;
    QString m_encoding;
};

} // namespace

std::unique_ptr<Command> makeSightCommand() {
    return std::make_unique<SightCommand>();
}

} // namespace terrastage
