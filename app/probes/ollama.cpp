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
constexpr int contextTokens = 1024;
constexpr double wholeShare = 0.999;
constexpr auto embedding = "embedding";
constexpr auto mlxEngine = "MLX engine";
constexpr auto endlessPrompt =
    "Here are the numbers from one to a thousand in words: one, two, three, four, five, six,";

std::string errorIn(const std::string& reply)
{
    return readJson(reply, [](const Json& json) { return json.at("error").get<std::string>(); })
        .value_or(std::string(trimmed(reply).substr(0, 200)));
}

/// The share of the loaded model that is in GPU memory; absent if it is not listed.
std::optional<double> gpuShare(const Json& running, const std::string& model)
{
    for (const auto& loaded : running.at("models"))
        if (!storedName(qs(model), {qs(loaded.at("name").get<std::string>())}).isEmpty())
            return loaded.value("size_vram", 0.0) / std::max(1.0, loaded.value("size", 1.0));
    return std::nullopt;
}

/// Older servers list no capabilities until a model is shown.
bool mayGenerate(const Json& model)
{
    return !model.contains("capabilities") || contains(model["capabilities"], "completion");
}

/// What a model's details say of it, for the runs that will be timed.
Result<StatedSetup> statedBy(const std::string& shown)
{
    return readJson(shown, [](const Json& model) {
        if (!mayGenerate(model))
            throw BadContent({Fault::Unsupported, {}, embedding});
        const auto details = model.value("details", Json::object());
        StatedSetup stated{.modelType = details.value("family", "")};
        stated.append(Meaning::Quant, details.value("quantization_level", ""));
        stated.append(Meaning::Runtime, "Ollama");
        if (details.value("format", "gguf") != "gguf")
            stated.append(Meaning::Setup, mlxEngine);
        const auto info = model.value("model_info", Json::object());
        for (const auto& fact : info.items())
            if (fact.key().ends_with(".expert_count") && fact.value() > 1)
                stated.modelType += " moe";
        return stated;
    });
}

} // namespace

QString storedName(const QString& typed, const QStringList& stored)
{
    // The colon of a host's port is not that of a tag.
    const auto withTag = [](const QString& name) {
        return name.section(u'/', -1).contains(u':') ? name : name + u":latest"_s;
    };
    for (const auto& name : stored)
        if (withTag(name).compare(withTag(typed), Qt::CaseInsensitive) == 0)
            return name;
    return {};
}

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
    return request(u"/api/tags"_s).and_then([this](const std::string& reply) {
        return readJson(reply, [this](const Json& tags) {
            std::multimap<double, QString> bySize;
            for (const auto& model : tags.at("models"))
                if (!model.contains("remote_host") && mayGenerate(model))
                    m_storedBytes[model.at("name")] = model.at("size");
            for (const auto& [name, bytes] : m_storedBytes)
                bySize.emplace(bytes, qs(name));
            QStringList names;
            for (const auto& entry : bySize)
                names << entry.second;
            return names;
        });
    });
}

Result<ImportedRun> Ollama::generate(const std::string& model, int tokens)
{
    // Sampled, as greedy decoding can loop on one token, and Ollama then gives up without timings. A model that ships a
    // drafter speculates unless it is told not to.
    const Json options{{"num_predict", tokens},
                       {"num_ctx", contextTokens},
                       {"temperature", 0.8},
                       {"seed", 1},
                       {"draft_num_predict", 0}};
    // A server that keeps nothing loaded would load the model for every run, and then not say where it ran.
    const Json body{{"model", model},  {"prompt", endlessPrompt}, {"raw", true},
                    {"stream", false}, {"keep_alive", "5m"},      {"options", options}};
    const auto import = request(u"/api/generate"_s, body.dump()).and_then([](const std::string& reply) {
        return importMeasurements(reply);
    });
    m_done += m_step;
    if (!import)
        return fail(import.error());
    if (import->runs.size() != 1 || import->runs[0].generated < std::min(tokens, fewestTokens))
        return fail({Fault::TooFewTokens});
    return import->runs[0];
}

