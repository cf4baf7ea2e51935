#pragma once

#include "core/base/names.h"
#include "core/base/numbers.h"

#include <span>

namespace tokenline {

/// Everything that a person can set. Flags, batch columns, documents and widgets all go by this one list.
enum class Field {
    Device,
    DeviceCount,
    BandwidthGbps,
    MemoryGib,
    UsableGib,
    HostBandwidthGbps,
    HostMemoryGib,
    Model,
    Quant,
    WeightsBytes,
    ParamsB,
    ActiveParamsB,
    Bits,
    Context,
    KvBytes,
    KvType,
    Sequences,
    PromptTokens,
    ReplyTokens,
    Runtime,
    Backend,
    FlashAttention,
    Split,
    GpuLayers,
    CpuMoeLayers,
    SharePercent,
    Set,
    OtherSets,
    Chart,
    Axes,
    Mode,
    Budget,
    MinTps,
    Kind,
    Vendor,
    FitsOnly,
    Currency,
    ComputerPrice,
    Shortlist,
    ChosenModels,
    Tps,
    KnownMachine,
    Title,
    Caption,
    Size,
    Colours,
    Footer,
    Dpi,
};
template <>
inline constexpr auto namesOf<Field> =
    nameList("device", "device_count", "bandwidth_gbps", "memory_gib", "usable_gib", "host_bandwidth_gbps",
             "host_memory_gib", "model", "quant", "weights_bytes", "params_b", "active_params_b", "bits", "context",
             "kv_bytes", "kv_type", "sequences", "prompt_tokens", "reply_tokens", "runtime", "backend",
             "flash_attention", "split", "gpu_layers", "cpu_moe_layers", "share_percent", "set", "other_sets", "chart",
             "axes", "mode", "budget", "min_tps", "kind", "vendor", "fits_only", "currency", "computer_price",
             "shortlist", "chosen_models", "tps", "known_machine", "title", "caption", "size", "colours", "footer",
             "dpi");

/// The first four decide an estimate; the others say what is done with it.
enum class FieldGroup { Hardware, Model, Work, Runtime, View, Shop, Claim, Figure };

enum class Switch { Off, On };
template <>
inline constexpr auto namesOf<Switch> = nameList("off", "on");

enum class Split { Layer, Tensor };
template <>
inline constexpr auto namesOf<Split> = nameList("layer", "tensor");

/// The words that `gpu_layers` takes beside a number.
enum class LayerPolicy { Auto, All };
template <>
inline constexpr auto namesOf<LayerPolicy> = nameList("auto", "all");

enum class ChartKind { Size, Context, Time, Value, Shortlist, ShortlistLines, Models, HeatMap, Measurements, Claim };
template <>
inline constexpr auto namesOf<ChartKind> = nameList("size", "context", "time", "value", "shortlist", "shortlist-lines",
                                                    "models", "heat-map", "measurements", "claim");

/// What the rows of a comparison are.
enum class CompareMode { Devices, Models };
template <>
inline constexpr auto namesOf<CompareMode> = nameList("devices", "models");

enum class Scale { Linear, Log };
template <>
inline constexpr auto namesOf<Scale> = nameList("linear", "log");

enum class FigureSize { Page, Slide, Column };
template <>
inline constexpr auto namesOf<FigureSize> = nameList("page", "slide", "column");

enum class Colours { Light, Dark, Grey };
template <>
inline constexpr auto namesOf<Colours> = nameList("light", "dark", "grey");

/// A field takes a number in its range, one of its choices or, having neither, any text.
struct FieldSpec {
    FieldGroup group = FieldGroup::View;
    Unit unit = Unit::Plain;
    double low = 0;
    double high = 0;
    std::optional<double> fallback; ///< Where the default is the same for every preset.
    std::span<const std::string_view> choices;

    bool takesNumber() const { return high > low; }
    bool decidesEstimate() const { return group <= FieldGroup::Runtime; }
};

const FieldSpec& specOf(Field field);

/// The field that a column heading names, in any letter case and with any word separators.
std::optional<Field> fieldForColumn(std::string_view heading);

} // namespace tokenline
