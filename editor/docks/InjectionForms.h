#pragma once

#include "editor/Editor.h"
#include "editor/widgets/Form.h"

namespace terrastage {

// The parts of the Injection dock, from the top down.

void addFeedControls(Form& form, LiveFeed& feed);
void addSensorFields(Form& form, Editor& editor);
void addOutletFields(Form& form, Editor& editor);

} // namespace terrastage
