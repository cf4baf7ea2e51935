#include "app/probes/hub_connection.h"

#include "app/common/files.h"
#include "core/base/text.h"
#include "core/hub/address.h"
#include "core/hub/problem.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QEventLoop>
#include <QNetworkReply>
#include <QTimer>

namespace tokenline {
namespace {

using namespace std::chrono_literals;

constexpr int mostRedirects = 10;
constexpr qint64 largestPage = qint64{16} << 20;
constexpr qint64 smallestReadBuffer = qint64{16} << 10;
constexpr auto usualPatience = 30s;
constexpr auto watchInterval = 50ms;
constexpr int httpPort = 80;
constexpr int httpsPort = 443;
constexpr int wholeContent = 200;
constexpr int partialContent = 206;
constexpr std::array redirects{301, 302, 303, 307, 308};

QString setting(const char* name, const QString& fallback = {})
{
    const QString value = qEnvironmentVariable(name).trimmed();
    return value.isEmpty() ? fallback : value;
}

bool isSwitchedOn(const char* name)
{
    return contains(nameList("1", "on", "yes", "true"), utf8(setting(name).toLower()));
}

/// HF_TOKEN, or the one that `hf auth login` stored.
QByteArray usersToken()
{
    if (isSwitchedOn("HF_HUB_DISABLE_IMPLICIT_TOKEN"))
        return {};
    const QString cache = setting("XDG_CACHE_HOME", QDir::homePath() + u"/.cache"_s);
    const QString path = setting("HF_TOKEN_PATH", setting("HF_HOME", cache + u"/huggingface"_s) + u"/token"_s);
    QString token = setting("HF_TOKEN", setting("HUGGING_FACE_HUB_TOKEN"));
    if (token.isEmpty())
        token = qs(readText(path).value_or(""));
    return token.remove(u'\r').remove(u'\n').trimmed().toUtf8();
}

/// How long the server may send nothing.
std::chrono::seconds patience()
{
    const int seconds = setting("HF_HUB_DOWNLOAD_TIMEOUT").toInt();
    return seconds > 0 ? std::chrono::seconds(seconds) : usualPatience;
}

bool isSecure(const QUrl& url)
{
    return url.scheme() == u"https";
}

bool isHttp(const QUrl& url)
{
    return url.isValid() && !url.host().isEmpty() && (isSecure(url) || url.scheme() == u"http");
}

auto originOf(const QUrl& url)
{
    return std::tuple(url.scheme(), url.host(), url.port(isSecure(url) ? httpsPort : httpPort));
}

int statusOf(const QNetworkReply& reply)
{
    return reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
}

bool isSuccess(int status)
{
    return status == wholeContent || status == partialContent;
}

} // namespace

QUrl hubEndpoint()
{
    return QUrl(setting("HF_ENDPOINT", qs(hubSite)));
}

Result<QUrl> followed(const QUrl& from, std::string_view target)
{
    const QUrl url = from.resolved(QUrl::fromEncoded(QByteArray(target.data(), std::ssize(target))));
    if (target.empty() || !isHttp(url) || (isSecure(from) && !isSecure(url)))
        return fail(hubError(HubProblem::BadRedirect));
    return url;
}

HubConnection::HubConnection(Watcher watcher)
    : m_watcher(std::move(watcher)), m_token(usersToken()), m_network(std::make_unique<QNetworkAccessManager>())
{
}

HubConnection::~HubConnection() = default;

QUrl HubConnection::urlOf(const std::string& route) const
{
    auto base = m_endpoint.toEncoded();
    while (base.endsWith('/'))
        base.chop(1);
    return QUrl::fromEncoded(base + QByteArray::fromStdString(route));
}

bool HubConnection::sendsTokenTo(const QUrl& url) const
{
    return !m_token.isEmpty() && originOf(url) == originOf(m_endpoint);
}

QNetworkRequest HubConnection::requestFor(const QUrl& url, std::optional<ByteRange> range) const
{
    QNetworkRequest request(url);
    // Qt would carry every header along a redirect, and the token with them.
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    request.setAttribute(QNetworkRequest::CookieSaveControlAttribute, QNetworkRequest::Manual);
    // Requests go one at a time, so HTTP/2 would gain nothing.
    request.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
    request.setRawHeader("User-Agent", "tokenline/" TOKENLINE_VERSION);
    if (sendsTokenTo(url))
        request.setRawHeader("Authorization", "Bearer " + m_token);
    if (range) {
        request.setRawHeader("Range", "bytes=" + QByteArray::fromStdString(range->text()));
        request.setRawHeader("Accept-Encoding", "identity");
    }
    return request;
}

Result<HubReply> HubConnection::exchange(const QUrl& url, std::optional<ByteRange> range)
{
    const std::unique_ptr<QNetworkReply> reply(m_network->get(requestFor(url, range)));
    // The body is cut off once it is longer than it may be, so that no server can make this a download.
    const qint64 limit = range ? range->length : largestPage;
    const qint64 bufferSize = std::max(limit + 1, smallestReadBuffer);
    reply->setReadBufferSize(bufferSize);

    QEventLoop loop;
    QDeadlineTimer deadline(patience());
    QObject::connect(reply.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);
    QObject::connect(reply.get(), &QNetworkReply::readyRead, &loop, [&] {
        deadline.setRemainingTime(patience());
        if (reply->bytesAvailable() >= bufferSize)
            loop.quit();
    });
    const auto host = utf8(url.adjusted(QUrl::RemoveUserInfo).authority());
    std::optional<Error> stop;
    const auto check = [&] {
        if (!m_watcher(m_received + static_cast<double>(reply->bytesAvailable())))
            stop = Error{Fault::Cancelled};
        else if (deadline.hasExpired())
            stop = hubError(HubProblem::TimedOut, host);
        if (stop)
            loop.quit();
    };
    QTimer watch;
    QObject::connect(&watch, &QTimer::timeout, &loop, check);
    watch.start(watchInterval);
    loop.exec();
    check();
    if (stop)
        return fail(*stop);

    HubReply answer{.status = statusOf(*reply)};
    if (answer.status == 0 || (isSuccess(answer.status) && reply->error() != QNetworkReply::NoError))
        return fail(hubError(HubProblem::Unreachable, host, {utf8(reply->errorString())}));
    for (auto [name, value] : reply->rawHeaderPairs()) {
        // A server's words may be shown, and may quote the token.
        if (!m_token.isEmpty() && name.toLower() == "x-error-message")
            value.replace(m_token, "***");
        answer.headers[name.toLower().toStdString()] = value.toStdString();
    }
    answer.body = reply->readAll().toStdString();
    m_received += static_cast<double>(answer.body.size());
    return answer;
}

Result<HubReply> HubConnection::get(QUrl& url, std::optional<ByteRange> range)
{
    if (isSwitchedOn("HF_HUB_OFFLINE"))
        return fail(hubError(HubProblem::SwitchedOff));
    if (!isHttp(m_endpoint))
        return fail(hubError(HubProblem::BadEndpoint));
    for (int hop = 0; hop <= mostRedirects; ++hop) {
        auto reply = exchange(url, range);
        if (!reply || isSuccess(reply->status))
            return reply;
        if (!contains(redirects, reply->status))
            return fail(refusalIn(*reply, sendsTokenTo(url)));
        const auto next = followed(url, reply->header("location"));
        if (!next)
            return fail(next.error());
        url = *next;
    }
    return fail(hubError(HubProblem::BadRedirect));
}

} // namespace tokenline
