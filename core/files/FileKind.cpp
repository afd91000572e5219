#include "core/files/FileKind.h"

#include "core/files/Datasets.h"
#include "core/files/models/ModelFiles.h"
#include "core/files/osm/OsmReader.h"
#include "core/files/tables/ActorTable.h"
#include "core/geography/Gdal.h"

#include <QFileInfo>

namespace terrastage {

FileKind guessKindOf(const QString& path) {
    const QString ending = QFileInfo(path).suffix().toLower();
    if (QStringList{"csv", "tsv", "txt", "xlsx", "ods"}.contains(ending))
        return isActorTable(path) ? FileKind::Actors : FileKind::Table;
    if (QStringList{"pcap", "pcapng", "cap"}.contains(ending))
        return FileKind::Capture;
    if (isOsmFile(path))
        return FileKind::Osm;
    if (modelEndings().contains(ending))
        return FileKind::Model;
    const GdalScope gdal;
    // An archive with any raster in it is taken for that, and its vectors for the raster's outline.
    const auto rasters = datasetsIn(path, GDAL_OF_RASTER);
    const auto dataset =
        (rasters ? rasters : datasetsIn(path, GDAL_OF_VECTOR))
            .and_then([&](const QStringList& names) {
                return openGdalPath(names.front(), path, GDAL_OF_RASTER | GDAL_OF_VECTOR, {});
            });
    if (ending == "gpkg" && (!dataset || (*dataset)->GetLayerByName("terrastage")))
        return FileKind::Scenario;
    return dataset && (*dataset)->GetRasterCount() == 0 && (*dataset)->GetLayerCount() > 0
               ? FileKind::Shapes
               : FileKind::Elevation;
}

} // namespace terrastage
