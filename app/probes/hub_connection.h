#pragma once

#include "app/common/text.h"
#include "core/hub/replies.h"

#include <QUrl>

#include <functional>
#include <memory>
#include <optional>

class QNetworkAccessManager;
class QNetworkRequest;

namespace tokenline {

/// HF_ENDPOINT, or Hugging Face itself.
QUrl hubEndpoint();

/// HTTP for the hub, set up by the environment variables of huggingface_hub. Its calls block.
class HubConnection {
public:
    /// Takes the bytes received so far, and returns false to cancel.
    using Watcher = std::function<bool(double bytes)>;

    explicit HubConnection(Watcher watcher);
    ~HubConnection();

    QUrl urlOf(const std::string& route) const;

    /// Follows redirects, leaving the last address in `url`. Any reply but a success is an error.
    Result<HubReply> get(QUrl& url, std::optional<ByteRange> range = {});

private:
    bool sendsTokenTo(const QUrl& url) const;
    QNetworkRequest requestFor(const QUrl& url, std::optional<ByteRange> range) const;
    Result<HubReply> exchange(const QUrl& url, std::optional<ByteRange> range);

    Watcher m_watcher;
    QUrl m_endpoint = hubEndpoint();
    QByteArray m_token;
    std::unique_ptr<QNetworkAccessManager> m_network;
    double m_received = 0;
};

/// Where a Location or a Link leads from `from`: only to HTTP, and never out of HTTPS.
Result<QUrl> followed(const QUrl& from, std::string_view target);

} // namespace tokenline
