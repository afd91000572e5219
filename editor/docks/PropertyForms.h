#pragma once

#include "editor/Editor.h"
#include "editor/widgets/Form.h"

namespace terrastage {

// The forms of the Properties dock. Each is refreshed only while its subject is there.

void addEventFields(Form& form, Editor& editor);
void addRegionFields(Form& form, Editor& editor);
void addScenarioFields(Form& form, Editor& editor);

void addLookChoice(Form& form, const Binding<Look>& look);

/// A place as text, which takes all that the Go to field does.
Binding<QString> placeText(Editor& editor, const Binding<Vec2>& place);

/// Reads the first selected event, and changes them all.
Binding<Event> selectedEvents(Editor& editor);

} // namespace terrastage
