#include "core/terrain/materials/Material.h"
#include "core/basics/Result.h"

#include <QStringList>
#include <map>

namespace terrastage {

Hash Material::hash() const {
    return hashOf(hashRange(name), hashRange(colour), static_cast<int>(finish), hardness,
                  densityKgM3, going, emissivity);
}

std::vector<Material> builtInMaterials() {
    return {
        {"soil", {134, 116, 84}, Finish::Wild, 1.0, 1600, 0.7, 0.93},
        {"sand", {172, 158, 124}, Finish::Plain, 0.8, 1550, 0.45, 0.90},
        {"clay", {128, 105, 84}, Finish::Stony, 0.7, 1900, 0.55, 0.94},
        {"rock", {128, 124, 119}, Finish::Stony, 4.0, 2600, 0.5, 0.92},
        {"grass", {98, 114, 68}, Finish::Plain, 1.1, 1500, 0.75, 0.97},
        {"forest", {66, 84, 54}, Finish::Trees, 1.3, 1400, 0.25, 0.98},
        {"road", {88, 87, 88}, Finish::Smooth, 2.2, 2300, 1.0, 0.95},
        {"marsh", {88, 100, 66}, Finish::Plain, 0.5, 1300, 0.15, 0.97},
        {"snow", {234, 238, 244}, Finish::Smooth, 0.6, 400, 0.35, 0.98},
        {"water", {34, 68, 82}, Finish::Water, 1.0, 1000, 0.0, 0.98},
        {"farmland", {140, 124, 82}, Finish::Crops, 0.9, 1500, 0.6, 0.95},
    };
}

QString titleOfMaterial(const std::string& name) {
    const std::map<std::string, QString> titles{
        {"soil", Text::tr("soil")},        {"sand", Text::tr("sand")},
        {"clay", Text::tr("clay")},        {"rock", Text::tr("rock")},
        {"grass", Text::tr("grass")},      {"forest", Text::tr("forest")},
        {"road", Text::tr("road")},        {"marsh", Text::tr("marsh")},
        {"snow", Text::tr("snow")},        {"water", Text::tr("water")},
        {"farmland", Text::tr("farmland")}};
    return titles.contains(name) ? titles.at(name) : QString::fromStdString(name);
}

const Material* findMaterial(const std::vector<Material>& materials, const QString& name) {
    const auto found = std::ranges::find_if(materials, [&](const Material& material) {
        return name.trimmed().compare(QString::fromStdString(material.name), Qt::CaseInsensitive) ==
               0;
    });
    return found == materials.end() ? nullptr : &*found;
}

QString listMaterials(const std::vector<Material>& materials) {
    QStringList names;
    for (const Material& material : materials)
        names.append(QString::fromStdString(material.name));
    return names.join(", ");
}

} // namespace terrastage
