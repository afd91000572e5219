#pragma once

#include "editor/feed/LiveFeed.h"
#include "editor/framework/Editor.h"
#include "editor/widgets/Form.h"

namespace terrastage {

// The parts of the Injection dock, from the top down.

void addFeedControls(Form& form, LiveFeed& feed);
void addSensorFields(Form& form, Editor& editor, LiveFeed& feed);
void addOutletFields(Form& form, Editor& editor, LiveFeed& feed);

} // namespace terrastage
