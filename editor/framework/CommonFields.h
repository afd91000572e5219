#pragma once

#include "editor/framework/Editor.h"
#include "editor/widgets/Form.h"

namespace terrastage {

void addLookChoice(Form& form, const Binding<Look>& look);

/// A place as text, which takes all that the Go to field does.
Binding<QString> placeText(Editor& editor, const Binding<Vec2>& place);

} // namespace terrastage
