#pragma once

#include "core/scenario/Edit.h"

namespace terrastage {

/// Stands for an erasure in files.
inline const QString erasedName = QStringLiteral("(erased)");

/// How to turn polygons, lines or a class raster into materials.
struct RegionImportOptions {
    int band = 1;
    QString field = "material";
    std::map<QString, QString> materialOfValue =
        {};                            ///< With any entry, other values stay unpainted.
    QString material = {};             ///< For everything, whatever its value.
    std::optional<double> widthM = {}; ///< Of lines that have no `width_m` of their own.
    QString crs = {};                  ///< In place of the file's own.
    QStringList layers = {};
    QString encoding = {}; ///< Of a shapefile's or a drawing's text, in place of what it says.
};

/// Polygons and lines become regions on top of the others. A raster becomes the land cover.
Result<Edit> importRegions(const QString& path, const Scenario& scenario,
                           const RegionImportOptions& options);

/// What a file offers, for a table in which the user maps its values.
struct RegionFileSurvey {
    bool isRaster = false;
    bool hasLines = false;
    bool hasAreas = false;
    int bandCount = 0;
    QStringList layers; ///< That have polygons or lines on the terrain.
    QStringList fields;
    QStringList values; ///< Of the chosen band or field.
};

Result<RegionFileSurvey> surveyRegionFile(const QString& path, const Scenario& scenario,
                                          const RegionImportOptions& options);

QStringList regionEndings();

/// In the vector format that the file's ending names, lowest first. In a GeoPackage that is no
/// scenario, it replaces only the layer `regions`.
Result<> exportRegions(const QString& path, const Scenario& scenario);

/// The name of the material that a value stands for, or empty where it is to stay unpainted.
Result<std::string> materialForValue(const QString& value, const Scenario& scenario,
                                     const RegionImportOptions& options);

} // namespace terrastage
