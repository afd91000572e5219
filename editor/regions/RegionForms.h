#pragma once

#include "editor/framework/Editor.h"
#include "editor/widgets/Form.h"

namespace terrastage {

/// Refreshed only while regions are selected.
void addRegionFields(Form& form, Editor& editor);

} // namespace terrastage
