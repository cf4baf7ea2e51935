#include "core/base/text.h"
#include "core/hub/address.h"
#include "tests/fuzz/harness.h"

void tokenline::fuzz::run(std::string_view input)
{
    namesHub(input);
    const auto address = parseHubAddress(input);
    if (!address)
        return;
    // Nothing that is pasted may steer a request out of its repository.
    const auto route = fileRoute(*address, address->path.empty() ? "config.json" : address->path);
    check(route.starts_with('/' + address->repository + "/resolve/"));
    check(route.find_first_of("?#@\\ \r\n") == std::string::npos && !containsText(route, "/../") &&
          !containsText(route, "//"));
    check(parseHubAddress(hubName(*address)).value_or(HubAddress()) == *address);
}
