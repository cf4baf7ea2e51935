#include "app/common/labels.h"

#include "app/common/format.h"

namespace tokenline {
namespace {

struct FieldWords {
    QString label;
    QString explanation;
};

FieldWords wordsFor(Field field)
{
    switch (field) {
    case Field::Machine:
        return {Tr::tr("Machine"), Tr::tr("A whole computer: a preset, or one of your own such as my-machine.")};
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
    case Field::Host:
        return {Tr::tr("Platform"), Tr::tr("The board and CPU around the cards, such as am4.")};
    case Field::HostRam:
        return {Tr::tr("Kind of RAM"), Tr::tr("Such as DDR4-3200, or DDR5-4800 x12 for twelve channels.")};
    case Field::HostCores:
        return {Tr::tr("CPU cores"), Tr::tr("They set the speed of whatever runs on the CPU.")};
    case Field::Link:
        return {Tr::tr("Link"), Tr::tr("What joins the cards: pcie, a slot such as pcie4x8, or fabric.")};
    case Field::System:
        return {Tr::tr("System"),
                Tr::tr("A desktop takes some of one card's memory, and macOS has limits of its own.")};
    case Field::HostBandwidthGbps:
        return {Tr::tr("RAM bandwidth"), Tr::tr("Of the computer around a card, in GB/s, whatever its kind of RAM.")};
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
    case Field::Job:
        return {Tr::tr("Job"), Tr::tr("Typical figures for the context, the prompt, the reply and the users.")};
    case Field::Context:
        return {Tr::tr("Context tokens"), Tr::tr("Allocated for each user, such as 4096 or 32k.")};
    case Field::Depth:
        return {Tr::tr("Tokens cached"),
                Tr::tr("Already in the cache when the prompt arrives. Blank takes the context as full.")};
    case Field::MicroBatch:
        return {Tr::tr("Micro-batch"), Tr::tr("The prompt tokens that llama.cpp takes at a time (-ub).")};
    case Field::MemoryShare:
        return {Tr::tr("Share of memory"), Tr::tr("The part of each card that vLLM or SGLang takes, such as 0.9.")};
    case Field::Vision:
        return {Tr::tr("Vision"), Tr::tr("Whether the model's vision projector is loaded.")};
    case Field::Drafter:
        return {Tr::tr("Drafter"), Tr::tr("What guesses tokens ahead: none, mtp, eagle, dflash or a smaller model.")};
    case Field::DraftTokens:
        return {Tr::tr("Draft length"), Tr::tr("The tokens that are guessed at each step.")};
    case Field::Acceptance:
        return {Tr::tr("Acceptance"), Tr::tr("Accepted over drafted tokens, from 0 to 1.")};
    case Field::Text:
        return {Tr::tr("Kind of text"),
                Tr::tr("Code is easier to guess than prose. This decides the acceptance, unless you type one.")};
    case Field::Learn:
        return {Tr::tr("Learn from my runs"), Tr::tr("Whether your own runs on a machine adjust its speeds.")};
    case Field::Thinking:
        return {Tr::tr("Thinking"), Tr::tr("A reply that is thought out first is counted as three times as long.")};
    case Field::KvBytes:
        return {Tr::tr("Cache size"),
                Tr::tr("The cache of all sequences, in place of the one worked out from the context.")};
    case Field::KvType:
        return {Tr::tr("Cache type"), Tr::tr("How the cache is stored.")};
    case Field::Sequences:
        return {Tr::tr("Concurrent users"), Tr::tr("Sequences generated at the same time.")};
    case Field::PromptTokens:
        return {Tr::tr("Prompt tokens"),
                Tr::tr("New tokens to read, on top of what is cached, before the reply starts.")};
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
        return {Tr::tr("Budget"), Tr::tr("The most to spend in all, such as 4000 or 4000 EUR.")};
    case Field::MinTps:
        return {Tr::tr("I want (tokens/s)"), Tr::tr("The least expected speed for each user.")};
    case Field::Kind:
        return {Tr::tr("Kind"), Tr::tr("Only machines of this kind.")};
    case Field::Vendor:
        return {Tr::tr("Vendor"), Tr::tr("Only machines from this vendor.")};
    case Field::FitsOnly:
        return {Tr::tr("Only what fits"), Tr::tr("Leaves out whatever spills or is too large.")};
    case Field::Currency:
        return {Tr::tr("Currency"), Tr::tr("Of the budget and of every price, such as EUR.")};
    case Field::ComputerPrice:
        return {Tr::tr("PC for a card"), Tr::tr("The price of the computer around cards. Blank is the cheapest that "
                                                "holds them, and 0 one that you have.")};
    case Field::Shortlist:
        return {Tr::tr("Shortlist"), Tr::tr("Machines between commas, such as rtx-3090*2,apple-m4-max-40c@64.")};
    case Field::ChosenModels:
        return {Tr::tr("Chosen models"), Tr::tr("Model ids between commas, for the heat map.")};
    case Field::ExchangeRate:
        return {Tr::tr("To the US dollar"),
                Tr::tr("The exchange rate, in place of the dated one. Raise it to allow for tax.")};
    case Field::Used:
        return {Tr::tr("Used parts"), Tr::tr("Takes the used price wherever that is the lower.")};
    case Field::Question:
        return {Tr::tr("Question"), Tr::tr("What to buy, what to run on a machine, or what to upgrade.")};
    case Field::FixedModel:
        return {Tr::tr("Keep the model"), Tr::tr("Advises for the chosen model, in place of the best that will run.")};
    case Field::EnoughTier:
        return {Tr::tr("Able enough"),
                Tr::tr("The least tier for the fastest and the cheapest pick, from 1 (top) to 5.")};
    case Field::Laptops:
        return {Tr::tr("Laptops"), Tr::tr("Considers laptops too.")};
    case Field::Servers:
        return {Tr::tr("Server cards; three or more cards"),
                Tr::tr("Considers data-centre cards, and up to eight cards.")};
    case Field::NeedsVision:
        return {Tr::tr("Reads images"), Tr::tr("Only models with vision, which is then loaded.")};
    case Field::NeedsTools:
        return {Tr::tr("Calls tools"),
                Tr::tr("Only models that are known to call tools, as a coding agent always needs.")};
    case Field::OpenLicence:
        return {Tr::tr("Open licence"), Tr::tr("Only models that are known to be under Apache 2.0, MIT or OpenMDW.")};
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

QString linkText(const Link& link)
{
    if (link.isFabric)
        return u"NVLink, Infinity Fabric"_s;
    return link.lanes > 0 ? u"PCIe %1.0 ×%2"_s.arg(link.generation).arg(link.lanes) : u"PCIe"_s;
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
    if (choice.empty())
        return field == Field::Job ? Tr::tr("My own figures") : QString();
    switch (field) {
    case Field::Link:
        return linkText(linkNamed(choice).value_or(Link()));
    case Field::System:
        return label(*fromName<System>(choice));
    case Field::Runtime:
        return label(*fromName<Runtime>(choice));
    case Field::Backend:
        return label(*fromName<Backend>(choice));
    case Field::Drafter:
        return paired<Drafter, QString>(
            {{Drafter::None, Tr::tr("None")},
             {Drafter::Mtp, u"MTP"_s},
             {Drafter::Eagle, u"EAGLE"_s},
             {Drafter::Dflash, u"DFlash"_s},
             {Drafter::Model, qs(choice)}})[fromName<Drafter>(choice).value_or(Drafter::Model)];
    case Field::Text:
        return paired<TextKind, QString>({{TextKind::Mixed, Tr::tr("Mixed")},
                                          {TextKind::Code, Tr::tr("Code")},
                                          {TextKind::Prose, Tr::tr("Prose")}})[*fromName<TextKind>(choice)];
    case Field::FlashAttention:
    case Field::Learn:
    case Field::Thinking:
    case Field::Vision:
        return paired<Switch, QString>(
            {{Switch::Off, Tr::tr("Off")}, {Switch::On, Tr::tr("On")}})[*fromName<Switch>(choice)];
    case Field::Split:
        return paired<Split, QString>(
            {{Split::Layer, Tr::tr("By layers")}, {Split::Tensor, Tr::tr("By tensors")}})[*fromName<Split>(choice)];
    case Field::Job:
        return paired<JobKind, QString>({{JobKind::Chat, Tr::tr("Chat")},
                                         {JobKind::CodingAgent, Tr::tr("Coding agent")},
                                         {JobKind::LongDocument, Tr::tr("Long document")},
                                         {JobKind::TeamServer, Tr::tr("Team server")}})[*fromName<JobKind>(choice)];
    case Field::Chart:
        return paired<ChartKind, QString>({{ChartKind::Size, Tr::tr("Size")},
                                           {ChartKind::Context, Tr::tr("Context")},
                                           {ChartKind::Time, Tr::tr("Where the time goes")},
                                           {ChartKind::Value, Tr::tr("Price")},
                                           {ChartKind::Shortlist, Tr::tr("Shortlist")},
                                           {ChartKind::ShortlistLines, Tr::tr("Lines")},
                                           {ChartKind::Models, Tr::tr("Models")},
                                           {ChartKind::HeatMap, Tr::tr("Heat map")},
                                           {ChartKind::Measurements, Tr::tr("Measurements")},
                                           {ChartKind::Options, Tr::tr("Options")},
                                           {ChartKind::Claim, Tr::tr("The claim")}})[*fromName<ChartKind>(choice)];
    case Field::Mode:
        return paired<CompareMode, QString>(
            {{CompareMode::Devices, Tr::tr("Every machine")},
             {CompareMode::Models, Tr::tr("Every model")}})[*fromName<CompareMode>(choice)];
    case Field::Question:
        return paired<Question, QString>(
            {{Question::Buy, Tr::tr("What should I buy?")},
             {Question::Run, Tr::tr("What should I run?")},
             {Question::Upgrade, Tr::tr("What should I upgrade?")}})[*fromName<Question>(choice)];
    case Field::EnoughTier:
        return paired<Tier, QString>({{Tier::Top, Tr::tr("Top", "a tier of models")},
                                      {Tier::Strong, Tr::tr("Strong", "a tier of models")},
                                      {Tier::Good, Tr::tr("Good", "a tier of models")},
                                      {Tier::Basic, Tr::tr("Basic", "a tier of models")},
                                      {Tier::Weak, Tr::tr("Weak", "a tier of models")}})[*fromName<Tier>(choice)];
    case Field::Kind:
        return choice == "any" ? Tr::tr("Any") : label(*fromName<DeviceKind>(choice));
    case Field::Vendor:
        return choice == "any" ? Tr::tr("Any") : qs(choice);
    case Field::Size:
        return paired<FigureSize, QString>(
            {{FigureSize::Page, Tr::tr("Page (6.5 in)")},
             {FigureSize::Slide, Tr::tr("Slide (16:9)")},
             {FigureSize::Column, Tr::tr("Column (3.4 in)")}})[*fromName<FigureSize>(choice)];
    case Field::Colours:
        return paired<Colours, QString>({{Colours::Light, Tr::tr("Light")},
                                         {Colours::Dark, Tr::tr("Dark")},
                                         {Colours::Grey, Tr::tr("Greyscale")}})[*fromName<Colours>(choice)];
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
    return qs(rulesOf(runtime).title);
}

QString label(Backend backend)
{
    return paired<Backend, QString>({{Backend::Cuda, u"CUDA"_s},
                                     {Backend::Metal, u"Metal"_s},
                                     {Backend::Rocm, u"ROCm"_s},
                                     {Backend::Vulkan, u"Vulkan"_s},
                                     {Backend::Sycl, u"SYCL"_s},
                                     {Backend::Cpu, u"CPU"_s}})[backend];
}

QString label(System system)
{
    return paired<System, QString>({{System::Windows, u"Windows"_s},
                                    {System::LinuxDesktop, Tr::tr("Linux desktop")},
                                    {System::LinuxHeadless, Tr::tr("Linux, no desktop")},
                                    {System::MacOs26, u"macOS 26"_s},
                                    {System::MacOs15, u"macOS 15"_s}})[system];
}

QString label(DeviceKind kind)
{
    return paired<DeviceKind, QString>({{DeviceKind::DesktopGpu, Tr::tr("Desktop card")},
                                        {DeviceKind::LaptopGpu, Tr::tr("Laptop GPU")},
                                        {DeviceKind::WorkstationGpu, Tr::tr("Workstation card")},
                                        {DeviceKind::DatacenterGpu, Tr::tr("Data-centre card")},
                                        {DeviceKind::Unified, Tr::tr("Unified memory")},
                                        {DeviceKind::Cpu, Tr::tr("CPU only")}})[kind];
}

QString label(Verdict verdict)
{
    return paired<Verdict, QString>({{Verdict::Fits, Tr::tr("Fits")},
                                     {Verdict::Tight, Tr::tr("Tight")},
                                     {Verdict::Spills, Tr::tr("Spills")},
                                     {Verdict::TooLarge, Tr::tr("Too large")}})[verdict];
}

QString label(Cost cost)
{
    return paired<Cost, QString>({{Cost::Weights, Tr::tr("Reading weights")},
                                  {Cost::Arithmetic, Tr::tr("Arithmetic")},
                                  {Cost::Overhead, Tr::tr("Per-layer overhead")},
                                  {Cost::Cache, Tr::tr("Reading the cache")},
                                  {Cost::Attention, Tr::tr("Attention")},
                                  {Cost::SystemRam, Tr::tr("Work in system RAM")},
                                  {Cost::Handover, Tr::tr("Hand-overs")},
                                  {Cost::Drafting, Tr::tr("Drafting")}})[cost];
}

QString label(Output output)
{
    switch (output) {
    case Output::CeilingTps:
        return Tr::tr("Ceiling");
    case Output::Tps70:
        return Tr::tr("At %1").arg(percentText(0.7));
    case Output::Tps50:
        return Tr::tr("At %1").arg(percentText(0.5));
    case Output::ExpectedTps:
        return Tr::tr("Expected");
    case Output::LowTps:
        return Tr::tr("At the slowest");
    case Output::HighTps:
        return Tr::tr("At the fastest");
    case Output::TotalTps:
        return Tr::tr("For all users");
    case Output::PrefillTps:
        return Tr::tr("Prompt speed");
    case Output::FirstTokenSeconds:
        return Tr::tr("First token");
    case Output::ReplySeconds:
        return Tr::tr("Reply");
    case Output::TurnSeconds:
        return Tr::tr("Turn");
    case Output::ModelBytes:
        return Tr::tr("Weights");
    case Output::ReadBytes:
        return Tr::tr("Read per token");
    case Output::CacheBytes:
        return Tr::tr("Cache");
    case Output::NeededBytes:
        return Tr::tr("Memory needed");
    case Output::UsableBytes:
        return Tr::tr("Usable memory");
    case Output::Fit:
        return Tr::tr("Verdict");
    case Output::Cautions:
        return Tr::tr("Cautions");
    case Output::Command:
        return Tr::tr("Run it");
    case Output::Tier:
        return Tr::tr("Tier");
    }
    return {};
}

QString outputText(Output output, const Estimate& estimate)
{
    const auto figure = figureOf(output, estimate);
    switch (figure ? measureOf(output) : Measure::Text) {
    case Measure::Speed:
        return speedText(*figure);
    case Measure::Time:
        return durationText({*figure});
    case Measure::Size:
        return sizeText({*figure});
    case Measure::Memory:
        return memoryText({*figure});
    case Measure::Text:
        break;
    }
    return u"–"_s;
}

} // namespace tokenline
