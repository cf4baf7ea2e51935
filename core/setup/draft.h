#pragma once

#include "core/runtimes/runtimes.h"

namespace tokenline {

/// What is written, which decides how well it can be guessed.
TOKENLINE_ENUM(TextKind, (Mixed, "mixed"), (Code, "code"), (Prose, "prose"));

inline constexpr double mostDraftTokens = 32;

/// Speculation: a small model guesses some tokens, and one pass of the large one checks them all.
struct Draft {
    Drafter drafter = Drafter::Mtp;
    ModelProfile model; ///< The heads too are described as a model, of a layer or a few.
    ModelPtr preset;    ///< Of a draft model.
    Bytes weights;      ///< What it adds to memory.
    TextKind text = TextKind::Mixed;
    double tokens = 1;
    double mostUsefulTokens = 1; ///< As far ahead as such drafters are trained or known to reach.
    double hitChance = 0;        ///< That a token is accepted, if all before it were.

    /// Accepted over drafted.
    double acceptance() const;
    double tokensPerStep() const { return 1 + tokens * acceptance(); }
    /// DFlash writes its whole draft in one.
    double passes() const { return drafter == Drafter::Dflash ? 1 : tokens; }

    void setAcceptance(double acceptance);
};

/// Of the usual length and acceptance. `model` is the target or, for `Drafter::Model`, the draft model.
Draft usualDraft(Drafter drafter, const ModelProfile& model, TextKind text);

} // namespace tokenline
