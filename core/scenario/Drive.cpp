#include "core/scenario/Drive.h"

namespace terrastage {

Keys keysDuring(const Drive& drive, Time from, Time to) {
    Keys keys = 0;
    for (auto entry = drive.upper_bound(to); entry != drive.begin();) {
        --entry;
        const bool hasLapsed = to - entry->first >= keysLapse;
        const int stillDown = entry->first > from ? 0xff : ~driveKey::strike;
        keys |= static_cast<Keys>(entry->second & (hasLapsed ? driveKey::inControl : stillDown));
        if (entry->first <= from + tick)
            break;
    }
    return keys;
}

void recordKeys(Drive& drive, Time time, Keys keys) {
    drive.erase(drive.upper_bound(time), drive.end());
    drive[time] = keys;
}

} // namespace terrastage
