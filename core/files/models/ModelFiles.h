#pragma once

#include "core/scenario/Edit.h"

namespace terrastage {

QStringList modelEndings();

/// A glTF or OBJ file with y up, as a model named after it that stands on the ground. Each facet
/// takes one colour from its material and texture, and a very fine model is simplified.
Result<Model> readModel(const QString& path);

Result<Edit> importModel(const QString& path, const Scenario& scenario);
QString describeModelImport(const Edit& edit);

} // namespace terrastage
