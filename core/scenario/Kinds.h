#pragma once

#include "core/scenario/Model.h"

namespace terrastage {

enum class Mobility { Wheels, Tracks, Feet };

/// What keeps it in the air.
enum class Lift { None, Wings, Rotors };

/// What a kind of actor or prop is like, whatever it looks like.
struct EntityKind {
    std::string name;
    QString title;
    Vec3 sizeM;          ///< Width, length and height.
    double strengthKPa;  ///< The overpressure that destroys it, broadside on.
    bool isObstacle;     ///< As a prop.
    double speedMps = 0; ///< 0 for what cannot move.
    Mobility mobility = Mobility::Wheels;
    Lift lift = Lift::None;

    bool canMove() const { return speedMps > 0; }
    bool flies() const { return lift != Lift::None; }
    /// Whether it blocks sight, as a prop.
    bool isSolid() const { return isObstacle && name != "mast"; }
    bool hasCloth() const { return name == "flag" || name == "net" || name == "awning"; }
};

/// The built-in ones, then one for each of the user's models, which replaces any of its name.
std::vector<EntityKind> entityKinds(const Models& models = {});
/// Ignores case.
Result<EntityKind> findKind(const std::vector<EntityKind>& kinds, const QString& name);

} // namespace terrastage
