#include "core/sensor/Truth.h"

#include "core/scenery/Rasterising.h"

namespace terrastage {

namespace {

using Eigen::Vector3f;

/// Draws each actor's triangles again, and compares them with the depth that the renderer kept.
class MaskMaker {
public:
    MaskMaker(DrawnFrame& drawn, Grid<std::uint16_t>& numbers)
        : m_drawn(drawn), m_numbers(numbers), m_projector(drawn.view) {}

    /// Gives its visible share; none where it has no part in the picture.
    std::optional<double> add(const SceneryBatch::End& first, const SceneryBatch::End& end,
                              std::uint16_t number) {
        const SceneryBatch& things = *m_drawn.things;
        m_all = m_seen = 0;
        m_number = number;
        m_triangles.clear();
        project(std::span(things.sunlit).subspan(first.sunlit, end.sunlit - first.sunlit));
        project(std::span(things.shaded).subspan(first.shaded, end.shaded - first.shaded));
        addTriangles();
        for (const Splat& splat :
             std::span(things.splats).subspan(first.splats, end.splats - first.splats))
            addSplat(splat, end.seenShare);
        return m_all > 0 ? std::optional(end.seenShare * m_seen / m_all) : std::nullopt;
    }

private:
    void project(std::span<const LitCorner> corners) {
        for (std::size_t first = 0; first < corners.size(); first += 3)
            m_projector.project(
                {corners[first].place, corners[first + 1].place, corners[first + 2].place},
                [this](const auto& triangle) { m_triangles.push_back(triangle); });
    }

    void addTriangles() {
        Eigen::AlignedBox2f box;
        for (const auto& triangle : m_triangles)
            for (const Vector3f& corner : triangle)
                box.extend(corner.head<2>());
        box.clamp(
            {Eigen::Vector2f::Zero(), Eigen::Vector2f(m_numbers.width(), m_numbers.height())});
        if (box.isEmpty())
            return;
        const Eigen::Vector2i low = box.min().cast<int>();
        const Eigen::Vector2i size = box.max().array().ceil().cast<int>().matrix() - low;
        Grid<float> own(size.x(), size.y());
        for (auto& triangle : m_triangles) {
            for (Vector3f& corner : triangle)
                corner.head<2>() -= low.cast<float>();
            rasterise(triangle, own, [](int, int) {});
        }
        for (int y = 0; y < size.y(); ++y)
            for (int x = 0; x < size.x(); ++x)
                if (const float nearness = own(x, y); nearness > 0)
                    addPixel(low + Eigen::Vector2i(x, y), nearness,
                             nearness * (1.0005F + 0.25F * std::min(nearness, 0.1F)), 1, true);
    }

    void addSplat(const Splat& splat, float seenShare) {
        const float nearness = 1 / splat.place.dot(m_drawn.view.camera.ahead().cast<float>());
        addPixel(splat.pixel.cast<int>(), nearness, 1.0005F * nearness / splat.nearer,
                 seenShare > 0 ? splat.cover : 1, splat.isInMask > 0 && seenShare > 0);
    }

    /// It shows if nothing solid is nearer than `limit`.
    void addPixel(const Eigen::Vector2i& pixel, float nearness, float limit, double weight,
                  bool isInMask) {
        const int x = pixel.x();
        const int y = pixel.y();
        m_all += weight;
        float& solid = m_drawn.nearness(x, y);
        if (solid > limit || (m_numbers(x, y) != 0 && solid > nearness))
            return;
        if (isInMask) {
            m_numbers(x, y) = m_number;
            solid = nearness;
        }
        if (m_drawn.nearnessOfCartoons.width() > 0 && m_drawn.nearnessOfCartoons(x, y) > limit)
            return;
        const Grid<float>& smoke = m_drawn.smoke;
        m_seen +=
            smoke.width() == 0
                ? weight
                : weight *
                      (1 - smoke.bilinear((x + 0.5) * smoke.width() / m_numbers.width() - 0.5,
                                          (y + 0.5) * smoke.height() / m_numbers.height() - 0.5));
    }

