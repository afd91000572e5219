#pragma once

#include "app/Arguments.h"
#include "core/stations/HeadlessStation.h"
#include "core/stations/dis/Gateway.h"

namespace terrastage {

/// What `share` and `join` have in common.
struct StationOptions {
    Address address{{}, qEnvironmentVariable("TERRASTAGE_TOKEN")};
    QString name = usualStationName();
    Gateway::Settings dis;
    std::optional<double> seconds;

    /// Gives the options that make sense only while a station stays.
    std::vector<Arguments::Option> declare(const Arguments& arguments);

    /// Null where no DIS is asked for.
    Result<std::unique_ptr<Gateway>> openGateway(const Scenario& scenario) const;
    /// Until it is interrupted or its time is up, saving now and then.
    Result<> attend(HeadlessStation& member, Gateway* gateway) const;
};

void printRemark(const Remark& remark);

} // namespace terrastage
