#pragma once

#include "editor/framework/Editor.h"
#include "editor/widgets/Form.h"

namespace terrastage {

// For a tool's next one, or for the selection.
void addLineFields(Form& form, const Binding<MapLine>& line);
void addBuildingFields(Form& form, const Binding<Building>& building);

/// Calls `addForm` for each kind, with its name and when it applies, and fills the form that gives.
void addFeatureForms(Editor& editor,
                     const std::function<Form&(const QString&, const Form::Test&)>& addForm);

/// Each with its title.
std::vector<std::pair<QString, ShapingKind>> shapingChoices();

} // namespace terrastage
