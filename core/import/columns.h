#pragma once

#include "core/base/csv.h"
#include "core/base/names.h"

#include <string>

namespace tokenline {

/// What a column holds, or a log states. From `Student` on, they make up a set-up.
TOKENLINE_ENUM(Meaning, (Ignored, "ignore"), (Label, "model"), (Speed, "speed"), (TotalSpeed, "total-speed"),
               (PromptSpeed, "prompt-speed"), (Time, "token-time"), (ReplyTime, "reply-time"), (Size, "size"),
               (ReadSize, "read-size"), (Params, "params"), (Test, "test"), (Depth, "depth"),
               (PromptTokens, "prompt-tokens"), (ReplyTokens, "reply-tokens"), (Users, "users"),
               (Acceptance, "acceptance"), (Student, "student"), (Device, "device"), (DeviceCount, "device-count"),
               (Quant, "quant"), (Runtime, "runtime"), (Backend, "backend"), (Threads, "threads"),
               (GpuLayers, "gpu-layers"), (CpuMoeLayers, "cpu-moe-layers"), (FlashAttention, "flash-attention"),
               (CacheType, "kv-type"), (Split, "split"), (MicroBatch, "micro-batch"), (Allocated, "allocated-context"),
               (Drafter, "drafter"), (DraftTokens, "draft-tokens"), (Setup, "set-up"));

constexpr bool isSetting(Meaning meaning)
{
    return meaning >= Meaning::Student;
}

/// A speed, or a time that gives one.
constexpr bool isPace(Meaning meaning)
{
    return meaning >= Meaning::Speed && meaning <= Meaning::ReplyTime;
}

/// How firmly a column is known. Among columns of one meaning, the firmest count.
enum class Certainty {
    Guessed,  ///< The heading could mean something else, so the user is told.
    Plain,    ///< "tokens/s"
    Explicit, ///< "generation tokens/s"
    Answered  ///< The user said so.
};

struct Column {
    Meaning meaning = Meaning::Ignored;
    std::string unit; ///< Of cells that give none; for `Setup`, the name of the setting.
    Certainty certainty = Certainty::Plain;
    bool isPerUser = false; ///< A bare "tokens/s" beside several users could be their total.

    bool operator==(const Column&) const = default;
};

/// What a heading in someone's own table says about its column.
Column columnFor(std::string_view heading);

/// "tok/s", "Tokens/second" and the like.
bool isSpeedUnit(std::string_view text);

/// The units that a column of this meaning may need, the usual one first.
std::vector<std::string> unitsFor(Meaning meaning);

/// From "speed" or "size:GB".
Result<Column> parseAnswer(std::string_view text);
std::string answerText(const Column& column);

} // namespace tokenline
