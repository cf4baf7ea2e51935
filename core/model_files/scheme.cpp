#include "core/model_files/scheme.h"

#include "core/base/numbers.h"
#include "core/base/text.h"
#include "core/model_files/config_keys.h"
#include "core/model_files/refusal.h"
#include "core/model_files/tensors.h"

#include <cmath>
#include <cstring>
#include <map>

namespace tokenline {
namespace {

constexpr double halfBits = 16;
constexpr double usualGroup = 128;

const Storage fp8{"FP8", 8};
const Storage nvfp4{"NVFP4", 4, 8.0 / 16};
const Storage mxfp4{"MXFP4", 4, 8.0 / 32};
const Storage mxfp8{"MXFP8", 8, 8.0 / 32};

template <typename Value>
Value setting(const Json& settings, const std::string& key, Value fallback)
{
    return memberOf(settings, key).is_null() ? fallback : settings[key].get<Value>();
}

std::string word(const Json& settings, const std::string& key)
{
    return lowerCase(setting<std::string>(settings, key, {}));
}

double bitsIn(const Json& settings, const std::string& key, double fallback = 0)
{
    const double bits = setting(settings, key, fallback);
    if (!allWithin({bits}, 1, 2 * halfBits))
        refuse(Refusal::Quantisation, {key});
    return bits;
}

/// Whole numbers, with `bitsPerGroup` more for each group. A group of less than one weight means a whole row.
Storage integers(const std::string& maker, double bits, double group, double bitsPerGroup)
{
    if (bits >= halfBits)
        return {};
    const auto width = plainNumber(std::clamp(std::round(bits), 2.0, 8.0));
    return {maker.empty() ? "INT" + width : maker + '-' + width + "BIT", bits, group >= 1 ? bitsPerGroup / group : 0};
}

/// Calls `visit` with each key and value of an object that may be missing.
template <typename Visit>
void forEachIn(const Json& settings, const std::string& key, Visit visit)
{
    const auto& object = memberOf(settings, key);
    if (!object.is_null() && !object.is_object())
        refuse(Refusal::Quantisation, {key});
    for (auto member = object.begin(); member != object.end(); ++member)
        visit(member.key(), *member);
}

Storage mlxStorage(const Json& settings)
{
    constexpr double group = 64;
    const auto mode = word(settings, "mode");
    if (mode.empty() || mode == "affine")
        return integers("MLX", bitsIn(settings, "bits"), setting(settings, "group_size", group), 2 * halfBits);
    for (const auto& known : {mxfp4, nvfp4, mxfp8})
        if (mode == lowerCase(known.name))
            return {"MLX-" + known.name, known.bits, known.scaleBits};
    refuse(Refusal::Quantisation, {mode});
}

void readMlx(Scheme& scheme, const Json& settings)
{
    scheme.head = scheme.usual = mlxStorage(settings);
    scheme.quantisesEmbedding = true;
    scheme.rowMultiple = std::max(1.0, setting(settings, "group_size", 1.0));
    for (auto member = settings.begin(); member != settings.end(); ++member)
        if (member->is_object() || *member == false)
            scheme.except(member.key(), member->is_object() ? mlxStorage(*member) : Storage());
}

/// GPTQ, AWQ and AutoRound, which keep a 16-bit scale and a zero point for each group.
void readGrouped(Scheme& scheme, const Json& settings)
{
    const bool isAwq = containsText(word(settings, "quant_method") + word(settings, "packing_format"), "awq");
    const double usualBits = bitsIn(settings, settings.contains("w_bit") ? "w_bit" : "bits");
    const double group = setting(settings, "group_size", setting(settings, "q_group_size", usualGroup));
    const auto storageIn = [&](const Json& own) {
        const double bits = bitsIn(own, "bits", usualBits);
        return integers(isAwq ? "AWQ" : "GPTQ", bits, setting(own, "group_size", group), halfBits + bits);
    };
    for (const auto* key : {"modules_in_block_to_quantize", "data_type"})
        if (!memberOf(settings, key).empty() && settings[key] != "int")
            refuse(Refusal::Quantisation, {key});
    scheme.usual = storageIn(settings);
    if (setting(settings, "lm_head", false))
        scheme.head = scheme.usual;
    // "-:" leaves modules out, and comes first whatever the order of the keys.
    for (const bool leavesOut : {true, false})
        forEachIn(settings, "dynamic", [&](const std::string& pattern, const Json& own) {
            const bool isMarked = pattern.starts_with("-:") || pattern.starts_with("+:");
            if (pattern.starts_with("-:") == leavesOut)
                scheme.except("re:" + pattern.substr(isMarked ? 2 : 0), leavesOut ? Storage() : storageIn(own));
        });
    forEachIn(settings, "extra_config", [&](const std::string& name, const Json& own) {
        scheme.except(name.find_first_of("*\\") == std::string::npos ? name : "re:.*" + name, storageIn(own));
    });
}

Storage compressedStorage(const Json& weights, const std::string& format)
{
    if (weights.is_null() || format == "dense")
        return {};
    const double bits = bitsIn(weights, "num_bits");
    const double group = setting(weights, "group_size", 0.0);
    if (word(weights, "type") != "float") {
        const bool isPacked = format != "int-quantized" && format != "naive-quantized";
        return integers({}, isPacked ? bits : 8, group, halfBits + (setting(weights, "symmetric", true) ? 0 : bits));
    }
    for (const auto& known : {nvfp4, mxfp4, mxfp8})
        if (bits == known.bits && group * known.scaleBits == 8)
            return known;
    if (bits != fp8.bits)
        refuse(Refusal::Quantisation, {"num_bits"});
    return fp8;
}

void readGroups(Scheme& scheme, const Json& settings)
{
    if (const auto sparsity = word(memberOf(settings, "sparsity_config"), "format");
        !sparsity.empty() && sparsity != "dense")
        refuse(Refusal::Quantisation, {sparsity});
    forEachIn(settings, "config_groups", [&](const std::string& name, const Json& group) {
        if (!group.is_object())
            refuse(Refusal::Quantisation, {name});
        const auto format = setting(group, "format", word(settings, "format"));
        const auto storage = compressedStorage(memberOf(group, "weights"), format);
        for (const std::string target : memberOf(group, "targets")) {
            const bool isClass = !target.empty() && target.substr(0, 1) != lowerCase(target.substr(0, 1));
            if (target == "Linear")
                scheme.head = scheme.usual = storage;
            else if (target == "Embedding")
                scheme.except("embed_tokens", storage);
            else if (isClass)
                refuse(Refusal::Quantisation, {target});
            else
                scheme.except(target, storage);
        }
    });
}

Storage modelOptStorage(const Json& settings)
{
    const auto algorithm = word(settings, "quant_algo");
    for (const auto& known : {nvfp4, mxfp4, mxfp8})
        if (containsText(algorithm, lowerCase(known.name)))
            return known;
    if (algorithm.starts_with("fp8"))
        return fp8;
    if (algorithm.ends_with("awq"))
        return integers("AWQ", 4, setting(settings, "group_size", usualGroup), 2 * halfBits);
    refuse(Refusal::Quantisation, {algorithm.empty() ? "quant_algo" : algorithm});
}

void readModelOpt(Scheme& scheme, const Json& settings)
{
    if (!memberOf(settings, "quantized_layers").empty())
        forEachIn(settings, "quantized_layers",
                  [&](const std::string& name, const Json& own) { scheme.except(name, modelOptStorage(own)); });
    else if (!memberOf(settings, "config_groups").empty())
        readGroups(scheme, settings);
    else
        scheme.usual = modelOptStorage(settings);
}

void readBitsAndBytes(Scheme& scheme, const Json& settings)
{
    // A 32-bit scale for every 64 weights, or an 8-bit one with a 32-bit scale for every 256 of those.
    const double scaleBits = setting(settings, "bnb_4bit_use_double_quant", false) ? (8 + 32.0 / 256) / 64 : 32.0 / 64;
    scheme.usual =
        setting(settings, "load_in_4bit", false) ? Storage{"BNB-4BIT", 4, scaleBits} : Storage{"BNB-8BIT", 8};
}

void readExLlama(Scheme& scheme, const Json& settings)
{
    const std::string name = word(settings, "quant_method") == "exl2" ? "EXL2" : "EXL3";
    scheme.usual = {name, bitsIn(settings, "bits")};
    scheme.head = {name, bitsIn(settings, "head_bits", 6)};
}

void readFp8(Scheme& scheme, const Json& settings)
{
    // Checkpoints that store some part narrower keep this method's name, and add a key of their own.
    for (auto member = settings.begin(); member != settings.end(); ++member)
        if (holdsAny(lowerCase(member->dump()), "fp4 int4"))
            refuse(Refusal::Quantisation, {member.key()});
    scheme.usual = fp8;
    const auto block = setting(settings, "weight_block_size", std::array{usualGroup, usualGroup});
    if (block[0] == 1 && block[1] * mxfp8.scaleBits == 8)
        scheme.usual = mxfp8;
}

void readMxfp4(Scheme& scheme, const Json& /*settings*/)
{
    scheme.routed = mxfp4;
}

std::string methodOf(const Json& settings)
{
    if (settings.contains("quant_method"))
        return word(settings, "quant_method");
    if (settings.contains("quant_algo"))
        return "modelopt";
    return settings.contains("bits") ? "mlx" : "quantization_config";
}

} // namespace

void Scheme::except(const std::string& pattern, const Storage& storage)
{
    patterns.add(pattern);
    exceptions.push_back(storage);
    texts.push_back(pattern);
    if (const auto experts = pattern.rfind("experts"); experts != std::string::npos) {
        const auto next = std::find_if(pattern.begin() + static_cast<std::ptrdiff_t>(experts + std::strlen("experts")),
                                       pattern.end(), [](char c) { return isDigit(c) || isLetter(c); });
        namesSingleExperts |= next != pattern.end() && isDigit(*next);
    }
}

Storage Scheme::storageOf(Block block, const std::vector<std::string>& paths,
                          const std::vector<std::string>& aliases) const
{
    std::size_t first = exceptions.size();
    for (const auto& path : paths)
        first = std::min(first, patterns.firstMatch(path).value_or(first));
    for (const auto& alias : aliases)
        first = std::min(first, patterns.firstName(alias).value_or(first));
    if (first < exceptions.size())
        return exceptions[first];
    if (block == Block::Embedding)
        return quantisesEmbedding ? usual : Storage();
    if (block == Block::Head)
        return head.value_or(Storage());
    return block == Block::RoutedExperts ? routed.value_or(usual) : usual;
}

std::optional<Scheme> schemeOf(const Json& file)
{
    static const std::map<std::string, void (*)(Scheme&, const Json&)> readers{{"mlx", readMlx},
                                                                               {"gptq", readGrouped},
                                                                               {"awq", readGrouped},
                                                                               {"auto-round", readGrouped},
                                                                               {"intel/auto-round", readGrouped},
                                                                               {"compressed-tensors", readGroups},
                                                                               {"modelopt", readModelOpt},
                                                                               {"modelopt_fp4", readModelOpt},
                                                                               {"modelopt_mixed", readModelOpt},
                                                                               {"bitsandbytes", readBitsAndBytes},
                                                                               {"exl2", readExLlama},
                                                                               {"exl3", readExLlama},
                                                                               {"fp8", readFp8},
                                                                               {"fbgemm_fp8", readFp8},
                                                                               {"mxfp4", readMxfp4}};
    const auto objects = wrappersOf(file);
    // MLX adds "quantization", and may leave behind the "quantization_config" of the checkpoint that it converted.
    for (const auto* key : {"quantization", "quantization_config", "compression_config"}) {
        const auto owner =
            std::ranges::find_if(objects, [&](const Json* object) { return !memberOf(*object, key).empty(); });
        if (owner == objects.end())
            continue;
        const auto& outer = memberOf(**owner, key);
        const auto& settings = memberOf(outer, "quantization").is_object() ? outer["quantization"] : outer;
        const auto reader = readers.find(methodOf(settings));
        if (reader == readers.end())
            refuse(Refusal::Quantisation, {methodOf(settings)});
        Scheme scheme;
        for (const auto* list :
             {"ignore", "ignored_layers", "exclude_modules", "modules_to_not_convert", "llm_int8_skip_modules"})
            for (const std::string pattern : memberOf(settings, list))
                scheme.except(pattern, {});
        reader->second(scheme, settings);
        if (reader->first == "fp8" && word(*objects.back(), "expert_dtype") == "fp4")
            scheme.routed = {fp8.name, mxfp4.bits, mxfp4.scaleBits};
        return scheme;
    }
    return std::nullopt;
}

} // namespace tokenline
