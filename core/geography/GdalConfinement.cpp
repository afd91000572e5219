#include "core/geography/GdalConfinement.h"

#include "core/basics/Result.h"

#include <QStringList>

#include <cpl_http.h>
#include <cpl_vsi_virtual.h>
#include <gdal_priv.h>
#include <ogr_srs_api.h>
#include <set>

namespace terrastage {
namespace {

/// Each reads through GDAL's own file layer alone, but for netCDF.
constexpr const char* localDrivers =
    "VRT,GTiff,COG,MEM,GPKG,DTED,SRTMHGT,USGSDEM,SDTS,JDEM,AIG,AAIGrid,GRASSASCIIGrid,XYZ,ENVI,"
    "EHdr,ERS,HFA,BT,netCDF,BAG,HDF5,HDF5Image,GSAG,GSBG,GS7BG,SAGA,RST,PCIDSK,RMF,ACE2,SIGDEM,"
    "ZMap,HF2,Terragen,Leveller,NITF,ISIS3,PDS,PNG,JPEG,JP2OpenJPEG,BMP,GIF,PNM,TGA,WEBP,Memory,"
    "ESRI Shapefile,GeoJSON,GeoJSONSeq,ESRIJSON,TopoJSON,FlatGeobuf,KML,LIBKML,GML,GPX,DXF,DGN,"
    "MapInfo File,OpenFileGDB,SQLite,OGR_VRT,OGR_GMT,CSV,XLSX,ODS";

void refuseNetwork() {
    CPLError(CE_Failure, CPLE_NotSupported, "%s",
             qUtf8Printable(Text::tr("it refers to a network address, which is never followed")));
}

void dropOtherDrivers() {
    const QStringList kept = QString(localDrivers).split(',');
    GDALDriverManager& manager = *GetGDALDriverManager();
    for (int index = manager.GetDriverCount(); index-- > 0;) {
        if (GDALDriver* driver = manager.GetDriver(index);
            !kept.contains(driver->GetDescription())) {
            manager.DeregisterDriver(driver);
            delete driver;
        }
    }
}

void closeOtherFileSystems() {
    const QStringList local{"/vsimem/", "/vsizip/", "/vsigzip/", "/vsitar/", "/vsisubfile/"};
    static CPLStringList prefixes(VSIGetFileSystemsPrefixes()); // GDAL keeps the pointers
    prefixes.AddString("/vsicurl?");
    VSIFilesystemPluginCallbacksStruct* closed = VSIAllocFilesystemPluginCallbacksStruct();
    closed->stat = [](void*, const char*, VSIStatBufL*, int) { return -1; };
    closed->open = [](void*, const char*, const char*) -> void* {
        refuseNetwork();
        return nullptr;
    };
    std::set<VSIFilesystemHandler*> replaced; // which GDAL would only forget
    for (int index = 0; index < prefixes.size(); ++index) {
        if (!local.contains(prefixes[index])) {
            replaced.insert(VSIFileManager::GetHandler(prefixes[index]));
            VSIInstallPluginHandler(prefixes[index], closed);
        }
    }
    qDeleteAll(replaced);
    VSIFreeFilesystemPluginCallbacksStruct(closed);
}

/// Its library has a network client of its own.
void confineNetCdf() {
    GDALDriver* driver = GetGDALDriverManager()->GetDriverByName("netCDF");
    if (!driver)
        return;
    static const auto open = driver->pfnOpen;
    driver->pfnOpen = [](GDALOpenInfo* info) {
        return QByteArray(info->pszFilename).contains("://") ? nullptr : open(info);
    };
}

} // namespace

void confineGdal() {
    dropOtherDrivers();
    closeOtherFileSystems();
    confineNetCdf();
    CPLHTTPSetFetchCallback(
        [](const char*, CSLConstList, GDALProgressFunc, void*, CPLHTTPFetchWriteFunc, void*,
           void*) {
            auto* result = static_cast<CPLHTTPResult*>(CPLCalloc(1, sizeof(CPLHTTPResult)));
            result->nStatus = 1;
            return result;
        },
        nullptr);
    CPLSetConfigOption("GDAL_VRT_ENABLE_PYTHON", "NO");
    CPLSetConfigOption("SPATIALITE_LOAD", "NO"); // a view or a trigger could have it fetch a schema
    OSRSetPROJEnableNetwork(FALSE);
}

} // namespace terrastage
