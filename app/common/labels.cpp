#include "app/common/labels.h"

namespace tokenline {
namespace {

struct FieldWords {
    QString label;
    QString explanation;
};

FieldWords wordsFor(Field field)
{
    switch (field) {
    case Field::Device:
        return {Tr::tr("Device"), Tr::tr("A device from the catalogue; a+b mixes cards.")};
    case Field::DeviceCount:
        return {Tr::tr("Number of cards"), Tr::tr("How many of the device work together.")};
    case Field::BandwidthGbps:
        return {Tr::tr("Bandwidth"), Tr::tr("Peak memory bandwidth of one device, in GB/s.")};
    case Field::MemoryGib:
        return {Tr::tr("Memory"), Tr::tr("Memory of one device, in GiB.")};
    case Field::UsableGib:
        return {Tr::tr("Usable memory"), Tr::tr("What a model may use of one device's memory, in GiB.")};
    case Field::HostBandwidthGbps:
        return {Tr::tr("System RAM bandwidth"),
                Tr::tr("Of the computer around a card, in GB/s. The default is dual-channel DDR5-5600.")};
    case Field::HostMemoryGib:
        return {Tr::tr("System RAM"), Tr::tr("Of the computer around a card, in GiB.")};
    case Field::Model:
        return {Tr::tr("Model"), Tr::tr("A model from the catalogue, or the path of a model file.")};
    case Field::Quant:
        return {Tr::tr("Quantisation"), Tr::tr("How the weights are stored, such as Q4_K_M.")};
    case Field::WeightsBytes:
        return {Tr::tr("File size"), Tr::tr("The size of the weights, such as 4.9 GB or 3.56 GiB.")};
    case Field::ParamsB:
        return {Tr::tr("Parameters"), Tr::tr("All parameters, in billions.")};
    case Field::ActiveParamsB:
        return {Tr::tr("Active parameters"),
                Tr::tr("Those that one token uses, in billions. Fewer than all in a mixture of experts.")};
    case Field::Bits:
        return {Tr::tr("Bits per weight"), Tr::tr("The average over the whole file.")};
    case Field::Context:
        return {Tr::tr("Context tokens"), Tr::tr("Tokens in each sequence's cache, such as 4096 or 32k.")};
    case Field::KvBytes:
        return {Tr::tr("Cache size"),
                Tr::tr("The cache of all sequences, in place of the one worked out from the context.")};
    case Field::KvType:
        return {Tr::tr("Cache type"), Tr::tr("How the cache is stored.")};
    case Field::Sequences:
        return {Tr::tr("Concurrent users"), Tr::tr("Sequences generated at the same time.")};
    case Field::PromptTokens:
        return {Tr::tr("Prompt tokens"), Tr::tr("New tokens to read, on top of the context, before the reply starts.")};
    case Field::ReplyTokens:
        return {Tr::tr("Reply tokens"), Tr::tr("The length of the reply.")};
    case Field::Runtime:
        return {Tr::tr("Runtime"), Tr::tr("The program that runs the model.")};
    case Field::Backend:
        return {Tr::tr("Back end"), Tr::tr("How the runtime drives the device.")};
    case Field::FlashAttention:
        return {Tr::tr("Flash attention"), Tr::tr("Saves time and memory at long context.")};
    case Field::Split:
        return {Tr::tr("Split across cards"),
                Tr::tr("Splitting layers adds memory; splitting tensors adds bandwidth too.")};
    case Field::GpuLayers:
        return {Tr::tr("Layers on the GPU"),
                Tr::tr("auto spills what does not fit, all never spills, and a number counts the output layer.")};
    case Field::CpuMoeLayers:
        return {Tr::tr("Expert layers in RAM"), Tr::tr("Keeps the experts of this many layers in system RAM.")};
    case Field::SharePercent:
        return {Tr::tr("Adjustable share"), Tr::tr("The share of the ceiling that the adjustable row shows.")};
    case Field::Set:
        return {Tr::tr("Fitted line"), Tr::tr("The set of measurements that the fitted line goes through.")};
    case Field::Chart:
        return {Tr::tr("Chart"), Tr::tr("Which chart to show.")};
    case Field::Axes:
        return {Tr::tr("Axes"), Tr::tr("Linear or logarithmic axes.")};
    case Field::OtherSets:
        return {Tr::tr("Other sets"), Tr::tr("Sets of runs to show on the same chart.")};
    case Field::Mode:
        return {Tr::tr("Compare"), Tr::tr("One model on every machine, or every model on one machine.")};
    case Field::Budget:
        return {Tr::tr("Budget"), Tr::tr("The most to spend. Machines with no price stay in a group of their own.")};
    case Field::MinTps:
        return {Tr::tr("I want (tokens/s)"), Tr::tr("The least expected speed for each user.")};
    case Field::Kind:
        return {Tr::tr("Kind"), Tr::tr("Only machines of this kind.")};
    case Field::Vendor:
        return {Tr::tr("Vendor"), Tr::tr("Only machines from this vendor.")};
    case Field::FitsOnly:
        return {Tr::tr("Only what fits"), Tr::tr("Leaves out whatever spills or is too large.")};
    case Field::Currency:
        return {Tr::tr("Currency"), Tr::tr("Of the prices that you type. Launch prices count only in USD.")};
    case Field::ComputerPrice:
        return {Tr::tr("PC for a card"),
                Tr::tr("The price of a computer, added to that of every card. Leave it at 0 if you have one.")};
    case Field::Shortlist:
        return {Tr::tr("Shortlist"), Tr::tr("Machines between commas, such as rtx-3090*2,apple-m4-max-40c@64.")};
    case Field::ChosenModels:
        return {Tr::tr("Chosen models"), Tr::tr("Model ids between commas, for the heat map.")};
    case Field::Tps:
        return {Tr::tr("Reported tokens/s"), Tr::tr("The speed that was reported. A time such as 14 ms works too.")};
    case Field::KnownMachine:
        return {Tr::tr("The machine is known"), Tr::tr("Whether the claim names its hardware.")};
    case Field::Title:
        return {Tr::tr("Title"), Tr::tr("In place of the chart's own title.")};
    case Field::Caption:
        return {Tr::tr("Caption"), Tr::tr("Text under the chart.")};
    case Field::Size:
        return {Tr::tr("Size"), Tr::tr("Text is sized to be legible at this width.")};
    case Field::Colours:
        return {Tr::tr("Colours"), Tr::tr("The colours of an exported chart.")};
    case Field::Footer:
        return {Tr::tr("Footer"), Tr::tr("Assumptions and data credits under the chart.")};
    case Field::Dpi:
        return {Tr::tr("Resolution (dpi)"), Tr::tr("Dots per inch, for PNG and the clipboard.")};
    }
    return {};
}

template <Named Enum>
QString pick(Enum value, const EnumArray<Enum, QString>& labels)
{
    return labels[value];
}

} // namespace

QString label(Field field)
{
    return wordsFor(field).label;
}

QString explanation(Field field)
{
    return wordsFor(field).explanation;
}

QString label(Field field, std::string_view choice)
{
    switch (field) {
    case Field::Runtime:
        return label(*fromName<Runtime>(choice));
    case Field::Backend:
        return label(*fromName<Backend>(choice));
    case Field::FlashAttention:
        return pick(*fromName<Switch>(choice), {{Tr::tr("Off"), Tr::tr("On")}});
    case Field::Split:
        return pick(*fromName<Split>(choice), {{Tr::tr("By layers"), Tr::tr("By tensors")}});
    case Field::Chart:
        return pick(
            *fromName<ChartKind>(choice),
            {{Tr::tr("Size"), Tr::tr("Context"), Tr::tr("Where the time goes"), Tr::tr("Price"), Tr::tr("Shortlist"),
              Tr::tr("Lines"), Tr::tr("Models"), Tr::tr("Heat map"), Tr::tr("Measurements"), Tr::tr("The claim")}});
    case Field::Mode:
        return pick(*fromName<CompareMode>(choice), {{Tr::tr("What should I buy?"), Tr::tr("What runs on mine?")}});
    case Field::Kind:
        return choice == "any" ? Tr::tr("Any") : label(*fromName<DeviceKind>(choice));
    case Field::Vendor:
        return choice == "any" ? Tr::tr("Any") : qs(choice);
    case Field::Size:
        return pick(*fromName<FigureSize>(choice),
                    {{Tr::tr("Page (6.5 in)"), Tr::tr("Slide (16:9)"), Tr::tr("Column (3.4 in)")}});
    case Field::Colours:
        return pick(*fromName<Colours>(choice), {{Tr::tr("Light"), Tr::tr("Dark"), Tr::tr("Greyscale")}});
    default:
        return qs(choice);
    }
}

QString shortName(const Device& device)
{
    QString name = qs(device.name);
    for (const auto& start : {qs(device.vendor) + u' ', u"GeForce "_s, u"Radeon RX "_s})
        if (start.size() > 1 && name.startsWith(start))
            name = (start.contains(u"RX") ? u"RX "_s : QString()) + name.mid(start.size());
    return name.replace(u"Laptop GPU"_s, u"Laptop"_s)
        .replace(u"-core GPU)"_s, u"-core)"_s)
        .remove(u" Generation"_s)
        .remove(u" Edition"_s);
}

QString label(Runtime runtime)
{
    return pick(runtime, {{u"llama.cpp"_s, u"Ollama"_s, u"MLX"_s, u"vLLM"_s}});
}

QString label(Backend backend)
{
    return pick(backend, {{u"CUDA"_s, u"Metal"_s, u"ROCm"_s, u"Vulkan"_s, u"SYCL"_s, u"CPU"_s}});
}

QString label(DeviceKind kind)
{
    return pick(kind, {{Tr::tr("Desktop card"), Tr::tr("Laptop GPU"), Tr::tr("Workstation card"),
                        Tr::tr("Data-centre card"), Tr::tr("Unified memory"), Tr::tr("CPU only")}});
}

QString label(Verdict verdict)
{
    return pick(verdict, {{Tr::tr("Fits"), Tr::tr("Tight"), Tr::tr("Spills"), Tr::tr("Too large")}});
}

QString label(Cost cost)
{
    return pick(
        cost, {{Tr::tr("Reading weights"), Tr::tr("Arithmetic"), Tr::tr("Per-layer overhead"),
                Tr::tr("Reading the cache"), Tr::tr("Attention"), Tr::tr("Work in system RAM"), Tr::tr("Hand-overs")}});
}

} // namespace tokenline
