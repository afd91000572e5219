#pragma once

#include "core/scenario/Edit.h"

namespace terrastage {

// The camera that these name must exist, and so must its key.

Edit changeCamera(const Scenario& scenario, const QString& name,
                  const std::function<void(NamedCamera&)>& change);
/// Its time stays between those of its neighbours.
Edit changeCameraKey(const Scenario& scenario, const QString& name, std::size_t index,
                     const std::function<void(CameraKey&)>& change);
/// All its keys move alike.
Edit startCameraAt(const Scenario& scenario, const QString& name, Time start);
/// With its last key, the camera goes too.
Edit removeCameraKey(const Scenario& scenario, const QString& name, std::size_t index);
Result<Edit> renameCamera(const Scenario& scenario, const QString& from, const QString& to);
/// Turns it to an event, an actor or a prop, or with an empty id to where its keys look.
Result<Edit> aimCamera(const Scenario& scenario, const QString& name, const std::string& id);

QString unusedCameraName(const Scenario& scenario);
/// Adds a key at the end of a path, as long after the last as it takes to fly there. Both look
/// ahead.
void extendPath(NamedCamera& camera, const Vec3& eye, double speedMps);

} // namespace terrastage
