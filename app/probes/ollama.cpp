#include "app/probes/ollama.h"

#include "app/common/errors.h"
#include "app/common/files.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/import/sizing.h"
#include "core/model_files/model_file.h"

#include <QDeadlineTimer>
#include <QEventLoop>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QTimer>

namespace tokenline {
namespace {

constexpr int usualPort = 11434;
constexpr int briefWaitMs = 10'000;
constexpr int fewestTokens = 16;
constexpr auto endlessPrompt =
    "Here are the numbers from one to a thousand in words: one, two, three, four, five, six,";

std::string errorIn(const std::string& reply)
{
    return readJson(reply, [](const Json& json) { return json.at("error").get<std::string>(); })
        .value_or(std::string(trimmed(reply).substr(0, 200)));
}

/// The share of the loaded model that is in GPU memory.
double gpuShare(const Json& running, const std::string& model)
{
    for (const auto& loaded : running.at("models"))
        if (loaded.at("name") == model)
            return loaded.value("size_vram", 0.0) / std::max(1.0, loaded.value("size", 1.0));
    return 0;
}

} // namespace

QUrl ollamaAddress(QString host)
{
    host = host.trimmed().remove(u'"').remove(u'\'');
    const bool hasScheme = host.contains(u"://");
    if (host.isEmpty() || (host.startsWith(u':') && !host.startsWith(u"::")))
        host.prepend(u"127.0.0.1");
    else if (!hasScheme && host.count(u':') > 1 && !host.startsWith(u'['))
        host = u'[' + host + u']';
    QUrl address(hasScheme ? host : u"http://"_s + host);
    if (!hasScheme && address.port() < 0)
        address.setPort(usualPort);
    // A server told to listen everywhere is reached here.
    if (address.host() == u"0.0.0.0" || address.host() == u"::")
        address.setHost(address.host() == u"::" ? u"::1"_s : u"127.0.0.1"_s);
    return address.adjusted(QUrl::StripTrailingSlash);
}

Ollama::Ollama(OllamaPlan plan, Progress progress) : m_plan(std::move(plan)), m_progress(std::move(progress)) {}

Result<std::string> Ollama::request(const QString& route, const std::string& body, bool mayCancel)
{
    QUrl url = m_plan.address;
    url.setPath((url.path() == u"/" ? QString() : url.path()) + route);
    QNetworkRequest message(url);
    message.setHeader(QNetworkRequest::ContentTypeHeader, u"application/json"_s);
    message.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    QNetworkAccessManager network;
    network.setProxy(QNetworkProxy::NoProxy);
    QNetworkReply* reply = body.empty() ? network.get(message) : network.post(message, QByteArray::fromStdString(body));

    const QDeadlineTimer deadline(body.empty() || !mayCancel ? std::min(briefWaitMs, m_plan.timeoutMs)
                                                             : m_plan.timeoutMs);
    std::optional<Fault> stopped;
    QEventLoop loop;
    QTimer watch;
    QObject::connect(reply, &QNetworkReply::finished, &loop, &QEventLoop::quit);
    QObject::connect(&watch, &QTimer::timeout, reply, [&] {
        if (mayCancel && !m_progress(m_done))
            stopped = Fault::Cancelled;
        else if (deadline.hasExpired() || reply->bytesAvailable() > maxTextFileBytes)
            stopped = Fault::TimedOut;
        if (stopped)
            reply->abort();
    });
    watch.start(50);
    loop.exec();

    if (stopped)
        return fail({*stopped});
    const int status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    if (status == 0)
        return fail({.fault = Fault::NoServer, .text = utf8(m_plan.address.toString(QUrl::RemoveUserInfo))});
    auto text = reply->readAll().toStdString();
    if (status != 200)
        return fail({.fault = Fault::ServerError, .text = std::to_string(status) + ' ' + errorIn(text)});
    return text;
}

Result<QStringList> Ollama::localModels()
{
    return request(u"/api/tags"_s).and_then([](const std::string& reply) {
        return readJson(reply, [](const Json& tags) {
            std::multimap<double, QString> bySize;
            for (const auto& model : tags.at("models"))
                if (!model.contains("remote_host"))
                    bySize.emplace(model.at("size"), qs(model.at("name").get<std::string>()));
            QStringList names;
            for (const auto& entry : bySize)
                names << entry.second;
            return names;
        });
    });
}

Result<Measurement> Ollama::generate(const std::string& model, int tokens)
{
    // Sampled, as greedy decoding can loop on one token, and Ollama then gives up without timings.
    const Json body{{"model", model},
                    {"prompt", endlessPrompt},
                    {"raw", true},
                    {"stream", false},
                    {"options", {{"num_predict", tokens}, {"num_ctx", 1024}, {"temperature", 0.8}, {"seed", 1}}}};
    const auto import = request(u"/api/generate"_s, body.dump()).and_then(importMeasurements);
    m_done += m_step;
    if (!import)
        return fail(import.error());
    if (import->runs.size() != 1 || import->runs[0].generated < std::min(tokens, fewestTokens))
        return fail({Fault::TooFewTokens});
    return toMeasurements(import->runs, {})[0];
}

Result<Measurement> Ollama::timeLoaded(const std::string& model)
{
    std::vector<Measurement> runs;
    for (int run = 0; run <= m_plan.runs; ++run) {
        auto timed = generate(model, run == 0 ? fewestTokens : m_plan.tokens);
        if (!timed)
            return timed;
        if (run > 0)
            runs.push_back(*timed);
    }
    std::ranges::sort(runs, {}, &Measurement::tpotMs);
    auto point = runs[runs.size() / 2];
    return request(u"/api/ps"_s).and_then([&](const std::string& reply) {
        return readJson(reply, [&](const Json& running) {
            const double share = gpuShare(running, model);
            point.included = share == 0 || share > 0.999;
            point.setup = share == 0       ? "Ollama, CPU"
                          : point.included ? "Ollama, GPU"
                                           : "Ollama, " + plainNumber(std::floor(share * 100)) + "% GPU";
            return point;
        });
    });
}

Result<Measurement> Ollama::time(const QString& model)
{
    const auto name = utf8(model);
    const auto opened = request(u"/api/show"_s, Json{{"model", name}}.dump()).and_then(modelFromOllamaShow);
    if (!opened)
        return fail(opened.error());
    auto point = timeLoaded(name);
    // Even after a cancel, so that the next model, or the user, finds the memory free.
    request(u"/api/generate"_s, Json{{"model", name}, {"keep_alive", 0}}.dump(), false);
    if (point) {
        const auto profile = profileOf(opened->model, {.name = opened->model.fileQuant});
        point->weightsBytes = profile.storedBytes().value;
        point->readBytes = readBytesOf(*point, profile, CacheType::F16);
    }
    return point;
}

QStringList Ollama::timeAll(const QStringList& models, const std::function<void(const Measurement&)>& onPoint)
{
    QStringList problems;
    const auto count = static_cast<double>(models.size());
    m_step = 1 / count / (m_plan.runs + 1);
    for (qsizetype i = 0; i < models.size(); ++i) {
        m_done = static_cast<double>(i) / count;
        const auto point = m_progress(m_done) ? time(models[i]) : fail({Fault::Cancelled});
        if (point)
            onPoint(*point);
        if (point && !point->included)
            problems << models[i] + u": "_s + Tr::tr("It ran partly on the CPU, so its point is left out of the line.");
        if (!point)
            problems << models[i] + u": "_s + describe(point.error());
        if (!point && (point.error().fault == Fault::Cancelled || point.error().fault == Fault::NoServer))
            break;
    }
    return problems;
}

} // namespace tokenline
