#pragma once

#include "core/base/error.h"

#include <string_view>

namespace tokenline {

inline constexpr std::string_view hubSite = "https://huggingface.co";
inline constexpr std::string_view mainRevision = "main";

/// A place on Hugging Face. It holds no host: where requests go is never decided by what is pasted.
struct HubAddress {
    std::string repository; ///< "OWNER/REPO"
    std::string revision{mainRevision};
    std::string path;    ///< A file or a folder; empty for the whole repository.
    std::string variant; ///< Such as "Q4_K_M"; empty where none is named.

    bool operator==(const HubAddress&) const = default;
};

/// Whether the text says that it means Hugging Face, by "hf:" or by its host. A bare "OWNER/REPO" could be a path.
bool namesHub(std::string_view text);

/// From "[hf:]OWNER/REPO[@REVISION][/PATH][:QUANT]", or the address of a repository's page, folder or file.
Result<HubAddress> parseHubAddress(std::string_view text);

/// The "hf:" form, which parses to the same address.
std::string hubName(const HubAddress& address);
/// The address of the page that shows its file.
std::string hubPage(const HubAddress& address);

/// Routes below the endpoint, percent-encoded.
std::string listingRoute(const HubAddress& address);
std::string fileRoute(const HubAddress& address, std::string_view path);

/// A relative path that stays inside its repository and is safe to print.
bool isPlainPath(std::string_view path);

} // namespace tokenline
