#include "core/terrain/materials/MaterialMap.h"

#include <cpl_conv.h>

namespace terrastage {
namespace {

CPLRectObj toRect(const Box2& box) {
    return {box.min().x(), box.min().y(), box.max().x(), box.max().y()};
}

/// Built-in ones stand in for any that a scenario has deleted.
std::vector<Material> materialsOfLines(const std::vector<Material>& own) {
    const std::vector<Material> builtIn = builtInMaterials();
    std::vector<Material> found;
    for (const LineKindInfo& kind : lineKinds()) {
        const Material* material = findMaterial(own, kind.material);
        found.push_back(material ? *material : *findMaterial(builtIn, kind.material));
    }
    return found;
}

} // namespace

MaterialMap::MaterialMap(std::vector<Material> materials, const std::vector<Paint>& paints,
                         Underlay underlay, FirstGroundPointer first)
    : m_materials(std::move(materials)), m_first(std::move(first)),
      m_ofLines(materialsOfLines(m_materials)), m_underlay(std::move(underlay)),
      m_classes(256, &defaultMaterial()) {
    m_underHash = hashOf(defaultMaterial().hash(), m_underlay.hash());
    for (std::size_t index = 0;
         m_underlay.landCover && index < m_underlay.landCover->materials.size(); ++index) {
        if (const Material* material = findMaterial(
                m_materials, QString::fromStdString(m_underlay.landCover->materials[index])))
            m_classes[index + 1] = material;
        m_underHash = hashOf(m_underHash, m_classes[index + 1]->hash());
    }

    for (const Material& material : m_first ? std::span(m_ofLines) : std::span<Material>())
        m_underHash = hashOf(m_underHash, material.hash());
    m_paintHash = m_underHash;
    Box2 bounds;
    for (const Paint& paint : paints) {
        if (paint.shape.isEmpty())
            continue;
        const Material* material =
            findMaterial(m_materials, QString::fromStdString(paint.material));
        m_layers.push_back({paint.shape, material, paint.density});
        m_paintHash =
            hashOf(m_paintHash, hashOf(paint.shape.hash(), material ? material->hash() : 0));
        if (paint.density != 1)
            m_paintHash = hashOf(m_paintHash, paint.density);
        bounds.extend(paint.shape.bounds());
    }
    const auto isUsed = [this](Finish finish) {
        const auto hasIt = [finish](const Material* material) {
            return material && material->finish == finish;
        };
        return std::ranges::any_of(m_classes, hasIt) ||
               std::ranges::any_of(m_layers, hasIt, &Layer::material);
    };
    m_hasWater = m_underlay.sea.levelM() || isUsed(Finish::Water) ||
                 (m_first && m_first->has(LineKind::River));
    m_hasWoods = isUsed(Finish::Trees);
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

const MaterialMap::Layer* MaterialMap::topLayerAt(const Vec2& place) const {
    const std::vector<Layer*> layers = candidatesIn(Box2(place));
    const auto top = std::ranges::find_if(
        layers, [&](const Layer* layer) { return layer->shape.contains(place); });
    return top != layers.end() && (*top)->material ? *top : nullptr;
}

const Material& MaterialMap::underPaintAt(const Vec2& place) const {
    return ofLandCoverClass(m_underlay.landCover ? m_underlay.landCover->classAt(place) : 0);
}

/// A way lies over a river, except at a ford, and both cut a hedge.
const Material* MaterialMap::ofLineAt(const Vec2& place) const {
    std::optional<LineKind> top;
    forEachLineNear(m_first->lines(), place, [&](const LineFoot& foot) {
        if (foot.gapM() < 0 && foot.stretch() != Stretch::Tunnel &&
            (foot.stretch() != Stretch::Ford || top != LineKind::River))
            top = std::min(foot.line->kind, top.value_or(foot.line->kind));
    });
    return top ? &ofLine(*top) : nullptr;
}

const Material& MaterialMap::at(const Vec2& place) const {
    if (const Material* material = m_first ? ofLineAt(place) : nullptr)
        return *material;
    const Layer* layer = topLayerAt(place);
    return layer ? *layer->material : underPaintAt(place);
}

double MaterialMap::woodDensityAt(const Vec2& place) const {
    const Layer* layer = topLayerAt(place);
    return layer ? densityOf(*layer->material, layer->density) : densityOf(underPaintAt(place));
}

std::shared_ptr<const WoodTile> MaterialMap::woodTileAt(const Eigen::Vector2i& tile) const {
    return m_woodTiles.findOrMake(hashOf(tile.x(), tile.y()),
                                  [&] { return WoodTile(tile, *this); });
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
