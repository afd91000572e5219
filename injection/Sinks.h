#pragma once

#include "injection/card/CardDriver.h"
#include "injection/emulator/EmulatedXdma.h"

namespace terrastage {

struct SinkOptions {
    QString profilePath = {};            ///< By default the reference design.
    CardSettings card = {};              ///< Its placement also serves V4L2.
    EmulatedCard::Listener capture = {}; ///< For the emulator alone.
};

/// A sink, and what else can be done with its kind.
struct Outlet {
    std::shared_ptr<FrameSink> sink;
    std::shared_ptr<CardDriver> card = {};
    std::shared_ptr<EmulatedXdma> emulator = {};
};

/// From `emulator`, `xdma:N`, `v4l2:DEVICE`, `file:PATH` or `rtp://HOST:PORT`. It touches no
/// device.
Result<Outlet> makeOutlet(const QString& address, const SinkOptions& options = {});

/// For a sink of numbered pictures, gives each frame's file with no folder. Otherwise it is empty.
std::function<QString(std::int64_t)> pictureNamesOf(const QString& address);

struct FoundDevice {
    QString address;
    QString title;
};

/// The emulator, then this machine's XDMA cards and V4L2 outputs.
std::vector<FoundDevice> findDevices();

} // namespace terrastage
