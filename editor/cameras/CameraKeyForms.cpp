#include "core/scenario/CameraEditing.h"
#include "editor/cameras/CamerasFeature.h"
#include "editor/framework/CommonFields.h"

namespace terrastage {

namespace {

void addNameAndAim(Form& form, Editor& editor) {
    const Selection& selection = editor.selection;
    const auto rename = [&editor, &selection](const QString& name) {
        const Selection::Key key = *selection.key();
        if (editor.document.apply(Text::tr("Rename camera"),
                                  renameCamera(editor.scenario(), key.camera, name)))
            editor.selection.setKey({name, key.index});
    };
    const auto targets = [&editor] {
        constexpr qsizetype maxOffered = 200;
        QStringList ids{QString()};
        for (const auto& [id, entity] : editor.scenario().entities)
            if (entity.role != Role::Zone && ids.size() < maxOffered)
                ids.append(toText(id));
        for (auto event = editor.scenario().events.begin();
             event != editor.scenario().events.end() && ids.size() < 2 * maxOffered; ++event)
            ids.append(toText(event->first));
        return ids;
    };
    const auto target = [&selection] {
        const NamedCamera& camera = *selection.camera();
        return toText(camera.actor.empty() ? camera.event : camera.actor);
    };
    const auto aim = [&editor, &selection, target](const QString& id) {
        if (id != target())
            editor.document.apply(
                Text::tr("Change camera"),
                aimCamera(editor.scenario(), selection.key()->camera, id.toStdString()));
    };
    form.text(Text::tr("Name"),
              Binding<QString>::through([&selection] { return selection.key()->camera; }, rename));
    form.name(Text::tr("Looks at"), targets, Binding<QString>::through(target, aim))
        .tip(Text::tr("The id of an event, an actor or a prop, for the whole path"));
    const auto start = [&editor, &selection](Time time) {
        editor.document.apply(Text::tr("Move in time"),
                              startCameraAt(editor.scenario(), selection.key()->camera, time));
    };
    form.time(Text::tr("Path starts"),
              Binding<Time>::through([&selection] { return selection.camera()->keys.front().time; },
                                     start))
        .shownIf([&selection] { return selection.camera()->keys.size() > 1; });
}

} // namespace

Vec3 eyeMovedTo(const Editor& editor, const Vec3& eye, const Vec2& place) {
    return withHeight(place,
                      eye.z() - surfaceUnder(editor, eye.head<2>()) + surfaceUnder(editor, place));
}

double surfaceUnder(const Editor& editor, const Vec2& place) {
    const Vec2 nearest = editor.scenario().lattice().nearestOnTerrain(place);
    return editor.scenario().sea().surfaceM(nearest, editor.navigator.ground().heightM(nearest));
}

void addCameraKeyFields(Form& form, Editor& editor) {
    Selection& selection = editor.selection;
    const Binding<CameraKey> key(
        [&selection] { return selection.camera()->keys.at(selection.key()->index); },
        [&editor, &selection](const auto& change) {
            editor.document.apply(Text::tr("Change camera key"),
                                  changeCameraKey(editor.scenario(), selection.key()->camera,
                                                  selection.key()->index, change),
                                  true);
        });
    const Binding<Camera> pose = key[&CameraKey::camera];
    const Binding<Vec3> eye = pose[&Camera::eye];
    const auto isFree = [&selection] {
        return selection.camera()->actor.empty() && selection.camera()->event.empty();
    };
    const auto step = [&editor, &selection, key](std::size_t index) {
        selection.setKey({selection.key()->camera, index});
        editor.transport.seek(key.get().time);
    };

    form.heading([&selection] {
        return Text::tr("Selected: Camera key %1 of %2")
            .arg(selection.key()->index + 1)
            .arg(selection.camera()->keys.size());
    });
    addNameAndAim(form, editor);
    addTimeField(form, editor, key[&CameraKey::time]);
    addPlaceField(form, editor,
                  eye.as([](const Vec3& point) -> Vec2 { return point.head<2>(); },
                         [&editor](Vec3& point, const Vec2& place) {
                             point = eyeMovedTo(editor, point, place);
                         }));
    form.number(Text::tr("Height"), {0.3, 100'000, 1, Text::tr("m")},
                eye.as(
                    [&editor](const Vec3& point) {
                        return point.z() - surfaceUnder(editor, point.head<2>());
                    },
                    [&editor](Vec3& point, double heightM) {
                        point.z() = surfaceUnder(editor, point.head<2>()) + heightM;
                    }))
        .tip(Text::tr("Above the ground"));
    form.number(Text::tr("Field of view"), {0.5, 150, 1, "°"}, pose[&Camera::fov])
        .tip(Text::tr("From the picture's bottom to its top. A long lens has a narrow one"));
    form.number(Text::tr("Heading"), {0, 360, 0, "°"},
                pose[&Camera::yaw].as([](double yaw) { return yaw - 360 * std::floor(yaw / 360); },
                                      [](double& yaw, double typed) { yaw = typed; }))
        .enabledIf(isFree);
    form.number(Text::tr("Tilt"), {-90, 90, 0, "°"}, pose[&Camera::pitch]).enabledIf(isFree);
    form.choice<Easing>(Text::tr("Easing"),
                        {{Text::tr("Passes smoothly"), Easing::Smooth},
                         {Text::tr("Slows to a stop"), Easing::Ease},
                         {Text::tr("Straight and steady"), Easing::Linear}},
                        key[&CameraKey::easing]);
    form.buttons(
        {{Text::tr("Previous key"), [&selection, step] { step(selection.key()->index - 1); },
          [&selection] { return selection.key()->index > 0; }},
         {Text::tr("Next key"), [&selection, step] { step(selection.key()->index + 1); },
          [&selection] { return selection.key()->index + 1 < selection.camera()->keys.size(); }}});
}

} // namespace terrastage
