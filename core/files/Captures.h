#pragma once

#include "core/basics/Progress.h"
#include "core/dis/Recorder.h"

namespace terrastage {

/// Calls `take` with each UDP datagram of a pcap or pcapng file, and its time after the first
/// packet. Tells whether the file is whole: a capture that was stopped rudely ends in part of a
/// packet.
Result<bool> readCapture(const QString& path,
                         const std::function<void(Time, std::span<const std::uint8_t>)>& take,
                         const Progress& progress = {});

struct CaptureImport {
    Edit edit;
    QString report;
};

/// As a new take. `exercise` may be left out where the capture has only one.
Result<CaptureImport> importCapture(const QString& path, const Scenario& scenario,
                                    std::optional<int> exercise = {},
                                    const Progress& progress = {});

} // namespace terrastage
