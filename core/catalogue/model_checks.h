#pragma once

#include "core/base/error.h"
#include "core/catalogue/model.h"
#include "core/catalogue/quantisation.h"

#include <nlohmann/json_fwd.hpp>

#include <memory>

namespace tokenline {

// Whether entries from a file are safe to calculate with.
Result<void> validate(const ModelShape& shape);
Result<void> validate(const Model& model);
/// The same for a model that has no id yet.
Result<void> validateFigures(const Model& model);
bool isSound(const Quantisation& mix);

/// Adds UD-X and UD-X_XL for each mix X: its own rules, then the dynamic ones for its number of bits.
void addDynamicMixes(std::vector<std::shared_ptr<const Quantisation>>& mixes, const nlohmann::json& dynamic);

} // namespace tokenline
