#pragma once

#include "core/catalogue/presets_json.h"
#include "core/document/library.h"
#include "core/fit/measurement_json.h"

namespace tokenline {

TOKENLINE_JSON(Library, presets, sets, prices)

/// The start of every file: its kind and the version of its format.
Json fileHeader(std::string_view format);

// These throw `BadContent`.
void requireHeader(const Json& file, std::string_view format);
Library soundLibrary(const Json& json);

} // namespace tokenline
