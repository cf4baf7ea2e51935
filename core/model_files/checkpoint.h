#pragma once

#include "core/catalogue/model.h"
#include "core/model_files/config_keys.h"
#include "core/model_files/scheme.h"

namespace tokenline {

/// Sets a model's `fileBytes` and `fileQuant` to those of the checkpoint that its config describes.
void sizeCheckpoint(Model& model, const std::vector<ModelShape>& layers, const Config& config, const Scheme& scheme);

/// The weights of the vision and audio towers that a config describes, roughly: they are a few per cent of a model.
double towerParams(const Json& file, double textHidden);

} // namespace tokenline
