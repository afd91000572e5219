#pragma once

#include "app/Arguments.h"
#include "core/mesh/Camera.h"
#include "viewport/charts/ChartFile.h"

namespace terrastage {

/// --chart, with its size and theme.
struct ChartOptions {
    QString path;
    ChartPage page;

    void declare(const Arguments& arguments) {
        const auto chart =
            arguments.add("--chart", "FILE", Text::tr("Also draw it, as a .png or an .svg"),
                          [this](const QString& text) { return checkChartPath(path = text); });
        arguments
            .add("--chart-size", "WxH",
                 Text::tr("In pixels (%1x%2)").arg(page.width).arg(page.height),
                 [this](const QString& text) {
                     return parsePictureSize(text).and_then(
                         [this](const std::pair<int, int>& size) {
                             std::tie(page.width, page.height) = size;
                             return page.check();
                         });
                 })
            .needs(chart);
        arguments
            .choice<bool>("--chart-theme", page.isLight, {{"dark", false}, {"light", true}},
                          Text::tr("light is for print (dark)"))
            .needs(chart);
    }

    Screen screen() const { return path.isEmpty() ? Screen::None : Screen::Unseen; }
    Result<> save(const Plot& plot) const {
        return path.isEmpty() ? Result<>() : saveChart(plot, path, page);
    }
};

} // namespace terrastage
