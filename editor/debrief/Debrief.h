#pragma once

#include "core/world/CutAndFill.h"
#include "core/world/Section.h"
#include "editor/document/Document.h"
#include "editor/document/Transport.h"

namespace terrastage {

/// What the instructor is studying. It compares an earlier time with the playhead's.
class Debrief : public QObject {
    Q_OBJECT

public:
    struct Questions {
        Time before{};
        std::optional<Vec2> spot;
        std::optional<SightLine> line;
        bool showsCutAndFill = false;
    };

    Debrief(const Document& document, const Transport& transport);

    const Questions& questions() const { return m_questions; }
    void ask(const std::function<void(Questions&)>& change);

    /// Before, then now; none without a line.
    const std::vector<Section>& sections() const { return m_sections; }
    /// These two come from the background, a moment after the question.
    const std::optional<CutAndFill>& cutAndFill() const { return m_cutAndFill; }
    const std::shared_ptr<const Raster<Texel>>& heatMap() const { return m_heatMap; }
    /// The heat map is drawn finest around here.
    void focusOn(const Box2& box);

Q_SIGNALS:
    void changed();
    /// A tool has asked something, so the answer should be in sight.
    void pointedAt();

private:
    void answer();
    void measure();

    const Document& m_document;
    const Transport& m_transport;
    Questions m_questions;
    std::vector<Section> m_sections;
    Box2 m_focus;
    std::optional<Hash> m_measured;
    std::optional<CutAndFill> m_cutAndFill;
    std::shared_ptr<const Raster<Texel>> m_heatMap;
    Worker m_worker;
};

} // namespace terrastage
