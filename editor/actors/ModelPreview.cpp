#include "editor/actors/ModelPreview.h"

#include "core/actors/Bearings.h"
#include "core/basics/Result.h"
#include "editor/widgets/Theme.h"

#include <QCoreApplication>
#include <QDir>
#include <QMouseEvent>
#include <QVBoxLayout>
#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QBuffer>
#include <Qt3DCore/QEntity>
#include <Qt3DCore/QGeometry>
#include <Qt3DExtras/QForwardRenderer>
#include <Qt3DExtras/QPerVertexColorMaterial>
#include <Qt3DExtras/Qt3DWindow>
#include <Qt3DRender/QCamera>
#include <Qt3DRender/QDirectionalLight>
#include <Qt3DRender/QGeometryRenderer>
#include <Qt3DRender/QRenderSettings>

namespace terrastage {

namespace {

/// Qt3D aborts without it.
bool hasRendererPlugin() {
    return std::ranges::any_of(QCoreApplication::libraryPaths(), [](const QString& path) {
        return !QDir(path + "/renderers").entryList({"*rhirenderer*"}).isEmpty();
    });
}

struct PreviewCorner {
    Eigen::Vector3f place;
    Eigen::Vector3f normal;
    Eigen::Vector3f colour;
};

std::vector<PreviewCorner> cornersOf(const Model& model, const Rgb& livery) {
    std::vector<PreviewCorner> corners;
    for (const Facet& facet : model.facets) {
        const Rgb& rgb = facet.isLivery ? livery : facet.colour;
        std::array<Eigen::Vector3f, 3> points;
        std::ranges::transform(facet.corners, points.begin(),
                               [&](std::uint32_t corner) { return model.points[corner]; });
        for (int side = 0; side < (model.isTwoSided ? 2 : 1); ++side) {
            const Eigen::Vector3f normal =
                (points[1] - points[0]).cross(points[2] - points[0]).normalized();
            for (const Eigen::Vector3f& point : points)
                corners.push_back({point, normal, Eigen::Vector3f(rgb[0], rgb[1], rgb[2]) / 255});
            std::swap(points[1], points[2]);
        }
    }
    return corners;
}

QVector3D toQt(const Vec3& vector) {
    const Eigen::Vector3f single = vector.cast<float>();
    return {single.x(), single.y(), single.z()};
}

} // namespace

class ModelPreview::Stage {
public:
    explicit Stage(ModelPreview& owner) {
        // Qt3D overwrites the default format, which the viewport needs. Its own context is made
        // later, from that default, and so the window must match it.
        QSurfaceFormat format = QSurfaceFormat::defaultFormat();
        format.setDepthBufferSize(24);
        m_window = new Qt3DExtras::Qt3DWindow(nullptr, Qt3DRender::API::OpenGL);
        QSurfaceFormat::setDefaultFormat(format);
        m_window->setFormat(format);
        m_window->renderSettings()->setRenderPolicy(Qt3DRender::QRenderSettings::OnDemand);
        m_window->defaultFrameGraph()->setClearColor(theme::line);
        m_window->defaultFrameGraph()->setFrustumCullingEnabled(false);
        m_window->setFlag(Qt::WindowDoesNotAcceptFocus);
        m_window->installEventFilter(&owner);

        m_root = new Qt3DCore::QEntity;
        for (auto& light : m_lights) {
            auto* holder = new Qt3DCore::QEntity(m_root);
            holder->addComponent(light = new Qt3DRender::QDirectionalLight(holder));
            light->setIntensity(0.62F);
        }
        m_window->setRootEntity(m_root);
        m_container.reset(QWidget::createWindowContainer(m_window));
        m_container->setObjectName("preview3d");
        m_container->setFocusPolicy(Qt::NoFocus);
        owner.layout()->addWidget(m_container.get());
    }