Result<ImportedRun> Ollama::timeLoaded(const std::string& model)
{
    std::vector<ImportedRun> runs;
    for (int run = 0; run <= m_plan.runs; ++run) {
        auto timed = generate(model, run == 0 ? fewestTokens : m_plan.tokens);
        if (!timed)
            return timed;
        if (run > 0)
            runs.push_back(*timed);
    }
    std::ranges::sort(runs, std::greater(), &ImportedRun::tps);
    return runs[runs.size() / 2];
}

/// A GGUF file is sized from its own tensors. Any other is sized as an imported run is.
Result<Measurement> Ollama::pointOf(ImportedRun run, const std::string& shown) const
{
    std::optional<ModelProfile> profile;
    if (!containsText((*run.stated)[Meaning::Setup], mlxEngine)) {
        const auto opened = modelFromOllamaShow(shown);
        if (!opened)
            return fail(opened.error());
        profile = profileOf(opened->model, {.name = opened->model.fileQuant});
        run.weightsBytes = profile->storedBytes().value;
    } else if (const auto stored = m_storedBytes.find(run.label); stored != m_storedBytes.end()) {
        run.weightsBytes = stored->second;
    }
    auto point = sized({.runs = {run}}, m_plan.catalogue).runs[0].measurement;
    if (profile)
        point.readBytes = readBytesOf(point, *profile, CacheType::F16);
    return point;
}

Result<Measurement> Ollama::time(const QString& model)
{
    const auto name = utf8(model);
    // Without `verbose`, a value that differs from layer to layer is left out.
    const auto shown = request(u"/api/show"_s, Json{{"model", name}, {"verbose", true}}.dump());
    auto stated = shown.and_then(statedBy);
    if (!stated)
        return fail(stated.error());
    auto run = timeLoaded(name);
    const auto share =
        run.and_then([&](const ImportedRun&) { return request(u"/api/ps"_s); }).and_then([&](const std::string& reply) {
            return readJson(reply, [&](const Json& running) { return gpuShare(running, name); });
        });
    // Even after a cancel, so that the next model, or the user, finds the memory free.
    request(u"/api/generate"_s, Json{{"model", name}, {"keep_alive", 0}}.dump(), false);
    if (!share)
        return fail(share.error());

    const bool isSplit = *share > 0 && *share < wholeShare;
    stated->append(Meaning::Allocated, std::to_string(contextTokens));
    if (*share == 0) {
        stated->append(Meaning::Backend, "cpu");
    } else if (isSplit) {
        stated->append(Meaning::Setup, plainNumber(std::floor(**share * 100)) + "% GPU");
    } else if (*share) {
        stated->append(Meaning::GpuLayers, "all");
        stated->append(Meaning::Setup, "GPU");
    }
    run->label = name;
    run->stated = std::make_shared<const StatedSetup>(*stated);
    return pointOf(*run, *shown).map([&](Measurement point) {
        point.included = !isSplit;
        return point;
    });
}

QStringList Ollama::timeAll(const QStringList& models, const std::function<void(const Measurement&)>& onPoint)
{
    QStringList problems;
    const auto count = static_cast<double>(models.size());
    if (m_storedBytes.empty())
        localModels();
    m_step = 1 / count / (m_plan.runs + 1);
    for (qsizetype i = 0; i < models.size(); ++i) {
        m_done = static_cast<double>(i) / count;
        const auto point = m_progress(m_done) ? time(models[i]) : fail({Fault::Cancelled});
        if (point)
            onPoint(*point);
        if (point && !point->included)
            problems << models[i] + u": "_s + Tr::tr("It ran partly on the CPU, so its point is left out of the line.");
        if (!point && point.error().fault == Fault::Unsupported && point.error().text == embedding)
            problems << models[i] + u": "_s + Tr::tr("It does not generate text, so there is nothing to time.");
        else if (!point)
            problems << models[i] + u": "_s + describe(point.error());
        if (!point && (point.error().fault == Fault::Cancelled || point.error().fault == Fault::NoServer))
            break;
    }
    return problems;
}

} // namespace tokenline
