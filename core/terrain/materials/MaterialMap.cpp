#include "core/terrain/materials/MaterialMap.h"

#include <cpl_conv.h>

namespace terrastage {
namespace {

CPLRectObj toRect(const Box2& box) {
    return {box.min().x(), box.min().y(), box.max().x(), box.max().y()};
}

} // namespace

MaterialMap::MaterialMap(std::vector<Material> materials, const std::vector<Paint>& paints,
                         Underlay underlay)
    : m_materials(std::move(materials)), m_underlay(std::move(underlay)),
      m_classes(256, &defaultMaterial()) {
    m_underHash = hashOf(defaultMaterial().hash(), m_underlay.hash());
    for (std::size_t index = 0;
         m_underlay.landCover && index < m_underlay.landCover->materials.size(); ++index) {
        if (const Material* material = findMaterial(
                m_materials, QString::fromStdString(m_underlay.landCover->materials[index])))
            m_classes[index + 1] = material;
        m_underHash = hashOf(m_underHash, m_classes[index + 1]->hash());
    }

    m_hash = m_underHash;
    Box2 bounds;
    for (const Paint& paint : paints) {
        if (paint.shape.isEmpty())
            continue;
        const Material* material =
            findMaterial(m_materials, QString::fromStdString(paint.material));
        m_layers.push_back({paint.shape, material});
        m_hash = hashOf(m_hash, hashOf(paint.shape.hash(), material ? material->hash() : 0));
        bounds.extend(paint.shape.bounds());
    }
    const auto isWater = [](const Material* material) {
        return material && material->finish == Finish::Water;
    };
    m_hasWater = m_underlay.sea.levelM() || std::ranges::any_of(m_classes, isWater) ||
                 std::ranges::any_of(m_layers, isWater, &Layer::material);
    if (m_layers.empty())
        return;
    const CPLRectObj whole = toRect(bounds);
    m_index.reset(CPLQuadTreeCreate(&whole, nullptr));
    CPLQuadTreeSetMaxDepth(m_index.get(),
                           CPLQuadTreeGetAdvisedMaxDepth(static_cast<int>(m_layers.size())));
    for (Layer& layer : m_layers) {
        const CPLRectObj rect = toRect(layer.shape.bounds());
        CPLQuadTreeInsertWithBounds(m_index.get(), &layer, &rect);
    }
}

/// Top first.
std::vector<MaterialMap::Layer*> MaterialMap::candidatesIn(const Box2& box) const {
    if (!m_index)
        return {};
    const CPLRectObj rect = toRect(box);
    int count = 0;
    void** found = CPLQuadTreeSearch(m_index.get(), &rect, &count);
    std::vector<Layer*> layers(count);
    std::transform(found, found + count, layers.begin(),
                   [](void* layer) { return static_cast<Layer*>(layer); });
    CPLFree(found);
    std::ranges::sort(layers, std::greater());
    return layers;
}

const Material& MaterialMap::at(const Vec2& place) const {
    const std::vector<Layer*> layers = candidatesIn(Box2(place));
    const auto top = std::ranges::find_if(
        layers, [&](const Layer* layer) { return layer->shape.contains(place); });
    if (top != layers.end() && (*top)->material)
        return *(*top)->material;
    return ofLandCoverClass(m_underlay.landCover ? m_underlay.landCover->classAt(place) : 0);
}

const Material& MaterialMap::at(const Vec2& place, double heightM) const {
    const Material* water =
        m_underlay.sea.covers(place, heightM) ? findMaterial(m_materials, "water") : nullptr;
    return water ? *water : at(place);
}

std::vector<const MaterialMap::Layer*> MaterialMap::layersIn(const Box2& box) const {
    std::vector<const Layer*> showing;
    for (const Layer* layer : candidatesIn(box)) {
        const bool crosses = layer->shape.outlineCrosses(box);
        const bool covers = !crosses && layer->shape.contains(box.center());
        if (crosses || covers)
            showing.push_back(layer);
        if (covers)
            break;
    }
    std::ranges::reverse(showing);
    return showing;
}

} // namespace terrastage
