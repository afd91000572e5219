#pragma once

#include "core/world/Section.h"
#include "editor/document/Document.h"
#include "editor/document/Transport.h"
#include "editor/framework/EarthMoved.h"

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
    /// It comes from the background, a moment after the question.
    EarthMoved earthMoved{[this] { Q_EMIT changed(); }};

Q_SIGNALS:
    void changed();
    /// A tool has asked something, so the answer should be in sight.
    void pointedAt();

private:
    void answer();

    const Document& m_document;
    const Transport& m_transport;
    Questions m_questions;
    std::vector<Section> m_sections;
};

} // namespace terrastage
