#pragma once

#include "editor/framework/Editor.h"
#include "editor/widgets/Form.h"

namespace terrastage {

/// The fields for the size of an event of this type, or of each of its rounds.
void addSizeFields(Form& form, const Editor& editor, EventType type, const Binding<Event>& event);
/// How many rounds fall, how long for, and how widely.
void addBarrageFields(Form& form, const Binding<Barrage>& barrage);
void addPatternChoice(Form& form, const Editor& editor, const Binding<Event>& event);

} // namespace terrastage
