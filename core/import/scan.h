#pragma once

#include "core/import/log_context.h"

namespace tokenline {

/// What the readers of one text share.
struct Scan {
    ColumnAnswers answers;
    /// Tables above this line may be a model's own writing.
    std::size_t ownTablesFrom = 0;

    Import import;
    LogContext context;
    std::optional<Error> error;
    std::size_t firstOwnTable = 0; ///< Its line; 0 while there is none.
    std::size_t lastReplyEnd = 0;  ///< The last line with the timings that follow a printed reply.
};

} // namespace tokenline
