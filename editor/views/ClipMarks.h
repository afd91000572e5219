#pragma once

#include "editor/framework/Editor.h"
#include "viewport/renderer/Clip.h"

namespace terrastage {

/// What a clip carries beside the picture. It is made on the GUI thread, and used on any.
class ClipMarks {
public:
    struct Choice {
        bool clock = true;
        bool labels = false;   ///< Of actors, and of events as they happen.
        bool overlays = false; ///< Those that the viewport has now.
    };

    ClipMarks(const Editor& editor, const Choice& choice);

    /// The clip then refers to the world.
    Clip addedTo(Clip clip, const World& world) const;

private:
    Choice m_choice;
    Overlays m_overlays;
    std::vector<ClipLayer> m_layers;
};

} // namespace terrastage
