#pragma once

#include "core/world/CutAndFill.h"
#include "core/world/Section.h"

namespace terrastage {

/// What a debrief has looked at.
struct Report {
    struct Figure {
        QString caption;
        QByteArray png;
    };

    QString title;
    Time before{};
    Time after{};
    std::optional<SightLine> line = {};
    std::optional<Vec2> spot = {};
    std::vector<Figure> figures = {};
    WorldPointer against = {}; ///< Another take, or the plan, to compare with.
};

/// One HTML file that needs no other, and runs no script.
Result<QByteArray> reportAsHtml(const Report& report, const World& world,
                                const Progress& progress = {});

} // namespace terrastage
