#pragma once

#include "core/scenario/takes/TakeView.h"

namespace terrastage {

/// Turns an edit of what a view shows into one of its stored scenario. A change to an event that
/// was staged in the take stays in the take. Any other goes to the plan, field by field, however
/// the plan has changed since the take.
Result<Edit> routeEdit(const TakeView& view, Edit edit);

} // namespace terrastage
