#include "injection/Sinks.h"

#include "injection/video/V4l2Sink.h"
#include "injection/video/VideoSink.h"

#include <QDir>

namespace terrastage {

namespace {

/// `emulator:timeout@100` fails so after 100 frames.
Result<Outlet> makeEmulator(const QString& rest, const SinkOptions& options) {
    const auto profile = CardProfile::load(options.profilePath);
    RETURN_IF_FAILED(profile);
    bool isCount = true;
    const std::uint32_t after = rest.contains('@') ? rest.section('@', 1).toUInt(&isCount) : 0;
    QStringList names;
    for (const CardFaultInfo& info : cardFaults()) {
        names.append(info.name);
        if (rest.section('@', 0, 0) != info.name || !isCount)
            continue;
        const auto emulator = std::make_shared<EmulatedXdma>(*profile, options.capture);
        emulator->setFault(info.fault, after);
        const auto card = std::make_shared<CardDriver>(emulator, 0, *profile, options.card);
        return Outlet{card, card, emulator};
    }
    return fail(
        Text::tr("\"%1\" is not an emulator fault, such as timeout or timeout@100. Use one of: %2.")
            .arg(rest, names.mid(1).join(", ")));
}

Result<Outlet> makeXdma(const QString& rest, const SinkOptions& options) {
    bool isNumber = false;
    const int number = rest.toUShort(&isNumber);
    if (!isNumber)
        return fail(
            Text::tr("\"%1\" is not a card's number. xdma:0 stands for the devices /dev/xdma0_*.")
                .arg(rest));
    return CardProfile::load(options.profilePath).map([&](const CardProfile& profile) {
        const auto card = std::make_shared<CardDriver>(std::make_shared<SystemCalls>(), number,
                                                       profile, options.card);
        return Outlet{card, card};
    });
}

Result<Outlet> makeV4l2(const QString& rest, const SinkOptions& options) {
    return Outlet{makeV4l2Sink(std::make_shared<SystemCalls>(), rest, options.card.placement)};
}

Result<Outlet> makeFile(const QString& rest, const SinkOptions& /*options*/) {
    if (!namesStills(rest) && !checkVideoPath(rest))
        return fail(
            Text::tr("file:%1: a recording's name ends in .mkv, .mp4, .png or .bmp.").arg(rest));
    return Outlet{makeVideoSink(rest)};
}

Result<Outlet> makeRtp(const QString& rest, const SinkOptions& /*options*/) {
    return makeRtpSink("rtp:" + rest).map([](std::unique_ptr<FrameSink>&& sink) {
        return Outlet{std::move(sink)};
    });
}

} // namespace

/// `rest` is what follows the address's first colon.
using MakeSink = Result<Outlet>(const QString& rest, const SinkOptions& options);

constexpr std::array sinkKinds = std::to_array<std::pair<const char*, MakeSink*>>({
    {"emulator", makeEmulator},
    {"xdma:N", makeXdma},
    {"v4l2:DEVICE", makeV4l2},
    {"file:PATH", makeFile},
    {"rtp://HOST:PORT", makeRtp},
});

Result<Outlet> makeOutlet(const QString& address, const SinkOptions& options) {
    QStringList forms;
    for (const auto& [form, make] : sinkKinds) {
        if (address.section(':', 0, 0) == QString(form).section(':', 0, 0))
            return make(address.section(':', 1), options);
        forms.append(form);
    }
    return fail(Text::tr("\"%1\" is not something that frames can be sent to. Use one of: %2.")
                    .arg(address, forms.join(", ")));
}

std::function<QString(std::int64_t)> pictureNamesOf(const QString& address) {
    if (!address.startsWith("file:") || !namesStills(address))
        return {};
    return std::bind_front(pathOfStill, QFileInfo(address.section(':', 1)).fileName());
}

std::vector<FoundDevice> findDevices() {
    std::vector<FoundDevice> found{{"emulator", Text::tr("Emulated card")}};
    const QDir devices("/dev");
    for (const QString& node : devices.entryList({"xdma*_control"}, QDir::System)) {
        const QString number = node.section('_', 0, 0).mid(4);
        found.push_back({"xdma:" + number, Text::tr("XDMA card %1").arg(number)});
    }
    for (const QString& node : devices.entryList({"video*"}, QDir::System))
        if (const auto name =
                probeV4l2Output(std::make_shared<SystemCalls>(), devices.filePath(node)))
            found.push_back(
                {"v4l2:" + devices.filePath(node), Text::tr("%1 (%2)").arg(*name, node)});
    return found;
}

} // namespace terrastage
