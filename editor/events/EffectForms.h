#pragma once

#include "core/scenario/Scenario.h"
#include "editor/widgets/Form.h"

namespace terrastage {

void addBurstFields(Form& form, const Binding<Event>& event);
void addSmokeFields(Form& form, const Binding<Event>& event);
void addWindFields(Form& form, const Binding<Wind>& wind);

} // namespace terrastage