    void show(const Model& model, const Rgb& livery) {
        using Qt3DCore::QAttribute;
        delete std::exchange(m_body, new Qt3DCore::QEntity(m_root));
        const auto corners = cornersOf(model, livery);
        auto* geometry = new Qt3DCore::QGeometry(m_body);
        auto* buffer = new Qt3DCore::QBuffer(geometry);
        buffer->setData(QByteArrayView(std::as_bytes(std::span(corners))).toByteArray());
        for (uint offset = 0; const QString& name : {QAttribute::defaultPositionAttributeName(),
                                                     QAttribute::defaultNormalAttributeName(),
                                                     QAttribute::defaultColorAttributeName()}) {
            geometry->addAttribute(new QAttribute(buffer, name, QAttribute::Float, 3,
                                                  static_cast<uint>(corners.size()), offset,
                                                  sizeof(PreviewCorner)));
            offset += sizeof(Eigen::Vector3f);
        }
        auto* renderer = new Qt3DRender::QGeometryRenderer(m_body);
        renderer->setGeometry(geometry);
        m_body->addComponent(renderer);
        m_body->addComponent(new Qt3DExtras::QPerVertexColorMaterial(m_body));
    }

    void look(const Vec3& sizeM, const QPointF& turnDegrees) {
        constexpr double fieldDegrees = 30;
        const double aspect =
            1.0 * std::max(1, m_window->width()) / std::max(1, m_window->height());
        const double distanceM = 2.05 * sizeM.norm() / std::min(1.0, aspect);
        const Vec2 level = directionOfBearing(turnDegrees.x());
        const Vec3 ahead = withHeight(level, -std::tan(radians(turnDegrees.y()))).normalized();
        const Vec3 middle(0, 0, sizeM.z() / 2);

        Qt3DRender::QCamera& camera = *m_window->camera();
        camera.lens()->setPerspectiveProjection(fieldDegrees, static_cast<float>(aspect),
                                                static_cast<float>(distanceM / 10),
                                                static_cast<float>(3 * distanceM));
        camera.setUpVector({0, 0, 1});
        camera.setPosition(toQt(middle - ahead * distanceM));
        camera.setViewCenter(toQt(middle));
        m_lights[0]->setWorldDirection(toQt(ahead));
        m_lights[1]->setWorldDirection(toQt(withHeight(rightOf(level), -1.5).normalized()));
    }

private:
    std::unique_ptr<QWidget> m_container; ///< It owns the window, and that the entities.
    Qt3DExtras::Qt3DWindow* m_window;
    Qt3DCore::QEntity* m_root;
    Qt3DCore::QEntity* m_body = nullptr;
    std::array<Qt3DRender::QDirectionalLight*, 2> m_lights{};
};

ModelPreview::ModelPreview() {
    setAccessibleName(Text::tr("Preview"));
    setAlignment(Qt::AlignCenter);
    setWordWrap(true);
    setMinimumSize(80, 60);
    (new QVBoxLayout(this))->setContentsMargins({});
}

ModelPreview::~ModelPreview() {
    setActive(false);
}

void ModelPreview::setModel(Model model, const Rgb& livery) {
    m_model = std::move(model);
    m_livery = livery;
    if (!m_stage)
        return;
    m_stage->show(m_model, m_livery);
    m_stage->look(m_model.sizeM(), m_turnDegrees);
}

void ModelPreview::setActive(bool isActive) {
    if (!isActive) {
        m_stage.reset();
    } else if (!hasRendererPlugin()) {
        setText(Text::tr("There is no preview, since Qt3D's renderer is not installed."));
    } else if (!m_stage) {
        m_stage = std::make_unique<Stage>(*this);
        setModel(m_model, m_livery);
    }
}

bool ModelPreview::eventFilter(QObject* /*watched*/, QEvent* event) {
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    if (mouse) {
        const QPointF step = mouse->position() - std::exchange(m_pointer, mouse->position());
        if (mouse->type() != QEvent::MouseMove || mouse->buttons() == Qt::NoButton)
            return false;
        m_turnDegrees = {m_turnDegrees.x() + step.x(),
                         std::clamp(m_turnDegrees.y() + step.y(), -10.0, 80.0)};
    }
    if (m_stage && (mouse || event->type() == QEvent::Resize))
        m_stage->look(m_model.sizeM(), m_turnDegrees);
    return false;
}

} // namespace terrastage
