#pragma once

#include "core/hub/address.h"
#include "core/hub/replies.h"

namespace tokenline {

/// One model that a repository offers: a GGUF with all its parts, a folder of safetensors, or a config.json alone.
struct HubVariant {
    std::string name;  ///< What follows the colon in its address. No other in the repository has it.
    std::string quant; ///< As a GGUF's file name gives it; else empty.
    std::string path;  ///< The first part of a GGUF, or the config.json.
    std::vector<std::string> weightFiles;
    double bytes = 0; ///< Of those files; 0 if a part is missing.

    bool isGguf() const;
    bool operator==(const HubVariant&) const = default;
};

/// Smallest first. Projectors, importance matrices and draft heads are no models, and are left out.
std::vector<HubVariant> variantsIn(const HubFiles& files);

/// Those that the address names by its path and its variant.
std::vector<HubVariant> variantsAt(const HubAddress& address, std::vector<HubVariant> variants);

/// The one to read without asking: the only one at the address, else the `preferred` quantisation, else the usual one.
Result<HubVariant> chooseVariant(const HubAddress& address, const std::vector<HubVariant>& variants,
                                 std::string_view preferred = {});

/// The size of the projector that goes with a GGUF; 0 if there is none.
double projectorBytesFor(const HubVariant& variant, const HubFiles& files);

} // namespace tokenline
