#include "core/geography/Tracing.h"

#include "core/geography/Gdal.h"

#include <gdal_alg.h>
#include <ogr_geometry.h>

namespace terrastage {
namespace {

using Outlines = std::vector<std::unique_ptr<OGRPolygon>>;

CPLErr collectOutline(double /*level*/, int count, double* x, double* y, void* outlines) {
    if (count >= 4) {
        OGRLinearRing ring;
        ring.setPoints(count, x, y);
        ring.closeRings();
        static_cast<Outlines*>(outlines)
            ->emplace_back(std::make_unique<OGRPolygon>())
            ->addRing(&ring);
    }
    return CE_None;
}

/// In the pixels of a copy with a negative border, which closes every outline.
Outlines contour(const Grid<float>& field) {
    constexpr double onlyLevelZero = 1e30;
    Outlines outlines;
    auto* generator = GDAL_CG_Create(field.width() + 2, field.height() + 2, 0, 0, onlyLevelZero, 0,
                                     collectOutline, &outlines);
    std::vector<double> row(field.width() + 2);
    for (int y = -1; y <= field.height(); ++y) {
        for (int x = -1; x <= field.width(); ++x)
            row[x + 1] = field.contains(x, y) ? field(x, y) : -1;
        GDAL_CG_FeedLine(generator, row.data());
    }
    GDAL_CG_Destroy(generator);
    return outlines;
}

} // namespace

Shape traceField(const Grid<float>& field, const Vec2& firstSample, double spacingM) {
    const GdalScope gdal;
    std::vector<OGRGeometry*> outlines;
    for (auto& outline : contour(field)) {
        for (auto& point : *outline->getExteriorRing()) {
            point.setX(firstSample.x() + (point.getX() - 1.5) * spacingM);
            point.setY(firstSample.y() + (point.getY() - 1.5) * spacingM);
        }
        outlines.push_back(outline.release());
    }
    if (outlines.empty())
        return {};
    int isValid = 0;
    std::array<const char*, 2> options{"METHOD=DEFAULT", nullptr};
    const std::unique_ptr<OGRGeometry> nested(OGRGeometryFactory::organizePolygons(
        outlines.data(), static_cast<int>(outlines.size()), &isValid, options.data()));
    return Shape::fromOgr(*nested).simplified(0.15 * spacingM);
}

} // namespace terrastage
