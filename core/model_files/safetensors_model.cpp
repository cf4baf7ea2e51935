#include "core/model_files/config_layers.h"
#include "core/model_files/scheme.h"
#include "core/model_files/tensors.h"

#include "core/base/numbers.h"
#include "core/base/text.h"
#include "core/base/units.h"
#include "core/catalogue/model_checks.h"

#include <map>

namespace tokenline {
namespace {

enum class Use { Outside, Table, Embedding, Head, Expert, Layer };

Use useOf(std::string_view name, double layers)
{
    if (isOutsideTextModel(name, layers))
        return Use::Outside;
    if (holdsAny(name, "embed_tokens_per_layer wpe. embed_positions position_embeddings") ||
        (holdsAny(name, "ngram engram") && containsText(name, "embed")))
        return Use::Table;
    if (holdsAny(name, "embed_tokens embedding. embeddings. wte. embed_in.") || name.starts_with("embed."))
        return Use::Embedding;
    if (holdsAny(name, "lm_head embed_out. output_layer.") || name.starts_with("head.") || name.starts_with("output."))
        return Use::Head;
    const bool isExpert = holdsAny(name, ".experts. switch_mlp switch_glu moe.input_linear moe.output_linear "
                                         ".moe.up_proj .moe.gate_proj .moe.down_proj");
    return isExpert ? Use::Expert : Use::Layer;
}

bool isPacked(const Tensor& tensor)
{
    return tensor.type == "U8" || tensor.type == "I16" || tensor.type == "I32" || tensor.type == "U32";
}

/// What a quantised matrix keeps beside its weights.
bool isScale(std::string_view name)
{
    return holdsAny(name.substr(name.rfind('.') + 1), "scale zero biases g_idx absmax quant_map shape bitsandbytes");
}

/// A checkpoint's tensors, beside what its config says of their quantisation where that is understood.
class Checkpoint {
public:
    Checkpoint(const Json& config, const std::vector<Tensor>& tensors, double layers)
        : m_tensors(tensors), m_layers(layers), m_scheme(guarded([&] { return schemeOf(config); }))
    {
        // ModelOpt describes its checkpoints in a file of their own, but its second scale gives NVFP4 away.
        m_isNvfp4 = std::ranges::any_of(tensors, [](const Tensor& t) { return t.name.ends_with("weight_scale_2"); });
    }

    bool has(Use use) const
    {
        return std::ranges::any_of(m_tensors, [&](const Tensor& t) { return useOf(t.name, m_layers) == use; });
    }

    /// That of most of the quantised bytes, unless those are next to none.
    std::string quantisation() const
    {
        if (!m_scheme)
            return std::string(unknownQuantisation);
        std::map<std::string, double> quantised;
        std::map<std::string, double> plain;
        double total = 0;
        for (const auto& tensor : m_tensors) {
            if (isScale(tensor.name))
                continue;
            const auto name = storageOf(tensor).name;
            (name.empty() ? plain[tensor.type] : quantised[name]) += tensor.bytes;
            total += tensor.bytes;
        }
        const auto largestOf = [](const auto& bytes) {
            return std::ranges::max_element(bytes, {}, [](const auto& entry) { return entry.second; });
        };
        constexpr double leastShare = 0.02;
        if (!quantised.empty() && largestOf(quantised)->second > leastShare * total)
            return largestOf(quantised)->first;
        const auto type = plain.empty() ? "" : largestOf(plain)->first;
        return type == "F32" || type == "F16" ? type : "BF16";
    }

    /// Nothing for one that is packed in an unknown way.
    std::optional<double> weightsIn(const Tensor& tensor) const
    {
        if (isScale(tensor.name))
            return 0;
        if (!isPacked(tensor) && tensor.type != "I8")
            return tensor.weights;
        const auto storage = storageOf(tensor);
        if (storage.name == unknownQuantisation)
            return std::nullopt;
        return tensor.bytes * bitsPerByte / storage.bits;
    }

private:
    Storage storageOf(const Tensor& tensor) const
    {
        const bool isFloat8 = tensor.type.starts_with("F8");
        if (!isPacked(tensor) && !isFloat8 && tensor.type != "I8")
            return {};
        if (m_scheme && *m_scheme) {
            const Use use = useOf(tensor.name, m_layers);
            const auto block = use == Use::Expert ? Block::RoutedExperts : Block::Other;
            auto storage = (*m_scheme)->storageOf(block, {tensor.name.substr(0, tensor.name.rfind('.'))});
            if (!storage.name.empty())
                return storage;
        }
        if (isFloat8)
            return {"FP8", bitsPerByte};
        if (m_isNvfp4)
            return {"NVFP4", bitsPerByte / 2};
        return {tensor.type == "I8" ? "INT8" : std::string(unknownQuantisation), bitsPerByte};
    }

