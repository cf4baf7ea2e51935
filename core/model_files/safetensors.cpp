#include "core/model_files/tensors.h"

#include "core/base/numbers.h"
#include "core/base/text.h"

namespace tokenline {
namespace {

constexpr double maxHeaderBytes = 100e6;

bool holdsAny(std::string_view name, std::initializer_list<std::string_view> parts)
{
    return std::ranges::any_of(parts, [=](std::string_view part) { return containsText(name, part); });
}

/// DeepSeek and GLM number their multi-token-prediction layer on from the last real one.
bool isPastLastLayer(std::string_view name, double layers)
{
    constexpr std::string_view marker = "layers.";
    const auto at = name.find(marker);
    return at != std::string_view::npos &&
           parseQuantity(split(name.substr(at + marker.size()), '.')[0], Unit::Count).value_or(0) >= layers;
}

std::string quantisationOf(const Json& config, const std::vector<Tensor>& tensors)
{
    const auto bitsIn = [](const Json& settings) {
        return plainNumber(std::clamp(std::round(numberIn(settings, {"bits", "w_bit"}).value_or(4)), 2.0, 8.0)) + "BIT";
    };
    if (config.contains("quantization"))
        return "MLX-" + bitsIn(config["quantization"]);
    if (const auto settings = config.value("quantization_config", Json()); settings.is_object()) {
        const auto method = lowerCase(settings.value("quant_method", ""));
        if (method == "fp8" || method == "mxfp4")
            return method == "fp8" ? "FP8" : "MXFP4";
        return (method == "gptq" ? "GPTQ-" : "AWQ-") + bitsIn(settings);
    }
    const auto& type = std::ranges::max_element(tensors, {}, &Tensor::bytes)->type;
    return type == "F32" || type == "F16" ? type : "BF16";
}

} // namespace

std::vector<Tensor> readSafetensorsHeader(std::istream& file)
{
    std::array<char, 8> prefix{};
    const double size = bytesLeftIn(file);
    file.read(prefix.data(), prefix.size());
    double length = 0;
    for (auto byte = prefix.rbegin(); byte != prefix.rend(); ++byte)
        length = length * 256 + static_cast<unsigned char>(*byte);
    const double dataBytes = size - 8 - length;
    if (dataBytes < 0)
        throw BadContent({Fault::Truncated});
    requireAtMost(length, maxHeaderBytes, "");
    std::string text(static_cast<std::size_t>(length), '\0');
    file.read(text.data(), std::ssize(text));

    std::vector<Tensor> tensors;
    double total = 0;
    const auto header = parseJson(text);
    for (const auto& item : header.items()) {
        if (item.key() == "__metadata__")
            continue;
        const auto& offsets = item.value().at("data_offsets");
        const double begin = offsets.at(0);
        const double end = offsets.at(1);
        require(begin >= 0 && end >= begin, item.key());
        total += end - begin;
        if (end > dataBytes || total > dataBytes)
            throw BadContent({Fault::Truncated});
        tensors.push_back({.name = item.key(), .type = item.value().at("dtype"), .bytes = end - begin});
    }
    return tensors;
}

void addSafetensors(OpenedModel& opened, const Json& config, const std::vector<Tensor>& tensors)
{
    auto& model = opened.model;
    auto& shape = model.shape;
    const auto isOutput = [](const Tensor& tensor) { return containsText(tensor.name, "lm_head"); };
    const bool readsEmbedding = shape.tied || std::ranges::none_of(tensors, isOutput);
    for (const auto& tensor : tensors) {
        const auto& name = tensor.name;
        auto group = &WeightGroups::layers;
        if (holdsAny(name, {"vision", "visual", "audio", "multi_modal", "mtp.", "embed_tokens_per_layer"}) ||
            isPastLastLayer(name, shape.layers))
            group = &WeightGroups::lookup;
        else if (holdsAny(name, {"embed_tokens", "embeddings.", "wte."}))
            group = readsEmbedding ? &WeightGroups::output : &WeightGroups::lookup;
        else if (isOutput(tensor))
            group = readsEmbedding ? &WeightGroups::lookup : &WeightGroups::output;
        else if (shape.experts.layers > 0 &&
                 holdsAny(name, {".experts.", "switch_mlp", "switch_glu", "moe.input_linear", "moe.output_linear"}))
            group = &WeightGroups::experts;
        model.fileBytes.*group += tensor.bytes;
    }
    require(model.fileBytes.read(0) >= 1, "tensors");
    std::erase(opened.gaps, Gap::ExactBytes);
    if (shape.experts.layers > 0 && model.fileBytes.experts == 0)
        opened.gaps.push_back(Gap::Experts);
    model.fileQuant = quantisationOf(config, tensors);
    opened.tensors = tensors.size();
}

} // namespace tokenline
