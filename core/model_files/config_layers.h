#pragma once

#include "core/model_files/config_keys.h"
#include "core/model_files/model_file.h"

namespace tokenline {

struct DescribedModel {
    OpenedModel opened; ///< Without bytes.
    std::vector<ModelShape> layers;
};

/// What a config describes, whether or not all of it is understood.
DescribedModel modelDescribedBy(const Json& file, const Config& config);

/// One layer as a shape of its own, without a vocabulary. Its `params` includes what its matrices do not describe.
ModelShape layerFrom(const Config& config, std::size_t index, std::size_t layers);

/// Gives a layer its family's recurrent mixer, adding to `params` only what the shape cannot describe.
void addMixer(ModelShape& layer, const Config& config);

} // namespace tokenline
