#pragma once

#include "core/catalogue/catalogue.h"
#include "core/hub/variants.h"
#include "core/model_files/model_file.h"

namespace tokenline {

/// A repository as it was listed.
struct HubRepository {
    HubAddress address;
    HubFiles files;
    std::vector<HubVariant> variants;
};

/// Gives exactly this range of the file at this path.
using RangeReader = std::function<Result<std::string>(const std::string& path, ByteRange range)>;

/// Reads a variant's headers. The model's id is the variant's "hf:" name, so reading it again replaces its preset.
Result<OpenedModel> openRemoteModel(const HubRepository& repository, const HubVariant& variant,
                                    const RangeReader& readRange);

/// The model under the quantisation that its file's name gives, which says more than its header: a UD-Q4_K_XL calls
/// itself Q4_K_M. A name that the catalogue lacks comes along as a quantisation of its own.
Presets presetsOf(Model model, const HubVariant& variant, const Catalogue& catalogue);

/// The preset that an earlier reading of this address left; null if there is none.
ModelPtr keptModelAt(const HubAddress& address, const std::vector<ModelPtr>& models, std::string_view preferred = {});

} // namespace tokenline
