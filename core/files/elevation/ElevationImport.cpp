#include "core/files/elevation/ElevationImport.h"

namespace terrastage {
namespace {

constexpr float noHeight = std::numeric_limits<float>::quiet_NaN();

Result<std::vector<ElevationFile>> openAll(const ElevationOptions& options) {
    if (options.cellM && !(*options.cellM >= 0.001 && *options.cellM <= 100'000))
        return fail(Text::tr("A cell is 0.001 to 100,000 m wide, not %1.").arg(*options.cellM));
    std::vector<ElevationFile> files;
    for (const QString& path : options.files) {
        auto file = ElevationFile::open(path, options);
        RETURN_IF_FAILED(file);
        if (options.files.size() > 1 && !file->isPlaced())
            return fail(Text::tr("%1 does not say where it lies, so it cannot be part of a mosaic.")
                            .arg(path));
        if (file->width() > 0 && file->height() > 0)
            files.push_back(std::move(*file));
    }
    if (files.empty())
        return fail(Text::tr("--crop leaves nothing of %1. It is in the file's own coordinates.")
                        .arg(options.files.join(", ")));
    return files;
}

QStringList warningsOf(const std::vector<ElevationFile>& files) {
    QStringList warnings;
    for (const ElevationFile& file : files)
        warnings += file.warnings();
    return warnings;
}

/// Copies sample for sample. Where files overlap, the later one's heights win.
Result<Grid<float>> paste(const std::vector<ElevationFile>& files, const Lattice& lattice,
                          const Progress& progress) {
    Grid<float> mosaic;
    const auto count = static_cast<double>(files.size());
    for (double done = 0; const ElevationFile& file : files) {
        auto heightsM =
            file.read(file.width(), file.height(), progress.part(done / count, (done + 1) / count));
        RETURN_IF_FAILED(heightsM);
        ++done;
        const bool isNorthUp = file.transform().down().y() < 0;
        if (isNorthUp)
            heightsM->flipRows();
        if (files.size() == 1)
            return heightsM;
        if (mosaic.values().empty())
            mosaic = Grid<float>(lattice.columns, lattice.rows, noHeight);
        const Vec2 southWest = file.transform().toMap({0.5, isNorthUp ? file.height() - 0.5 : 0.5});
        const Eigen::Vector2i first = lattice.toCells(southWest).array().round().cast<int>();
        for (int y = 0; y < file.height(); ++y)
            for (int x = 0; x < file.width(); ++x)
                if (!std::isnan((*heightsM)(x, y)) && mosaic.contains(first.x() + x, first.y() + y))
                    mosaic(first.x() + x, first.y() + y) = (*heightsM)(x, y);
    }
    return mosaic;
}

/// Reads every `thinning`th sample of each file, with its voids masked, and warps it onto a
/// lattice.
Result<Grid<float>> resample(const std::vector<ElevationFile>& files, const Lattice& lattice,
                             const QString& wkt, double thinning, const Progress& progress) {
    const GdalScope gdal;
    Grid<float> result(lattice.columns, lattice.rows, noHeight);
    const auto target = wrapMemory(result.values().data(), lattice.columns, lattice.rows,
                                   GDT_Float32, 1, GeoTransform::southUp(lattice), wkt);
    float lowestM = std::numeric_limits<float>::max();
    float highestM = -lowestM;
    const auto count = static_cast<double>(files.size());
    for (double done = 0; const ElevationFile& file : files) {
        const Progress share = progress.part(done / count, (done + 1) / count);
        ++done;
        const Vec2 size(file.width(), file.height());
        const Eigen::Vector2i taken = (size / std::max(1.0, thinning)).array().ceil().cast<int>();
        auto heightsM = file.read(taken.x(), taken.y(), share.part(0, 0.4));
        RETURN_IF_FAILED(heightsM);
        for (const float heightM : heightsM->values()) {
            lowestM = std::fmin(lowestM, heightM);
            highestM = std::fmax(highestM, heightM);
        }
        const auto source = wrapMemory(
            heightsM->values().data(), taken.x(), taken.y(), GDT_Float32, 1,
            file.transform().part({0, 0}, size.cwiseQuotient(taken.cast<double>())), file.wkt());
        if (auto warped =
                warpInto(*target, {source.get()},
                         {"-r", "cubic", "-srcnodata", "nan", "-dstnodata", "nan", "-novshift"},
                         share.part(0.4, 1));
            !warped)
            return failAt(file.path(), warped.error());
    }
    // A cubic rings at cliffs and coasts.
    for (float& heightM : result.values())
        heightM = heightM < lowestM ? lowestM : std::min(heightM, highestM);
    return result;
}

bool hasSea(const Grid<float>& heightsM) {
    constexpr double minShare = 0.02;
    const auto level = static_cast<double>(std::ranges::count(heightsM.values(), 0.0F));
    const auto land = static_cast<double>(
        std::ranges::count_if(heightsM.values(), [](float heightM) { return heightM > 0; }));
    const auto all = static_cast<double>(heightsM.values().size());
    return level > minShare * all && land > 0 && all - level - land < level;
}

} // namespace

QString remarkOnSea() {
    return Text::tr("A wide area is level at 0 m, and has been made a sea.");
}

Result<GridPlan> planElevation(const ElevationOptions& options) {
    const auto files = openAll(options);
    RETURN_IF_FAILED(files);
    return planGrid(*files, options.cellM);
}

Result<ImportedElevation> importElevation(const ElevationOptions& options,
                                          const Progress& progress) {
    const GdalScope gdal;
    const auto files = openAll(options);
    RETURN_IF_FAILED(files);
    const auto plan = planGrid(*files, options.cellM);
    RETURN_IF_FAILED(plan);
    const Lattice& lattice = plan->lattice;
    // Twice the samples that the grid needs are enough to average, and keep a huge file in memory.
    auto heightsM = plan->keepsSamples ? paste(*files, lattice, progress.part(0, 0.5))
                                       : resample(*files, lattice, plan->system.wkt(),
                                                  std::floor(lattice.cellM / plan->sourceCellM / 2),
                                                  progress.part(0, 0.5));
    RETURN_IF_FAILED(heightsM);

    const VoidCount voids = countVoids(*heightsM);
    if (voids.inside + voids.outside == std::ssize(heightsM->values()))
        return fail(
            Text::tr("%1 holds no heights: every sample is void, or is not a height on Earth.")
                .arg(options.files.join(", ")));
    QStringList warnings = warningsOf(*files);
    if (voids.inside > 0)
        warnings.append(
            Text::tr("Void samples filled from their surroundings: %L1.").arg(voids.inside));
    fillVoids(*heightsM);

    const bool isCoastal = !plan->system.isLocal() && hasSea(*heightsM);
    const auto base = BaseGround::fromHeights(std::move(*heightsM), lattice.origin, lattice.cellM,
                                              progress.part(0.5, 1));
    RETURN_IF_FAILED(base);
    ImportedElevation imported{Scenario(*base, plan->system), warnings};
    if (isCoastal)
        imported.scenario.settings.seaLevelM = 0;
    return imported;
}

Result<ElevationPreview> previewElevation(ElevationOptions options, int longestSide) {
    const GdalScope gdal;
    options.crop.reset();
    const auto files = openAll(options);
    RETURN_IF_FAILED(files);
    const ElevationFile& first = files->front();
    Box2 extent;
    for (const ElevationFile& file : *files)
        for (const Vec2& point : outlineOf(file, first.wkt()).value_or(std::vector<Vec2>()))
            extent.extend(point);
    const double spacing = extent.sizes().maxCoeff() / (longestSide - 1);
    if (!(spacing > 0))
        return fail(Text::tr("%1 would make fewer than 2 x 2 samples.").arg(first.path()));
    const Eigen::Vector2i size = (extent.sizes() / spacing + Vec2::Constant(1.01)).cast<int>();
    const Lattice lattice{extent.min(), spacing, size.x(), size.y()};
    auto heightsM = resample(*files, lattice, first.wkt(),
                             std::floor(spacing / first.transform().across().norm() / 2), {});
    RETURN_IF_FAILED(heightsM);

    const auto reference = parseReference(first.wkt());
    const bool isDegrees = reference && reference->IsGeographic();
    const double unitM =
        isDegrees
            ? 111'000
            : reference.map([](const auto& system) { return system.GetLinearUnits(); }).value_or(1);
    const double voidShare = static_cast<double>(countVoids(*heightsM).inside) /
                             static_cast<double>(heightsM->values().size());
    return ElevationPreview{
        lattice,
        std::move(*heightsM),
        spacing * unitM,
        reference ? QString::fromUtf8(reference->GetName()) : CoordinateSystem().name(),
        first.unitName(),
        first.bandCount(),
        voidShare,
        warningsOf(*files)};
}

} // namespace terrastage
