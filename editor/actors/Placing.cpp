#include "editor/actors/Placing.h"

#include "core/scenario/EntityEditing.h"
#include "core/world/Pointing.h"

namespace terrastage {

Entity entityOfKind(const Editor& editor, const std::string& kind) {
    const auto builtIn = findKind(entityKinds(), toText(kind));
    return {.role = builtIn && builtIn->canMove() ? Role::Actor : Role::Prop,
            .kind = kind,
            .side = editor.tools.palette().side};
}

void placeEntity(Editor& editor, Entity entity) {
    entity.id = unusedEntityId(editor.scenario(), entity);
    Edit edit;
    edit.put(entity);
    if (editor.document.apply(Text::tr("Place %1").arg(titleOf(entity)), edit))
        editor.selection.set(Items::of(edit));
}

const Entity* entityUnder(const Editor& editor, const Pointer& pointer) {
    return entityAt(editor.scenario(), *editor.document.world(), editor.transport.time(),
                    {pointer.place, pointer.reachM(), pointer.ray});
}

} // namespace terrastage
