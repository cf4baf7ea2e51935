#include "core/import/stated_setup.h"

#include "core/base/text.h"
#include "core/import/cells.h"
#include "core/import/test_names.h"
#include "core/runtimes/runtimes.h"

namespace tokenline {
namespace {

using enum Meaning;

/// Lower case, and the same whether or not a spreadsheet has turned 2 into 2.0 or 1 into TRUE.
std::string normalised(std::string_view text)
{
    const auto lower = lowerCase(text);
    if (lower == "true" || lower == "on" || lower == "yes")
        return "1";
    if (lower == "false" || lower == "off" || lower == "no")
        return "0";
    return parseQuantity(lower, Unit::Plain).map(plainNumber).value_or(lower);
}

/// People ask for every layer with any number that is sure to be enough.
bool meansAllLayers(const std::string& layers)
{
    constexpr double surelyAll = 99;
    return layers == "all" || layers == "max" || parseQuantity(layers, Unit::Plain).value_or(0) >= surelyAll;
}

/// The first of an input's choices that the text names, as in "LM Studio, MLX" or "CUDA,BLAS".
void setNamedChoice(Inputs& inputs, Field field, std::string_view text)
{
    const auto key = looseKey(text);
    // "ollama" holds "llama", but not "llamacpp".
    for (const auto choice : specOf(field).choices)
        if (!inputs.has(field) && containsText(key, looseKey(choice)))
            inputs.set(field, choice);
}

/// Of a driver's list of every card, those that llama.cpp was told to use.
std::string cardsInUse(const StatedSetup& stated)
{
    auto cards = split(stated[Device], ',');
    const auto option = [&](const std::string& name) {
        const auto list = ", " + std::string(stated[Setup]) + ", ";
        const auto start = list.find(", " + name + ' ');
        const auto value = start == std::string::npos ? std::string() : list.substr(start + name.size() + 3);
        return value.substr(0, value.find(", "));
    };
    auto devices = option("dev") + '/';
    auto shares = option("ts");
    std::ranges::replace(devices, ',', '/');
    std::ranges::replace(shares, ',', '/');
    const auto shareList = split(shares, '/');
    std::vector<std::string> used;
    for (std::size_t i = 0; i < cards.size() && cards.size() > 1; ++i) {
        const auto number = std::to_string(i);
        const bool isChosen = devices.size() == 1 || containsText(devices, number + '/');
        const bool hasShare = shares.empty() || (i < shareList.size() && !meansOff(shareList[i]));
        const bool isMain = number == option("main-gpu") || (i == 0 && option("main-gpu").empty());
        if (isChosen && (stated[Split] == "none" ? isMain || devices.size() > 1 : hasShare))
            used.emplace_back(trimmed(cards[i]));
    }
    return used.empty() ? std::string(stated[Device]) : joined(used, ", ");
}

std::string textOf(const StatedSetup& stated)
{
    std::vector<std::string> parts;
    const auto add = [&](const std::string& name, Meaning meaning, std::initializer_list<std::string_view> usual = {}) {
        if (const auto value = normalised(stated[meaning]); !value.empty() && !contains(usual, value))
            parts.push_back(name + value);
    };
    // llama-bench's back end is as good as its name.
    if (!stated[Meaning::Runtime].empty() &&
        (stated[Meaning::Backend].empty() || stated[Meaning::Runtime] != "llama.cpp"))
        parts.emplace_back(stated[Meaning::Runtime]);
    add("", Meaning::Backend);
    add("cards ", DeviceCount, {"1"});
    add("threads ", Threads);
    if (!meansAllLayers(normalised(stated[GpuLayers])))
        add("ngl ", GpuLayers, {"-1", "auto"});
    add("cpu-moe ", CpuMoeLayers, {"0"});
    add("fa ", FlashAttention, {"0", "-1", "auto"});
    add("k ", Meaning::CacheType, {"f16"});
    add("split ", Meaning::Split, {"layer"});
    if (!stated[Setup].empty())
        parts.emplace_back(stated[Setup]);
    return joined(parts, ", ");
}

Inputs inputsIn(const StatedSetup& stated)
{
    Inputs inputs;
    // What an input cannot hold stays in the set-up's text. llama.cpp's -1 leaves the choice to it.
    const auto take = [&](Field field, Meaning meaning) {
        if (const auto value = normalised(stated[meaning]); value != "-1")
            inputs.parse(field, value).or_else([](const Error&) {});
    };
    take(Field::DeviceCount, DeviceCount);
    take(Field::CpuMoeLayers, CpuMoeLayers);
    take(Field::FlashAttention, FlashAttention);
    take(Field::KvType, Meaning::CacheType);
    take(Field::Split, Meaning::Split);
    take(Field::MicroBatch, MicroBatch);
    take(Field::Context, Allocated);
    take(Field::GpuLayers, GpuLayers);
    if (meansAllLayers(normalised(stated[GpuLayers])))
        inputs.set(Field::GpuLayers, LayerPolicy::All);
    if (inputs.number(Field::CpuMoeLayers) == 0)
        inputs.clear({Field::CpuMoeLayers});
    setNamedChoice(inputs, Field::Runtime, stated[Meaning::Runtime]);
    setNamedChoice(inputs, Field::Runtime, stated[Meaning::Backend]);
    if (stated[Meaning::Backend].starts_with("MTL"))
        inputs.set(Field::Backend, tokenline::Backend::Metal);
    setNamedChoice(inputs, Field::Backend, stated[Meaning::Backend]);
    if (stated.isOnCpu || stated[Meaning::Backend] == "BLAS")
        inputs.set(Field::Backend, tokenline::Backend::Cpu).clear({Field::GpuLayers});
    return inputs;
}

} // namespace

KnownSetup understand(const StatedSetup& stated, DeviceMatcher& devices)
{
    KnownSetup known{.inputs = inputsIn(stated), .text = textOf(stated)};
    auto device = stated.isOnCpu ? std::string(stated[Meaning::Device]) : cardsInUse(stated);
    if (device.empty() && devices.hardwareIn(stated.section).isKnown())
        device = stated.section;
    known.hardware = devices.hardwareIn(device);
    known.inputs.set(Field::Device, known.hardware.device);
    if (known.hardware.count > 0)
        known.inputs.set(Field::DeviceCount, known.hardware.count);
    known.machine = stated[Student];
    known.machine.append(known.machine.empty() || device.empty() ? "" : ", ").append(device);

    const auto method = drafterIn(stated[Meaning::Drafter]);
    known.drafter =
        method.empty() || method == "draft" ? withoutFolders(stated[Meaning::Drafter]) : std::string(method);
    known.draftTokens = std::max(0.0, parseQuantity(stated[DraftTokens], Unit::Count).value_or(0));
    return known;
}

} // namespace tokenline
