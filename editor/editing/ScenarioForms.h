#pragma once

#include "editor/framework/Editor.h"
#include "editor/widgets/Form.h"

namespace terrastage {

void addScenarioFields(Form& form, Editor& editor);

} // namespace terrastage
