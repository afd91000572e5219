#include "core/scenario/Kinds.h"

namespace terrastage {

std::vector<EntityKind> entityKinds(const Models& models) {
    std::vector<EntityKind> kinds{
        {"truck", Text::tr("Truck"), {2.5, 7.2, 3.1}, 150, true, 12},
        {"car", Text::tr("Car"), {1.9, 4.4, 1.9}, 110, true, 16},
        {"tank", Text::tr("Tank"), {3.5, 7, 2.5}, 600, true, 9, Mobility::Tracks},
        {"soldier", Text::tr("Soldier"), {0.6, 0.5, 1.8}, 200, false, 1.6, Mobility::Feet},
        {"hut", Text::tr("Hut"), {5, 7, 4.2}, 45, true},
        {"tent", Text::tr("Tent"), {4.4, 6, 2.8}, 25, true},
        {"tree", Text::tr("Tree"), {6, 6, 13}, 70, false},
        {"mast", Text::tr("Mast"), {2.4, 2.4, 18}, 90, true},
        {"flag", Text::tr("Flag"), {1, 1, 8}, 120, false},
        {"net", Text::tr("Net"), {8, 10, 4}, 80, false},
        {"awning", Text::tr("Awning"), {4, 5, 3}, 50, false},
        {"aircraft",
         Text::tr("Aircraft"),
         {11, 14, 4},
         50,
         false,
         150,
         Mobility::Wheels,
         Lift::Wings},
        {"helicopter",
         Text::tr("Helicopter"),
         {12, 13, 3.8},
         50,
         false,
         50,
         Mobility::Wheels,
         Lift::Rotors},
        {"drone",
         Text::tr("Drone"),
         {1.1, 1.1, 0.3},
         20,
         false,
         15,
         Mobility::Wheels,
         Lift::Rotors}};
    for (const auto& model : models) {
        const auto same = std::ranges::find(kinds, model->name, &EntityKind::name);
        if (same == kinds.end())
            kinds.push_back({model->name, toText(model->name), model->sizeM(), 110, true, 12});
        else
            same->sizeM = model->sizeM(); // it still flies
    }
    return kinds;
}

Result<EntityKind> findKind(const std::vector<EntityKind>& kinds, const QString& name) {
    const QString wanted = name.normalized(QString::NormalizationForm_KC).trimmed();
    QStringList names;
    for (const EntityKind& kind : kinds) {
        names.append(toText(kind.name));
        if (wanted.compare(names.back(), Qt::CaseInsensitive) == 0)
            return kind;
    }
    return fail(Text::tr("Unknown kind of actor or prop \"%1\". Use one of: %2.")
                    .arg(name, names.join(", ")));
}

} // namespace terrastage
