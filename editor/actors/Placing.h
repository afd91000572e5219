#pragma once

#include "editor/framework/Editor.h"

namespace terrastage {

/// Of a drag from the Library, which carries a kind's name.
constexpr const char* kindMimeType = "application/x-terrastage-kind";

/// An actor if it is a built-in kind that moves, and otherwise a prop, on the palette's side.
Entity entityOfKind(const Editor& editor, const std::string& kind);

/// Adds it under an unused id, and selects it.
void placeEntity(Editor& editor, Entity entity);

/// Null for none.
const Entity* entityUnder(const Editor& editor, const Pointer& pointer);

} // namespace terrastage
