#pragma once

#include "core/base/json.h"

namespace tokenline {

/// Why a model is not counted from its config. It is the `rule` of a `Fault::Incomplete`.
TOKENLINE_ENUM(Refusal, (Architecture, "architecture"), (MissingKeys, "missing-keys"), (Setting, "setting"),
               (Quantisation, "quantisation"));

[[noreturn]] inline void refuse(Refusal why, std::vector<std::string> names)
{
    constexpr std::size_t shownLength = 80;
    for (auto& name : names)
        name.resize(std::min(name.size(), shownLength));
    throw BadContent({.fault = Fault::Incomplete, .related = std::move(names), .rule = std::string(nameOf(why))});
}

} // namespace tokenline
