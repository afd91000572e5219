#pragma once

#include "core/files/workbooks/Worksheet.h"
#include "core/files/workbooks/ZippedXml.h"

namespace terrastage {

// The visible sheets of each kind of workbook. Debian's libraries fall short: GDAL knows few time
// formats and no merged cells, and liborcus no hidden sheets, 1904 dates, inline strings or ODS
// times.

/// Office Open XML (ECMA-376).
Result<std::vector<Worksheet>> readXlsx(const ZippedXml& archive);

/// OpenDocument.
Result<std::vector<Worksheet>> readOds(const ZippedXml& archive);

} // namespace terrastage
