#pragma once

#include "core/base/error.h"
#include "core/base/names.h"

namespace tokenline {

/// The causes of `Fault::Hub`.
TOKENLINE_ENUM(HubProblem, (BadAddress, "bad-address"), (NeedsPrefix, "needs-prefix"), (BadEndpoint, "bad-endpoint"),
               (SwitchedOff, "switched-off"), (Unreachable, "unreachable"), (TimedOut, "timed-out"),
               (NoRepository, "no-repository"), (NoRevision, "no-revision"), (NoFile, "no-file"), (Gated, "gated"),
               (GatedForToken, "gated-for-token"), (BadToken, "bad-token"), (RateLimited, "rate-limited"),
               (Refused, "refused"), (BadRedirect, "bad-redirect"), (NoRanges, "no-ranges"), (BadReply, "bad-reply"),
               (NoModel, "no-model"), (WhichVariant, "which-variant"));

inline Error hubError(HubProblem problem, std::string text = {}, std::vector<std::string> related = {})
{
    return {.fault = Fault::Hub,
            .text = std::move(text),
            .related = std::move(related),
            .rule = std::string(nameOf(problem))};
}

inline std::optional<HubProblem> hubProblemOf(const Error& error)
{
    return error.fault == Fault::Hub ? fromName<HubProblem>(error.rule) : std::nullopt;
}

} // namespace tokenline
