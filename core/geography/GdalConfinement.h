#pragma once

namespace terrastage {

/// Many formats can name other sources: servers, databases, scripts. This leaves GDAL only what
/// reads local files, so that no file can make the program reach the network or run anything.
void confineGdal();

} // namespace terrastage
