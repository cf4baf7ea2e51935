#include "core/model_files/tensors.h"
#include "tests/fuzz/harness.h"

#include <sstream>

void tokenline::fuzz::run(std::string_view input)
{
    static const auto config = Json::parse(
        R"({"hidden_size": 64, "intermediate_size": 128, "num_hidden_layers": 2, "num_attention_heads": 4, "vocab_size": 320,
                                               "num_experts": 4, "num_experts_per_tok": 2})");
    std::istringstream file(std::string(input).append(input.size() % 8 == 7 ? 0 : 50'000, '\0'));
    guarded([&] {
        // An even length tries a config that says nothing, so that the tensors alone must give the shape.
        static const Json bare{{"model_type", "novel"}};
        return modelFromSafetensors(input.size() % 2 == 0 ? bare : config, readSafetensorsHeader(file)).model;
    }).map([](const Model& model) { calculateWith(model); });
}
