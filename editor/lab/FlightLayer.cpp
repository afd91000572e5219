#include "core/statistics/FlightLegs.h"
#include "editor/framework/Editor.h"
#include "editor/lab/LabFeature.h"
#include "editor/widgets/Theme.h"

namespace terrastage {

namespace {

/// From blue through yellow to red.
QColor colourOfShare(double share) {
    const auto from = share < 0.5 ? QColor(40, 110, 230) : QColor(250, 215, 60);
    const auto to = share < 0.5 ? QColor(250, 215, 60) : QColor(225, 30, 40);
    const auto along = static_cast<float>(share < 0.5 ? 2 * share : 2 * share - 1);
    return QColor::fromRgbF(mix(from.redF(), to.redF(), along),
                            mix(from.greenF(), to.greenF(), along),
                            mix(from.blueF(), to.blueF(), along));
}

/// The chosen run's way on the map, coloured by its frame time.
class FlightLayer : public ViewLayer {
public:
    FlightLayer(const Editor& editor, const Lab& lab, const Host& host) : m_editor(editor) {
        QObject::connect(&lab, &Lab::changed, &host.view, [this, &lab, redraw = host.redraw] {
            const RunPointer run =
                lab.coloursFlight() ? lab.entries().at(lab.chosen()).run : nullptr;
            if (std::exchange(m_run, run) == run)
                return;
            m_legs = run ? legsOf(*run, 120) : std::vector<FlightLeg>();
            redraw();
        });
    }

    void mark(Marker& marker, bool isMap) const override {
        if (!isMap || m_legs.empty() || !m_run->mayShow(m_editor.scenario().base->facts().hash))
            return;
        const auto [fastest, slowest] = std::ranges::minmax(m_legs, {}, &FlightLeg::frameMs);
        const double spanMs = std::max(slowest.frameMs - fastest.frameMs, 1e-3);
        for (const FlightLeg& leg : m_legs)
            marker.path(leg.places, {theme::well, 6});
        for (const FlightLeg& leg : m_legs)
            marker.path(leg.places, {colourOfShare((leg.frameMs - fastest.frameMs) / spanMs), 4});
        // They are the colours' key too.
        marker.pin(slowest.places[1], colourOfShare(1),
                   Text::tr("%L1 ms").arg(slowest.frameMs, 0, 'f', 1));
        marker.pin(fastest.places[1], colourOfShare(0),
                   Text::tr("%L1 ms").arg(fastest.frameMs, 0, 'f', 1));
    }

private:
    const Editor& m_editor;
    RunPointer m_run;
    std::vector<FlightLeg> m_legs;
};

} // namespace

std::unique_ptr<ViewLayer> makeFlightLayer(const Editor& editor, const Lab& lab,
                                           const ViewLayer::Host& host) {
    return std::make_unique<FlightLayer>(editor, lab, host);
}

} // namespace terrastage
