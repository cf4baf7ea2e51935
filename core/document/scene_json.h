#pragma once

#include "core/document/inputs_json.h"
#include "core/document/scene.h"

namespace tokenline {

TOKENLINE_JSON(Scene, title, question, answer, inputs, reveal, controls, showsTyping, hidesPoint)

} // namespace tokenline
