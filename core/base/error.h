#pragma once

#include <tl/expected.hpp>

#include <string>
#include <utility>
#include <vector>

namespace tokenline {

enum class Fault {
    NotANumber,
    AmbiguousNumber,
    NotWhole,
    OutOfRange,
    UnknownName,
    Missing,
    Contradiction,
    Unsupported,
    NoHeader,
    DuplicateColumn,
    RaggedRow,
    UnclosedQuote,
    FailedRows,
    TooFewPoints,
    EqualSizes,
    NoSlope,
    Damaged,
    NewerVersion,
    OlderData,
    TooLarge,
    UnclearColumns,
    NoTimings,
    NotAModel,
    Truncated,
    Incomplete,
    NoServer,
    ServerError,
    TimedOut,
    TooFewTokens,
    Cancelled,
    Hub,
    NoSuchFile,
    CannotRead,
    CannotWrite,
};

/// What went wrong, as values. The application puts it into words.
struct Error {
    Fault fault;
    std::string subject;              ///< The field, column or file at fault.
    std::string text;                 ///< The value as it was given, or a library's own detail.
    std::vector<std::string> related; ///< Near names, or the fields that the subject clashes with.
    double low = 0;
    double high = 0;
    std::size_t line = 0; ///< Counted from 1; 0 where there are no lines.
    std::string file;
    std::string rule; ///< Where a fault has several causes, the name of the one that applies.
};

template <typename Value>
using Result = tl::expected<Value, Error>;

inline tl::unexpected<Error> fail(Error error)
{
    return tl::unexpected<Error>(std::move(error));
}

} // namespace tokenline
