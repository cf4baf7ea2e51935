#pragma once

#include "core/catalogue/presets_json.h"
#include "core/document/library.h"
#include "core/fit/measurement_json.h"

namespace tokenline {

TOKENLINE_JSON(Library, presets, sets, prices, rivalPrices)

inline constexpr int formatVersion = 2;

/// The start of every file: its kind and the version of its format.
Json fileHeader(std::string_view format);

// These throw `BadContent`.
int versionOf(const Json& file, std::string_view format);
/// Brought up to date from the version that it was saved in.
Library soundLibrary(Json json, int version);

} // namespace tokenline
