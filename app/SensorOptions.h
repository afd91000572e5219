#pragma once

#include "app/SharedOptions.h"
#include "viewport/sensor/Imager.h"

namespace terrastage {

/// What `render` and `inject` share: the view, and the sensor that sees it.
struct SensorOptions {
    ViewOptions view;
    QStringList names; ///< Of stored sensors.
    AirOverride air;
    QString posePath;
    bool interpolates = false;
    TableOptions poseTable;
    QString truthPath;

    /// `usual` is the sensor where none is named. Gives the option --rate.
    Arguments::Option declare(const Arguments& arguments, const SensorSpec& usual);

    /// A stored sensor, or else the usual one, with all that the options change.
    Result<SensorShot> shotOf(const Moment& moment, const QString& name) const;
    /// The usual one, likewise.
    SensorSpec usual() const { return changed(m_usual); }

private:
    SensorSpec changed(SensorSpec sensor) const;

    SensorSpec m_usual;
};

/// Refuses to send kelvins where only 8 bits arrive.
Result<> checkDepth(const SensorSpec& sensor, const QString& destination);

} // namespace terrastage
