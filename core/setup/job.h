#pragma once

#include "core/base/names.h"
#include "core/base/units.h"

namespace tokenline {

/// The work that is asked of a set-up. Tokens are for each user.
struct Job {
    double context = 0;         ///< Allocated.
    double depth = 0;           ///< In the cache when the prompt arrives.
    double generationDepth = 0; ///< In the cache while the reply is written, on average.
    double promptTokens = 512;
    double replyTokens = 512;
    double users = 1;
    double wantedTps = 0;
    std::optional<Bytes> typedCache; ///< Of all users together, in place of the one worked out.
    bool isEnlarged = false;         ///< The prompt needed more context than was asked for.

    bool fillsContext() const { return generationDepth == context; }
    /// The same with this many tokens in use. A context that was full stays so; another grows only if it must.
    Job atDepth(double tokens) const
    {
        Job job = *this;
        job.context = fillsContext() ? tokens : std::max(context, tokens);
        job.depth = job.generationDepth = tokens;
        job.typedCache.reset();
        return job;
    }
};

TOKENLINE_ENUM(JobKind, (Chat, "chat"), (CodingAgent, "coding-agent"), (LongDocument, "long-document"),
               (TeamServer, "team-server"));

/// A typical turn of each kind. An agent's long prefix is already cached, whereas a document is read from scratch.
inline constexpr auto jobPresets = paired<JobKind, Job>({
    {JobKind::Chat, {.context = 8192, .depth = 2048, .promptTokens = 256, .replyTokens = 512, .wantedTps = 10}},
    {JobKind::CodingAgent,
     {.context = 65'536, .depth = 32'768, .promptTokens = 2048, .replyTokens = 1024, .wantedTps = 20}},
    {JobKind::LongDocument, {.context = 32'768, .promptTokens = 30'000, .replyTokens = 1024, .wantedTps = 10}},
    {JobKind::TeamServer,
     {.context = 8192, .depth = 2048, .promptTokens = 1024, .replyTokens = 512, .users = 10, .wantedTps = 15}},
});

} // namespace tokenline
