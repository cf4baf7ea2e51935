#pragma once

#include "core/document/scene.h"
#include "core/inputs/inputs_json.h"

namespace tokenline {

TOKENLINE_JSON(Scene, title, question, answer, inputs, reveal, controls, showsTyping, hidesPoint)

} // namespace tokenline
