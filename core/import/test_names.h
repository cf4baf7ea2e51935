#pragma once

#include "core/import/words.h"

#include <optional>

namespace tokenline {

enum class Phase { Unstated, Prompt, Generation, Mixed };

Phase phaseOf(const TextWords& words);

/// What "tg128 @ d4096 (c4)", "Prefill" or "Generation (128) tok/sec" says. A count of 0 is not given.
struct TestName {
    Phase phase = Phase::Unstated;
    double promptTokens = 0;
    double replyTokens = 0;
    std::optional<double> depth;
    double users = 0;

    bool operator==(const TestName&) const = default;
};

TestName parseTestName(std::string_view text);

/// The same for a cell, which may be any name: "short prompt" and "Next Gen 8B" have no phase.
TestName testInCell(std::string_view text);

/// "Q4_K_M" from "llama-8b.Q4_K_M.gguf" or "llama 8B Q4_K - Medium", in capitals; empty if there is no such word.
std::string quantIn(std::string_view original);

/// The method that "Qwen + MTP" or "draft-eagle3" names, or "draft" if it only says that there was one. Empty for
/// "no MTP", and for text that does not speak of speculation.
std::string_view drafterIn(std::string_view text);

bool deniesSpeculation(std::string_view text);

/// "none", "off", "0" and the like.
bool meansOff(std::string_view text);

} // namespace tokenline
