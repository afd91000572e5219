#pragma once

#include "editor/framework/Editor.h"
#include "editor/widgets/Form.h"

namespace terrastage {

/// Of the kinds that suit its role.
Form::Row addKindChoice(Form& form, Editor& editor, const Binding<Entity>& entity);
Form::Row addSideChoice(Form& form, Editor& editor, const Binding<QString>& side);
Form::Row addGroupChoice(Form& form, Editor& editor, const Binding<QString>& group);
void addZoneFields(Form& form, const Binding<Entity>& zone);

/// These two show the first selected entity, and change them all.
void addEntityFields(Form& form, Editor& editor);
void addRoleFields(Form& form, Editor& editor, Role role);

} // namespace terrastage
