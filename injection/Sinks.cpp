#include "injection/Sinks.h"

#include "injection/card/CardDriver.h"
#include "injection/card/CardEmulator.h"

namespace terrastage {
namespace {

struct SinkKind {
    const char* scheme;
    Result<std::shared_ptr<FrameSink>> (*make)(const QString& rest, const SinkOptions& options);
};

Result<std::shared_ptr<FrameSink>> makeEmulatorSink(const QString& rest,
                                                    const SinkOptions& options) {
    if (!rest.isEmpty())
        return fail(Text::tr("The emulator takes nothing after its name."));
    return std::make_shared<CardDriver>(
        std::make_shared<CardEmulator>(CardProfile(), options.capture), CardProfile());
}

constexpr std::array sinkKinds{SinkKind{"emulator", makeEmulatorSink}};

} // namespace

Result<std::shared_ptr<FrameSink>> makeSink(const QString& address, const SinkOptions& options) {
    QStringList schemes;
    for (const SinkKind& kind : sinkKinds) {
        if (address.section(':', 0, 0) == kind.scheme)
            return kind.make(address.section(':', 1), options);
        schemes.append(kind.scheme);
    }
    return fail(Text::tr("\"%1\" is not something that frames can be sent to. There is: %2.")
                    .arg(address, schemes.join(", ")));
}

} // namespace terrastage
