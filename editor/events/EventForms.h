#pragma once

#include "editor/framework/Editor.h"
#include "editor/widgets/Form.h"

namespace terrastage {

/// Refreshed only while events are selected.
void addEventFields(Form& form, Editor& editor);

/// Reads the first selected event, and changes them all.
Binding<Event> selectedEvents(Editor& editor);

} // namespace terrastage
