#pragma once

#include "app/common/text.h"
#include "core/catalogue/catalogue.h"
#include "core/import/import.h"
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
    Catalogue catalogue;     ///< To name the models by, and to size those that are not GGUF files.
};

/// The one of `stored` that a typed name means, as Ollama reads names; empty if none.
QString storedName(const QString& typed, const QStringList& stored);

/// Talks to a running Ollama, and to nothing else. Its calls block, so the window makes them on another thread.
class Ollama {
public:
    Ollama(OllamaPlan plan, Progress progress);

    /// Those that generate text and are stored on the server's own machine, smallest first.
    Result<QStringList> localModels();

    /// A warm-up, the median of several runs, and then the model is unloaded.
    /// A model that ran partly on the CPU gives a point that is not included.
    Result<Measurement> time(const QString& model);

    /// Times each in turn, going on after one that fails unless the server is gone. Returns what went wrong.
    QStringList timeAll(const QStringList& models, const std::function<void(const Measurement&)>& onPoint);

private:
    Result<std::string> request(const QString& route, const std::string& body = {}, bool mayCancel = true);
    Result<ImportedRun> generate(const std::string& model, int tokens);
    Result<ImportedRun> timeLoaded(const std::string& model);
    Result<Measurement> pointOf(ImportedRun run, const std::string& shown) const;

    OllamaPlan m_plan;
    Progress m_progress;
    std::map<std::string, double> m_storedBytes; ///< By name, once the models have been listed.
    double m_done = 0;
    double m_step = 0;
};

} // namespace tokenline
