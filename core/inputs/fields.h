#pragma once

#include "core/base/names.h"
#include "core/base/numbers.h"

#include <span>

namespace tokenline {

/// Everything that a person can set. Flags, batch columns, documents and widgets all go by this one list.
/// A preset comes before what overrides it.
TOKENLINE_ENUM(Field, (Machine, "machine"), (Device, "device"), (DeviceCount, "device_count"),
               (BandwidthGbps, "bandwidth_gbps"), (MemoryGib, "memory_gib"), (UsableGib, "usable_gib"), (Host, "host"),
               (HostRam, "host_ram"), (HostCores, "host_cores"), (HostBandwidthGbps, "host_bandwidth_gbps"),
               (HostMemoryGib, "host_memory_gib"), (Link, "link"), (System, "system"), (Model, "model"),
               (Quant, "quant"), (WeightsBytes, "weights_bytes"), (ParamsB, "params_b"),
               (ActiveParamsB, "active_params_b"), (Bits, "bits"), (Runtime, "runtime"), (Backend, "backend"),
               (KvType, "kv_type"), (FlashAttention, "flash_attention"), (Split, "split"), (GpuLayers, "gpu_layers"),
               (CpuMoeLayers, "cpu_moe_layers"), (MicroBatch, "micro_batch"), (MemoryShare, "memory_share"),
               (Vision, "vision"), (Drafter, "drafter"), (DraftTokens, "draft_tokens"), (Acceptance, "acceptance"),
               (Text, "text"), (Learn, "learn"), (Thinking, "thinking"), (Job, "job"), (Context, "context"),
               (Depth, "depth"), (PromptTokens, "prompt_tokens"), (ReplyTokens, "reply_tokens"),
               (Sequences, "sequences"), (MinTps, "min_tps"), (KvBytes, "kv_bytes"), (SharePercent, "share_percent"),
               (Set, "set"), (OtherSets, "other_sets"), (Chart, "chart"), (Axes, "axes"), (Mode, "mode"),
               (Budget, "budget"), (Kind, "kind"), (Vendor, "vendor"), (FitsOnly, "fits_only"), (Currency, "currency"),
               (ExchangeRate, "exchange_rate"), (Used, "used"), (ComputerPrice, "computer_price"),
               (Shortlist, "shortlist"), (ChosenModels, "chosen_models"), (Question, "question"),
               (FixedModel, "fixed_model"), (EnoughTier, "enough_tier"), (Laptops, "laptops"), (Servers, "servers"),
               (NeedsVision, "needs_vision"), (NeedsTools, "needs_tools"), (OpenLicence, "open_licence"), (Tps, "tps"),
               (KnownMachine, "known_machine"), (Title, "title"), (Caption, "caption"), (Size, "size"),
               (Colours, "colours"), (Footer, "footer"), (Dpi, "dpi"));

/// The first three make a set-up, which with the job decides an estimate; the others say what is done with it.
TOKENLINE_ENUM(FieldGroup, (Machine, "machine"), (Model, "model"), (Runtime, "runtime"), (Job, "job"), (View, "view"),
               (Purchase, "purchase"), (Shop, "shop"), (Advice, "advice"), (Claim, "claim"), (Figure, "figure"));

TOKENLINE_ENUM(Switch, (Off, "off"), (On, "on"));

TOKENLINE_ENUM(ChartKind, (Size, "size"), (Context, "context"), (Time, "time"), (Value, "value"),
               (Shortlist, "shortlist"), (ShortlistLines, "shortlist-lines"), (Models, "models"), (HeatMap, "heat-map"),
               (Measurements, "measurements"), (Claim, "claim"), (Options, "options"));

/// What the rows of a comparison are.
TOKENLINE_ENUM(CompareMode, (Devices, "devices"), (Models, "models"));

TOKENLINE_ENUM(Question, (Buy, "buy"), (Run, "run"), (Upgrade, "upgrade"));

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
    bool isList = false; ///< Of ids, between commas.

    bool takesNumber() const { return high > low; }
    bool decidesEstimate() const { return group <= FieldGroup::Job; }
};

const FieldSpec& specOf(Field field);

/// The fields that override a preset, and that choosing another clears.
std::span<const Field> ownedBy(Field preset);

/// The field that a column heading names, in any letter case and with any word separators.
std::optional<Field> fieldForColumn(std::string_view heading);

} // namespace tokenline
