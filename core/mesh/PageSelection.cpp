#include "core/mesh/PageSelection.h"

#include "core/basics/Parallel.h"
#include "core/mesh/Frustum.h"
#include "core/terrain/shading/Sensing.h"

#include <tbb/task_arena.h>

namespace terrastage {

const PageSelector::Survey& PageSelector::survey(const PageKey& key, const PageSource& source,
                                                 const Daylight& light) {
    const auto [entry, isNew] = m_surveys.try_emplace(hashOfSquare(key));
    if (!isNew)
        return entry->second;
    const int depth = 2 * (key.level - PageKey::root(m_ground->lattice()).level);
    Eigen::AlignedBox1d heightsM;
    for (const CellTriangle& half :
         CellTriangle::halves(key.x, key.y, key.corner(), key.sideCells())) {
        const TriangleBound bound = m_ground->bound(half, depth);
        for (const Vec2& corner : {half.apex, half.left, half.right})
            for (const double sign : {-1.0, 1.0})
                heightsM.extend(
                    Eigen::Matrix<double, 1, 1>(m_ground->heightAtCellsM(corner) +
                                                sign * (bound.baseErrorM + bound.reliefErrorM)));
    }
    return entry->second = {surveyPage(key, source, light), heightsM.center()[0],
                            heightsM.sizes()[0] / 2};
}

const std::vector<WantedPage>& PageSelector::select(const PageSource& source, const View& view,
                                                    const Lighting& lighting, std::size_t capacity,
                                                    bool isBest) {
    const Ground& ground = source.ground;
    constexpr std::size_t maxSurveys = 50'000;
    if (m_ground)
        m_ground->setGround(ground);
    else
        m_ground.emplace(ground);
    const Look look = lighting.daylight.look;
    const Hash content =
        hashOf(ground.base->facts().hash, ground.summary().stamp, source.materials.hash(),
               source.occluders ? hashOf(source.occluders->stamp(), lighting.stamp) : 0,
               isInfrared(look) ? coolingStepOf(ground.cutoff.time).count() : -1);
    if (std::exchange(m_surveyed, content) != content || m_surveys.size() > maxSurveys)
        m_surveys.clear();

    const Lattice& lattice = ground.lattice();
    const Frustum frustum(view);
    const Vec3& eye = view.camera.eye;
    const double refineWithinTexels = view.focalPx() / widestTexelPx;
    m_wanted.clear();
    std::vector open{PageKey::root(lattice)};
    for (std::size_t next = 0; next < open.size() && m_wanted.size() < capacity; ++next) {
        const PageKey key = open[next];
        if ((key.corner().array() >= lattice.lastSample().array()).any())
            continue;
        const Survey& page = survey(key, source, lighting.daylight);
        const Box2 box = lattice.toMap(key.box());
        Frustum::Sides sides = Frustum::allSides;
        if (next > 0 && !frustum.maySee(withHeight(box.center(), page.centreM),
                                        box.diagonal().norm() / 2, page.halfHeightM, sides))
            continue;
        m_wanted.push_back({key, lighting.stampOf(key, page.content.stamp)});

        const double aboveM = std::max(0.0, std::abs(eye.z() - page.centreM) - page.halfHeightM);
        const double distanceM = std::hypot(box.exteriorDistance(eye.head<2>()), aboveM);
        if ((page.content.hasFiner || (isBest && page.content.hasFinerAtBest)) &&
            distanceM < refineWithinTexels * lattice.cellM * spacingOf(key.level))
            for (int quadrant = 0; quadrant < 4; ++quadrant)
                open.push_back(key.child(quadrant));
    }
    return m_wanted;
}

PageReader::Sample PageReader::at(const Vec2& place) {
    const Vec2 cells = m_lattice.toCells(place).cwiseMax(0).cwiseMin(m_lattice.lastSample() -
                                                                     Vec2::Constant(1e-6));
    if (!m_reach.contains(cells)) {
        for (PageKey key = PageKey::root(m_lattice);; key = key.child(key.quadrantOf(cells))) {
            const auto found = m_pages.find(key);
            m_reach = key.box();
            if (found == m_pages.end())
                break;
            std::tie(m_key, m_page) = *found;
        }
    }
    const Vec2 texel =
        ((cells - m_key.corner()) * powerOfTwo(m_key.level)).cwiseMin(PageKey::side - 1e-6);
    const Eigen::Vector2i low = texel.cast<int>();
    const Eigen::Vector2f past = (texel - low.cast<double>()).cast<float>();
    const auto lookAt = [&](int east, int north) -> Eigen::Array4f {
        return Eigen::Array<std::uint8_t, 4, 1>::Map(
                   m_page->texels(low.x() + east, low.y() + north).data())
                   .cast<float>() /
               255;
    };
    return {
        mix(mix(lookAt(0, 0), lookAt(1, 0), past.x()), mix(lookAt(0, 1), lookAt(1, 1), past.x()),
            past.y()),
        m_page->grains(low.x() + (past.x() > 0.5F ? 1 : 0), low.y() + (past.y() > 0.5F ? 1 : 0))};
}

std::vector<std::shared_ptr<const Page>> obtainPages(std::span<const WantedPage> wanted,
                                                     const PageSource& source, Shading& shading,
                                                     const Lighting& lighting,
                                                     std::optional<double> budgetMs) {
    std::vector<std::shared_ptr<const Page>> pages(wanted.size());
    std::vector<std::size_t> missing;
    for (std::size_t index = 0; index < wanted.size(); ++index)
        if (pages[index] = shading.pages().find(wanted[index].stamp); !pages[index])
            missing.push_back(index);

    Stopwatch watch;
    double spentMs = 0;
    const std::size_t batch = budgetMs ? tbb::this_task_arena::max_concurrency() : missing.size();
    for (std::size_t first = 0; first < missing.size() && spentMs < budgetMs.value_or(HUGE_VAL);
         first += batch) {
        parallelFor(first, std::min(first + batch, missing.size()), [&](std::size_t job) {
            const WantedPage& page = wanted[missing[job]];
            pages[missing[job]] = shading.pages().insert(
                page.stamp, bakePage(page.key, source, lighting, shading.covers()));
        });
        spentMs += watch.lapMs();
    }
    return pages;
}

} // namespace terrastage