    const std::vector<Tensor>& m_tensors;
    double m_layers;
    Result<std::optional<Scheme>> m_scheme;
    bool m_isNvfp4 = false;
};

/// Where a config cannot even be outlined: the layers and the embedding, from the tensors alone.
ModelShape outlineOf(const Json& config, const std::vector<Tensor>& tensors)
{
    ModelShape shape;
    for (const auto& tensor : tensors) {
        const Use use = useOf(tensor.name, maxLayerCount);
        if (use == Use::Embedding && !isScale(tensor.name) && tensor.outerSize > shape.vocab) {
            shape.vocab = tensor.outerSize;
            shape.hidden = numberIn(*wrappersOf(config).back(), {"hidden_size"}).value_or(tensor.weights / shape.vocab);
        }
        const auto parts = split(tensor.name, '.');
        const auto number = std::ranges::find_if(parts, [](auto part) { return !part.empty() && isDigit(part[0]); });
        if (use == Use::Layer && number != parts.end())
            shape.layers = std::max(shape.layers, parseQuantity(*number, Unit::Count).value_or(0) + 1);
    }
    if (shape.layers < 1 || shape.vocab < 1)
        throw BadContent({Fault::Incomplete, {}, {}, {"embed_tokens", "layers"}});
    return shape;
}

/// Counts the parameters in the tensors themselves.
void recount(OpenedModel& opened, const Json& config, const std::vector<Tensor>& tensors)
{
    auto& shape = opened.model.shape;
    const Checkpoint checkpoint(config, tensors, shape.layers);
    shape.tied = shape.tied || !checkpoint.has(Use::Head);
    shape.params = shape.lookupParams = 0;
    bool isGuessed = false;
    for (const auto& tensor : tensors) {
        const Use use = useOf(tensor.name, shape.layers);
        if (use == Use::Outside || (use == Use::Head && shape.tied))
            continue;
        const auto known = checkpoint.weightsIn(tensor);
        // Most packed weights take four bits.
        const double weights = known.value_or(2 * tensor.bytes);
        isGuessed |= !known;
        shape.params += weights;
        shape.lookupParams += use == Use::Table ? weights : 0;
    }
    if (isGuessed)
        opened.gaps.push_back(Gap::Parameters);
}

} // namespace

OpenedModel modelFromSafetensors(const Json& config, const std::vector<Tensor>& tensors)
{
    const Config keys(config);
    auto described = guarded([&] { return modelDescribedBy(config, keys).opened; });
    const bool isUnderstood = described && guarded([&] {
                                  keys.requireUnderstood();
                                  return true;
                              });
    auto opened = described.value_or(OpenedModel{.model = {.name = keys.type()}, .architecture = keys.type()});
    if (!described)
        opened.model.shape = outlineOf(config, tensors);
    if (!isUnderstood) {
        recount(opened, config, tensors);
        opened.gaps.push_back(described ? Gap::Architecture : Gap::Cache);
    }
    addSafetensors(opened, config, tensors);
    return opened;
}

void addSafetensors(OpenedModel& opened, const Json& config, const std::vector<Tensor>& tensors)
{
    auto& model = opened.model;
    const auto& shape = model.shape;
    const Checkpoint checkpoint(config, tensors, shape.layers);
    const bool readsEmbedding = shape.tied || !checkpoint.has(Use::Head);
    model.fileBytes = {};
    double towerBytes = 0;
    for (const auto& tensor : tensors) {
        const Use use = useOf(tensor.name, shape.layers);
        auto group = &WeightGroups::lookup;
        if (use == (readsEmbedding ? Use::Embedding : Use::Head))
            group = &WeightGroups::output;
        else if (use == Use::Expert && shape.experts.layers > 0)
            group = &WeightGroups::experts;
        else if (use == Use::Expert || use == Use::Layer)
            group = &WeightGroups::layers;
        model.fileBytes.*group += tensor.bytes;
        towerBytes += isInTower(tensor.name) ? tensor.bytes : 0;
    }
    require(model.fileBytes.read(0) >= 1, "tensors");
    model.traits.projectorBytes = towerBytes;
    model.traits.vision = model.fileHoldsVision = towerBytes > 0;
    model.fileQuant = checkpoint.quantisation();
    opened.tensors = tensors.size();

    std::erase_if(opened.gaps,
                  [](Gap gap) { return gap == Gap::ExactBytes || gap == Gap::QuantisedBytes || gap == Gap::Runtime; });
    if (checkpoint.has(Use::Expert) != (shape.experts.layers > 0))
        opened.gaps.push_back(Gap::Experts);
    if (hasNoRuntime(model.fileQuant))
        opened.gaps.push_back(Gap::Runtime);
    orThrow(validateFigures(model));
}

} // namespace tokenline
