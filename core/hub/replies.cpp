#include "core/hub/replies.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/hub/address.h"
#include "core/hub/problem.h"

#include <charconv>

namespace tokenline {
namespace {

constexpr double largestFile = 1e15;
constexpr std::size_t longestMessage = 200;

enum Status { Ok = 200, Unauthorised = 401, NotFound = 404, RangeNotSatisfiable = 416, TooManyRequests = 429 };

/// 0 if the text does not start with a number.
double leadingNumber(std::string_view text)
{
    unsigned number = 0;
    std::from_chars(text.data(), text.data() + text.size(), number);
    return number;
}

/// From Retry-After, or from a RateLimit such as `"api";r=0;t=55`.
double secondsToWait(const HubReply& reply)
{
    if (const double seconds = leadingNumber(reply.header("retry-after")); seconds > 0)
        return seconds;
    for (const auto parameter : split(reply.header("ratelimit"), ';'))
        if (trimmed(parameter).starts_with("t="))
            return leadingNumber(trimmed(parameter).substr(2));
    return 0;
}

std::string printableMessage(const HubReply& reply)
{
    std::string message(reply.header("x-error-message").substr(0, longestMessage));
    std::erase_if(message, [](char c) { return c < ' ' || c > '~'; });
    return std::string(trimmed(std::to_string(reply.status) + ' ' + message));
}

} // namespace

std::string_view HubReply::header(std::string_view name) const
{
    const auto found = headers.find(name);
    return found == headers.end() ? std::string_view() : found->second;
}

Result<HubFiles> parseListing(std::string_view json)
{
    return readJson(json,
                    [](const Json& entries) {
                        require(entries.is_array(), {});
                        HubFiles files;
                        for (const auto& entry : entries) {
                            const std::string path = entry.at("path");
                            if (entry.at("type") != "file" || !isPlainPath(path))
                                continue;
                            const double size = entry.at("size");
                            require(size >= 0 && size <= largestFile, {});
                            files[path] = static_cast<std::int64_t>(size);
                        }
                        return files;
                    })
        .map_error([](const Error&) { return hubError(HubProblem::BadReply); });
}

std::string_view nextPageIn(std::string_view link)
{
    // An address may hold commas, so the links are told apart by their brackets.
    for (const auto entry : split(link, '<')) {
        const auto end = entry.find('>');
        if (end == std::string_view::npos)
            continue;
        for (const auto parameter : split(entry.substr(end), ';'))
            if (looseKey(parameter) == "relnext")
                return entry.substr(0, end);
    }
    return {};
}

Error refusalIn(const HubReply& reply, bool sentToken)
{
    // The cases of huggingface_hub's `hf_raise_for_status`.
    using enum HubProblem;
    const auto code = reply.header("x-error-code");
    if (code == "RevisionNotFound")
        return hubError(NoRevision);
    if (code == "EntryNotFound")
        return hubError(NoFile);
    if (code == "GatedRepo")
        return hubError(sentToken ? GatedForToken : Gated);
    if (reply.header("x-error-message") == "Invalid credentials in Authorization header")
        return hubError(BadToken);
    if (code == "RepoNotFound" || reply.status == Unauthorised || reply.status == NotFound)
        return hubError(NoRepository);
    if (reply.status == RangeNotSatisfiable)
        return hubError(BadReply);
    if (reply.status == TooManyRequests) {
        auto error = hubError(RateLimited);
        error.high = secondsToWait(reply);
        return error;
    }
    return hubError(Refused, printableMessage(reply));
}

Result<std::string> rangeIn(HubReply reply, ByteRange range, std::int64_t fileSize)
{
    if (reply.status == Ok && range.length != fileSize)
        return fail(hubError(HubProblem::NoRanges));
    // Another size means that the file was replaced after it was listed.
    const bool isThatRange =
        reply.status == Ok || reply.header("content-range") == "bytes " + range.text() + '/' + std::to_string(fileSize);
    if (!isThatRange || std::ssize(reply.body) != range.length)
        return fail(hubError(HubProblem::BadReply));
    return std::move(reply.body);
}

} // namespace tokenline
