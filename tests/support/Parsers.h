#pragma once

#include <QByteArray>

#include <functional>
#include <vector>

namespace terrastage {

/// A reader of ours, with whatever takes its result, for fuzzing.
struct Parser {
    const char* name;
    std::vector<QByteArray> samples;
    /// Tells whether the bytes were accepted.
    std::function<bool(const QByteArray&)> read;
};

const std::vector<Parser>& parsers();

} // namespace terrastage
