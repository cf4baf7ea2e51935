#pragma once

#include "app/common/text.h"
#include "core/fit/measurement.h"
#include "core/probes/bandwidth_probe.h"

#include <QUrl>

namespace tokenline {

/// From a value of OLLAMA_HOST, by Ollama's own rules; empty gives its usual local address.
QUrl ollamaAddress(QString host = qEnvironmentVariable("OLLAMA_HOST"));

struct OllamaPlan {
    QUrl address = ollamaAddress();
    int runs = 3;
    int tokens = 128;
    int timeoutMs = 600'000; ///< For one request, which may have to load the model.
};

/// Talks to a running Ollama, and to nothing else. Its calls block, so the window makes them on another thread.
class Ollama {
public:
    Ollama(OllamaPlan plan, Progress progress);

    /// Those that are stored on the server's own machine, smallest first.
    Result<QStringList> localModels();

    /// A warm-up, the median of several runs, and then the model is unloaded.
    /// A model that ran partly on the CPU gives a point that is not included.
    Result<Measurement> time(const QString& model);

    /// Times each in turn, going on after one that fails unless the server is gone. Returns what went wrong.
    QStringList timeAll(const QStringList& models, const std::function<void(const Measurement&)>& onPoint);

private:
    Result<std::string> request(const QString& route, const std::string& body = {}, bool mayCancel = true);
    Result<Measurement> generate(const std::string& model, int tokens);
    Result<Measurement> timeLoaded(const std::string& model);

    OllamaPlan m_plan;
    Progress m_progress;
    double m_done = 0;
    double m_step = 0;
};

} // namespace tokenline
