#include "app/Commands.h"
#include "app/Console.h"
#include "app/SharedOptions.h"
#include "core/files/tables/ProbeTable.h"

namespace terrastage {
namespace {

class ProbeCommand : public Command {
public:
    QString name() const override { return "probe"; }
    QString summary() const override {
        return Text::tr(
            "Give height, material and history for CSV on standard input: x,y or lat,lon or mgrs");
    }
    void declare(const Arguments& arguments) override {
        m_moment.declare(arguments);
        declareTextEncoding(arguments, m_encoding);
    }

    Result<> run() override {
        const auto moment = m_moment.open();
        RETURN_IF_FAILED(moment);
        const QByteArray positions = readStandardInput();
        RETURN_IF_FAILED(consoleProgress({}).report(0));
        return probeTable(positions, Text::tr("standard input"), moment->world, moment->time,
                          m_encoding)
            .and_then(printResult);
    }

private:
    MomentOptions m_moment;
    QString m_encoding;
};

} // namespace

std::unique_ptr<Command> makeProbeCommand() {
    return std::make_unique<ProbeCommand>();
}

} // namespace terrastage
