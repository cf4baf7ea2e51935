#pragma once

#include "core/base/names.h"
#include "core/base/numbers.h"

#include <span>

namespace tokenline {

/// Everything that a person can set. Flags, batch columns, documents and widgets all go by this one list.
TOKENLINE_ENUM(Field, (Device, "device"), (DeviceCount, "device_count"), (BandwidthGbps, "bandwidth_gbps"),
               (MemoryGib, "memory_gib"), (UsableGib, "usable_gib"), (HostBandwidthGbps, "host_bandwidth_gbps"),
               (HostMemoryGib, "host_memory_gib"), (Model, "model"), (Quant, "quant"), (WeightsBytes, "weights_bytes"),
               (ParamsB, "params_b"), (ActiveParamsB, "active_params_b"), (Bits, "bits"), (Context, "context"),
               (KvBytes, "kv_bytes"), (KvType, "kv_type"), (Sequences, "sequences"), (PromptTokens, "prompt_tokens"),
               (ReplyTokens, "reply_tokens"), (Runtime, "runtime"), (Backend, "backend"),
               (FlashAttention, "flash_attention"), (Split, "split"), (GpuLayers, "gpu_layers"),
               (CpuMoeLayers, "cpu_moe_layers"), (SharePercent, "share_percent"), (Set, "set"),
               (OtherSets, "other_sets"), (Chart, "chart"), (Axes, "axes"), (Mode, "mode"), (Budget, "budget"),
               (MinTps, "min_tps"), (Kind, "kind"), (Vendor, "vendor"), (FitsOnly, "fits_only"), (Currency, "currency"),
               (ComputerPrice, "computer_price"), (Shortlist, "shortlist"), (ChosenModels, "chosen_models"),
               (Tps, "tps"), (KnownMachine, "known_machine"), (Title, "title"), (Caption, "caption"), (Size, "size"),
               (Colours, "colours"), (Footer, "footer"), (Dpi, "dpi"));

/// The first four decide an estimate; the others say what is done with it.
enum class FieldGroup { Hardware, Model, Work, Runtime, View, Shop, Claim, Figure };

TOKENLINE_ENUM(Switch, (Off, "off"), (On, "on"));

TOKENLINE_ENUM(Split, (Layer, "layer"), (Tensor, "tensor"));

/// The words that `gpu_layers` takes beside a number.
TOKENLINE_ENUM(LayerPolicy, (Auto, "auto"), (All, "all"));

TOKENLINE_ENUM(ChartKind, (Size, "size"), (Context, "context"), (Time, "time"), (Value, "value"),
               (Shortlist, "shortlist"), (ShortlistLines, "shortlist-lines"), (Models, "models"), (HeatMap, "heat-map"),
               (Measurements, "measurements"), (Claim, "claim"));

/// What the rows of a comparison are.
TOKENLINE_ENUM(CompareMode, (Devices, "devices"), (Models, "models"));

TOKENLINE_ENUM(Scale, (Linear, "linear"), (Log, "log"));

TOKENLINE_ENUM(FigureSize, (Page, "page"), (Slide, "slide"), (Column, "column"));

TOKENLINE_ENUM(Colours, (Light, "light"), (Dark, "dark"), (Grey, "grey"));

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
