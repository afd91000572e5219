#pragma once

#include "core/terrain/features/ShapedArea.h"
#include "core/terrain/features/Surveying.h"

#include <map>

namespace terrastage {

using Alignments = std::map<FeatureId, AlignmentPointer>;

/// Surveys rivers from their sources down, and then the ways that cross them. It keeps the earlier
/// alignments that nothing has changed.
Alignments surveyLines(const MapLines& lines, const Lattice& lattice, const SurveyGround& ground,
                       const AreaIndex<ShapedArea>& shaping, const Alignments& earlier);

/// Those of rivers first.
std::vector<Alignment::Run> runsOf(const Alignments& alignments);

} // namespace terrastage
