#include "app/probes/hub.h"

#include "app/common/files.h"
#include "app/common/model_files.h"
#include "app/probes/hub_connection.h"
#include "core/base/json.h"
#include "core/hub/problem.h"

#include <set>

namespace tokenline {
namespace {

constexpr int mostPages = 2000;

HubFiles allFiles(HubConnection& connection, const HubAddress& address)
{
    HubFiles files;
    QUrl url = connection.urlOf(listingRoute(address));
    std::set<QUrl> visited;
    while (visited.size() < mostPages && !visited.contains(url)) {
        visited.insert(url);
        const auto page = orThrow(connection.get(url));
        files.merge(orThrow(parseListing(page.body)));
        requireAtMost(static_cast<double>(files.size()), maxHubFiles, "files");
        const auto next = nextPageIn(page.header("link"));
        if (next.empty())
            return files;
        url = orThrow(followed(url, next));
    }
    throw BadContent(hubError(HubProblem::BadRedirect));
}

} // namespace

Result<HubRepository> listRepository(const HubAddress& address, const HubProgress& progress)
{
    HubConnection connection([&](double bytes) { return progress(0, bytes); });
    return guarded([&] {
               HubRepository repository{address, allFiles(connection, address)};
               repository.variants = variantsIn(repository.files);
               if (repository.variants.empty())
                   throw BadContent(hubError(HubProblem::NoModel));
               return repository;
           })
        .map_error(inFile(qs(address.repository)));
}

Result<OpenedModel> readVariant(const HubRepository& repository, const HubVariant& variant, const HubProgress& progress)
{
    const auto& weights = variant.weightFiles;
    double share = 0;
    HubConnection connection([&](double bytes) { return progress(share, bytes); });
    const auto readRange = [&](const std::string& path, ByteRange range) {
        if (const auto place = std::ranges::find(weights, path); place != weights.end())
            share = static_cast<double>(place - weights.begin()) / static_cast<double>(weights.size());
        // Each range starts at the hub again, as the address that it redirects to is signed and may expire.
        QUrl url = connection.urlOf(fileRoute(repository.address, path));
        return connection.get(url, range).and_then([&](HubReply reply) {
            return rangeIn(std::move(reply), range, repository.files.at(path));
        });
    };
    return openRemoteModel(repository, variant, readRange).map(withGapsNoted);
}

QString hubHost()
{
    return hubEndpoint().host();
}

} // namespace tokenline
