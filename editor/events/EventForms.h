#pragma once

#include "editor/framework/Editor.h"
#include "editor/widgets/Form.h"

namespace terrastage {

// These are refreshed only while events are selected.

/// When the selected events happen in the shown take.
void addTakeTimeField(Form& form, Editor& editor);
void addEventFields(Form& form, Editor& editor);
/// Its switches, where it is listed, and copying it: what stands below the sizes.
void addArrangingFields(Form& form, Editor& editor);

/// Reads the first selected event, and changes them all.
Binding<Event> selectedEvents(Editor& editor);

/// Selects the copies, but for those in a copied phase.
void duplicateSelection(Editor& editor, const Vec2& offset, Time shift);

} // namespace terrastage
