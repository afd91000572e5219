#include "editor/document/ViewMemory.h"

#include <QFileInfo>
#include <QSettings>

namespace terrastage {

namespace {

constexpr const char* viewsKey = "files/views";

const QStringList qualityNames{"low", "medium", "high"};

/// Another scenario that has taken the file's name does not get its view.
QString keyOf(const QString& path, const Scenario& scenario) {
    return QFileInfo(path).canonicalFilePath() + '#' +
           QString::number(scenario.base->facts().hash, 16);
}

} // namespace

ViewMemory::ViewMemory(const Document& document, const Storage& storage, Transport& transport,
                       Navigator& navigator, Display& display)
    : m_document(document), m_storage(storage), m_transport(transport), m_navigator(navigator),
      m_display(display) {
    connect(&document, &Document::aboutToBeReplaced, this, &ViewMemory::remember);
    connect(&storage, &Storage::attached, this, &ViewMemory::recall);
}

void ViewMemory::remember() {
    constexpr int maxViews = 100;
    if (m_storage.path().isEmpty())
        return;
    const Camera camera = m_navigator.camera();
    const DisplaySettings& shown = m_display.settings();
    const std::optional<Quality> quality = shown.drawing.quality;
    const QString key = keyOf(m_storage.path(), m_document.scenario());
    QVariantMap view{{"file", key},
                     {"x", camera.eye.x()},
                     {"y", camera.eye.y()},
                     {"z", camera.eye.z()},
                     {"yaw", camera.yaw},
                     {"pitch", camera.pitch},
                     {"roll", camera.roll},
                     {"fov", camera.fov},
                     {"time", toSeconds(m_transport.time())},
                     {"quality", quality ? qualityNames.at(static_cast<int>(*quality)) : QString()},
                     {"shadows", shown.drawing.shadows},
                     {"adapts", shown.adapts},
                     {"timeOfDay", shown.showsTimeOfDay},
                     {"compass", shown.showsCompass}};
    if (const NamedCamera* ridden = m_navigator.ridden())
        view["ridden"] = ridden->name;
    for (const auto& [name, isOn] : overlayNames)
        view[name] = shown.overlays.*isOn;
    Q_EMIT remembering(view);

    QVariantList views = QSettings().value(viewsKey).toList();
    views.removeIf([&](const QVariant& other) { return other.toMap().value("file") == key; });
    views.prepend(view);
    QSettings().setValue(viewsKey, views.mid(0, maxViews));
}

void ViewMemory::recall() {
    const QVariantList views = QSettings().value(viewsKey).toList();
    const auto found = std::ranges::find(
        views, keyOf(m_storage.path(), m_document.scenario()),
        [](const QVariant& view) { return view.toMap().value("file").toString(); });
    if (m_storage.path().isEmpty() || found == views.end())
        return;
    const QVariantMap view = found->toMap();
    const auto number = [&](const char* name) { return view.value(name).toDouble(); };
    const Camera camera{{number("x"), number("y"), number("z")},
                        number("yaw"),
                        number("pitch"),
                        number("roll"),
                        number("fov")};
    m_transport.seek(fromSeconds(number("time")));
    if (camera.check())
        m_navigator.setCamera(camera);
    if (const QString ridden = view.value("ridden").toString();
        m_document.scenario().findCamera(ridden))
        m_navigator.ride(ridden);
    m_display.change([&](DisplaySettings& shown) {
        const auto quality = qualityNames.indexOf(view.value("quality").toString());
        shown.drawing.quality =
            quality < 0 ? std::nullopt : std::optional(static_cast<Quality>(quality));
        shown.drawing.shadows = view.value("shadows").toBool();
        shown.adapts = view.value("adapts").toBool();
        shown.showsTimeOfDay = view.value("timeOfDay").toBool();
        shown.showsCompass = view.value("compass", true).toBool();
        for (const auto& [name, isOn] : overlayNames)
            shown.overlays.*isOn = view.value(name).toBool();
    });
    Q_EMIT recalled(view);
}

} // namespace terrastage