    DrawnFrame& m_drawn;
    Grid<std::uint16_t>& m_numbers;
    Projector m_projector;
    std::vector<std::array<Vector3f, 3>> m_triangles;
    std::uint16_t m_number = 0;
    double m_all = 0;
    double m_seen = 0;
};

/// The renderer's depth has the sea's bed, or nothing. Its surface is what a range finder meets.
void addSea(DrawnFrame& drawn, const Sea& sea) {
    const Vec3& eye = drawn.view.camera.eye;
    if (!sea.levelM() || eye.z() <= *sea.levelM())
        return;
    const double aboveM = eye.z() - *sea.levelM();
    const Projector projector(drawn.view);
    for (int y = 0; y < drawn.view.height; ++y) {
        const Vec3 first = projector.rayThrough(Vec2(0.5, y + 0.5).cast<float>()).cast<double>();
        const Vec3 step = drawn.view.camera.axes().row(0) / drawn.view.focalPx();
        for (int x = 0; x < drawn.view.width; ++x) {
            const Vec3 ray = first + x * step;
            float& nearness = drawn.nearness(x, y);
            const double clear =
                square(ray.z()) - 4 * aboveM * earthDropM(ray.head<2>().squaredNorm());
            if (-ray.z() <= aboveM * nearness || clear < 0)
                continue;
            const double own = (std::sqrt(clear) - ray.z()) / (2 * aboveM);
            if (own > nearness &&
                (nearness == 0 || sea.covers((eye + ray / nearness).head<2>(), *sea.levelM())))
                nearness = static_cast<float>(own);
        }
    }
}

Grid<float> rangesOf(Grid<float> nearness, const View& view) {
    const Eigen::ArrayXf across =
        ((Eigen::ArrayXd::LinSpaced(view.width, 0.5, view.width - 0.5) - view.width / 2.0) /
         view.focalPx())
            .square()
            .cast<float>();
    for (int y = 0; y < view.height; ++y) {
        Eigen::Map<Eigen::ArrayXf> row(nearness.row(y).data(), view.width);
        const auto down =
            static_cast<float>(square((y + 0.5 - view.height / 2.0) / view.focalPx()));
        row = (across + 1 + down).sqrt() / row * (row / row); // which makes the sky not a number
    }
    return nearness;
}

void findBoxes(Truth& truth) {
    SeenTarget* last = nullptr;
    for (int y = 0; y < truth.numbers.height(); ++y) {
        const std::span row = truth.numbers.row(y);
        if (std::reduce(row.begin(), row.end(), 0, std::bit_or()) == 0)
            continue;
        for (int x = 0; x < truth.numbers.width(); ++x) {
            if (row[x] == 0)
                continue;
            if (!last || last->number != row[x])
                last = &*std::ranges::lower_bound(truth.targets, row[x], {}, &SeenTarget::number);
            last->box.extend(Eigen::Vector2i(x, y));
        }
    }
}

} // namespace

void TargetNumbers::include(const ActorResults& actors) {
    for (const ActorRecord& record : actors.records)
        if (record.entity.role == Role::Actor && m_numbers.size() < 65'535)
            m_numbers.try_emplace(record.entity.id, static_cast<int>(m_numbers.size()) + 1);
}

Truth truthOf(DrawnFrame drawn, const Snapshot& snapshot, const View& view, const Lens& lens,
              const TargetNumbers& numbers, const EntityId& carrier) {
    Truth truth{snapshot.time, view, {}, {drawn.view.width, drawn.view.height}, {}};
    MaskMaker masks(drawn, truth.numbers);
    GroundReader ground(snapshot.ground);
    SceneryBatch::End first;
    for (const SceneryBatch::End& end : drawn.things->ends) {
        const SceneryBatch::End from = std::exchange(first, end);
        const int number =
            end.record && end.record->entity.id != carrier ? numbers.of(end.record->entity.id) : 0;
        const auto visible =
            number > 0 ? masks.add(from, end, static_cast<std::uint16_t>(number)) : std::nullopt;
        if (!visible)
            continue;
        const ActorRecord& record = *end.record;
        const Vec3 middle = record.footAt(record.track.at(snapshot.time), snapshot.time, ground) +
                            Vec3(0, 0, record.sizeM().z() / 2);
        const auto pixel = drawn.view.pixelOf(middle);
        truth.targets.push_back(
            {record.entity.id,
             record.kind.name,
             number,
             pixel ? Vec2(lens.pixelOf(*pixel).array() - 0.5) : Vec2(qQNaN(), qQNaN()),
             {},
             *visible,
             seenFrom(view.camera.eye, middle).norm()});
    }
    std::ranges::sort(truth.targets, {}, &SeenTarget::number);
    addSea(drawn, snapshot.materials->underlay().sea);
    truth.rangesM = lens.pixelByPixel(rangesOf(std::move(drawn.nearness), drawn.view));
    truth.numbers = lens.pixelByPixel(std::move(truth.numbers));
    findBoxes(truth);

    const Box2 picture(Vec2(-0.5, -0.5), Vec2(view.width - 0.5, view.height - 0.5));
    std::erase_if(truth.targets, [&](const SeenTarget& target) {
        return target.box.isEmpty() && !picture.contains(target.pixel) &&
               (!lens.isPinhole() || !target.pixel.allFinite());
    });
    // A lens that squeezes the picture may step over a mask of one pixel.
    for (SeenTarget& target : truth.targets) {
        if (!target.pixel.allFinite()) // its middle is behind the camera
            target.pixel = target.box.cast<double>().center();
        if (!target.box.isEmpty() || target.visible == 0 || !picture.contains(target.pixel))
            continue;
        const Eigen::Vector2i pixel = (target.pixel.array() + 0.499).cast<int>();
        if (truth.numbers(pixel.x(), pixel.y()) != 0)
            continue;
        truth.numbers(pixel.x(), pixel.y()) = static_cast<std::uint16_t>(target.number);
        truth.rangesM(pixel.x(), pixel.y()) = static_cast<float>(target.rangeM);
        target.box.extend(pixel);
    }
    return truth;
}

} // namespace terrastage
