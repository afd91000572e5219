#include "core/files/elevation/XyzHeader.h"

#include "core/files/elevation/VerticalAxis.h"
#include "core/files/tables/Sheet.h"

#include <QRegularExpression>
#include <QUuid>

namespace terrastage {

namespace {

struct XyzColumns {
    QStringList axes; ///< x, y or z for each column, or another word.
    ElevationRaster facts;
};

XyzColumns readXyzHeader(QString line) {
    static const QRegularExpression separator(R"(\s*[,;\t]\s*)");
    static const QRegularExpression gap(R"(\s+(?![(\[]))");
    // The plain names come first, since a column n may also number the points.
    static const std::array<std::pair<QString, QRegularExpression>, 6> axes{
        {{"x", QRegularExpression("^(x|east.*|lon.*|lng)$")},
         {"y", QRegularExpression("^(y|north.*|lat.*)$")},
         {"z", QRegularExpression("^(z|alt.*|height|ele|elev.*|depth)$")},
         {"x", QRegularExpression("^e$")},
         {"y", QRegularExpression("^n$")},
         {"z", QRegularExpression("^(h|value)$")}}};
    line = line.remove(QRegularExpression("^[#/\\s]+")).trimmed();
    const QStringList headings = line.split(line.contains(separator) ? separator : gap);
    const auto firstWord = [&](qsizetype column) {
        return wordsOfHeading(headings.value(column)).value(0);
    };
    XyzColumns columns{QStringList(headings.size(), "other"), {}};
    for (const auto& [axis, names] : axes)
        for (qsizetype column = 0; column < headings.size(); ++column)
            if (!columns.axes.contains(axis) && firstWord(column).contains(names))
                columns.axes[column] = axis;
    // A last column with a name of its own, such as Band1, can only be the height.
    if (columns.axes.size() == 3 && columns.axes.count("other") == 1 && !columns.axes.contains("z"))
        columns.axes.replaceInStrings("other", "z");

    const qsizetype height = columns.axes.indexOf("z");
    columns.facts.isInDegrees = firstWord(columns.axes.indexOf("y")).startsWith("lat");
    columns.facts.holdsDepths = firstWord(height) == "depth";
    if (heightUnitIn(headings.value(height)))
        columns.facts.unit = headings[height];
    return columns;
}

} // namespace

std::optional<Result<ElevationRaster>> openHeadedXyz(const QString& gdalPath, const QString& path) {
    const GdalScope gdal;
    const std::unique_ptr<VSILFILE, decltype(&VSIFCloseL)> file(
        VSIFOpenL(qUtf8Printable(gdalPath), "rb"), VSIFCloseL);
    XyzColumns columns =
        readXyzHeader(QString::fromUtf8(file ? CPLReadLine2L(file.get(), 500, nullptr) : nullptr));
    if (!columns.axes.contains("x") || !columns.axes.contains("y") || !columns.axes.contains("z"))
        return std::nullopt;

    // A copy under the headings that GDAL knows. It lasts until the dataset is closed.
    const QByteArray name = "/vsimem/" + QUuid::createUuid().toByteArray(QUuid::Id128) + ".xyz";
    VSILFILE* copy = VSIFOpenL(name.constData(), "wb");
    QByteArray part = columns.axes.join(' ').toUtf8() + '\n';
    while (!part.isEmpty() && VSIFWriteL(part.data(), part.size(), 1, copy) == 1) {
        part.resize(1 << 20);
        part.resize(static_cast<qsizetype>(VSIFReadL(part.data(), 1, part.size(), file.get())));
    }
    VSIFCloseL(copy);
    auto dataset = part.isEmpty()
                       ? openGdalPath(name, path, GDAL_OF_RASTER, Text::tr("an elevation model"))
                       : failAt(path, {gdal.cause()});
    VSIUnlink(name.constData());
    if (!dataset)
        return tl::unexpected(dataset.error());

    (*dataset)->SetDescription(qUtf8Printable(gdalPath)); // for a .prj beside it
    columns.facts.holdsDepths &=
        (*dataset)->GetRasterBand(1)->GetMaximum() > 0; // or they have their sign
    columns.facts.dataset = std::move(*dataset);
    return std::move(columns.facts);
}

} // namespace terrastage
