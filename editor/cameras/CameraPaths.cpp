#include "core/scenario/CameraEditing.h"
#include "editor/cameras/CamerasFeature.h"
#include "editor/widgets/Theme.h"

namespace terrastage {

namespace {

const QColor pathColour(150, 214, 255);

/// One that rides or chases an actor does not keep to its keys' places.
bool hasPath(const NamedCamera& camera) {
    return camera.actor.empty() || camera.mount == Mount::Tracks;
}

/// The map has every path, and the viewport the selected one, unless it is being ridden.
bool isPathShown(const Editor& editor, const NamedCamera& camera, bool isMap) {
    const bool isSelected = &camera == editor.selection.camera();
    return hasPath(camera) && (isMap ? isSelected || camera.keys.size() > 1
                                     : isSelected && &camera != editor.navigator.ridden());
}

void markPath(const Editor& editor, const NamedCamera& camera, bool isMap, Marker& marker) {
    const bool isSelected = &camera == editor.selection.camera();
    // On the map, pale blue is a stream.
    const Marker::Pen pen =
        isMap ? Marker::Pen{theme::downstream, isSelected ? 2.6 : 1.4} : Marker::Pen{pathColour, 2};
    const int steps = std::clamp(300 / static_cast<int>(camera.keys.size()), 1, 16);
    std::vector<Vec3> eyes{camera.keys.front().camera.eye};
    for (std::size_t index = 1; index < camera.keys.size(); ++index)
        for (int step = 1; step <= steps; ++step)
            eyes.push_back(
                camera
                    .at(camera.keys[index - 1].time +
                        (camera.keys[index].time - camera.keys[index - 1].time) * step / steps)
                    .eye);
    std::vector<Vec2> track;
    track.reserve(eyes.size());
    for (const Vec3& eye : eyes)
        track.emplace_back(eye.head<2>());
    if (isMap)
        marker.path(track, pen);
    for (std::size_t index = 1; index < eyes.size() && !isMap; ++index)
        marker.beam(eyes[index - 1], eyes[index], pen);
}

void markKeys(const Editor& editor, const NamedCamera& camera, bool isMap, Marker& marker) {
    const bool isSelected = &camera == editor.selection.camera();
    for (std::size_t index = 0; index < camera.keys.size(); ++index) {
        const Camera& pose = camera.keys[index].camera;
        const Vec2 foot = pose.eye.head<2>();
        const bool isChosen = isSelected && index == editor.selection.key()->index;
        marker.pin(foot, isChosen ? theme::selected : pathColour,
                   (isMap ? isChosen : isSelected)
                       ? editor.clockFace().format(camera.keys[index].time, 0)
                       : QString());
        if (!isSelected)
            continue;
        marker.beam(pose.eye, withHeight(foot, surfaceUnder(editor, foot)),
                    {faded(pathColour, 0.6), 1});
        if (const double scale = marker.pixelsPerMetre(boxAround(foot, 1));
            scale > 0 && camera.actor.empty() && camera.event.empty())
            marker.beam(pose.eye, pose.eye + pose.ahead() * 26 / scale,
                        {isChosen ? theme::selected : pathColour, 2});
    }
}

class CameraLayer : public ViewLayer {
public:
    explicit CameraLayer(const Editor& editor) : m_editor(editor) {}

    void mark(Marker& marker, bool isMap) const override {
        for (const NamedCamera& camera : m_editor.scenario().cameras)
            if (isPathShown(m_editor, camera, isMap)) {
                markPath(m_editor, camera, isMap, marker);
                markKeys(m_editor, camera, isMap, marker);
            }
    }

private:
    const Editor& m_editor;
};

class CameraPathTool : public Tool {
public:
    explicit CameraPathTool(Editor& editor)
        : Tool(editor, {"cameraPath", Text::tr("Camera path"), Qt::SHIFT | Qt::Key_K,
                        Text::tr("Click where the camera flies, key by key. It adds to the "
                                 "selected camera; Enter starts another.")}) {}

    Drag press(const Pointer& pointer) override {
        return {{}, [this, place = pointer.place] {
                    addKey(withHeight(place, surfaceUnder(editor(), place) + m_heightM));
                }};
    }

    void confirm() override { editor().selection.set({}); }

    void mark(Marker& marker, const Pointer* hover) const override {
        if (const NamedCamera* camera = extended(); camera && hover) {
            const Vec2 last = camera->keys.back().camera.eye.head<2>();
            marker.path(std::array{last, hover->place}, {Qt::white, 1});
            marker.pin(hover->place, Qt::white, describeLength((hover->place - last).norm()));
        }
    }

    void addOptions(Form& form) override {
        form.number(Text::tr("Height"), {0.3, 100'000, 1, Text::tr("m")}, m_heightM)
            .tip(Text::tr("Above the ground"));
        form.number(Text::tr("Speed"), {0.1, 1000, 1, Text::tr("m/s")}, m_speedMps);
    }

private:
    const NamedCamera* extended() const {
        const NamedCamera* camera = editor().selection.camera();
        return camera && hasPath(*camera) ? camera : nullptr;
    }

    void addKey(const Vec3& eye) const {
        constexpr double tiltDegrees = -15;
        const Scenario& scenario = editor().scenario();
        const QString name = extended() ? extended()->name : unusedCameraName(scenario);
        Edit edit{.cameras = scenario.cameras};
        if (extended())
            edit = changeCamera(scenario, name,
                                [&](NamedCamera& camera) { extendPath(camera, eye, m_speedMps); });
        else
            edit.cameras->push_back({name, {{editor().transport.time(), {eye, 0, tiltDegrees}}}});
        if (editor().document.apply(Text::tr("Set camera key"), edit))
            editor().selection.setKey({name, std::numeric_limits<std::size_t>::max()});
    }

    double m_heightM = 60;
    double m_speedMps = 30;
};

} // namespace

std::unique_ptr<ViewLayer> makeCameraLayer(const Editor& editor) {
    return std::make_unique<CameraLayer>(editor);
}

std::unique_ptr<Tool> makeCameraPathTool(Editor& editor) {
    return std::make_unique<CameraPathTool>(editor);
}

void addCameraHandles(Editor& editor, std::vector<Handle>& handles, bool isMap) {
    for (const NamedCamera& camera : editor.scenario().cameras) {
        if (editor.document.isLocked() || !isPathShown(editor, camera, isMap))
            continue;
        for (std::size_t index = 0; index < camera.keys.size(); ++index) {
            const Selection::Key key{camera.name, index};
            const auto move = [&editor, key](const Vec2& place) {
                return changeCameraKey(
                    editor.scenario(), key.camera, key.index, [&](CameraKey& moved) {
                        moved.camera.eye = eyeMovedTo(editor, moved.camera.eye, place);
                    });
            };
            handles.push_back({camera.keys[index].camera.eye.head<2>(), Text::tr("Move camera key"),
                               move, [&editor, key] { editor.selection.setKey(key); }});
        }
    }
}

} // namespace terrastage
