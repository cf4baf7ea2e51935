#pragma once

#include "core/import/import.h"
#include "core/import/json_record.h"

namespace tokenline {

/// Reads the JSON that runtimes reply with, and that their own benchmarks save.
class ReplyReader {
public:
    explicit ReplyReader(Import& import) : m_import(import) {}

    /// False for an object of no known kind. `start` is what the objects around it say.
    bool read(const JsonRecord& record, const ImportedRun& start, std::size_t line);

    /// Whether one of the known kinds may be somewhere in this text.
    static bool mayBeIn(std::string_view text);

private:
    void readLlamaServer(const JsonRecord& record, const std::string& prefix, ImportedRun run);
    void readOllama(const JsonRecord& record, ImportedRun run);
    void readLmStudio(const JsonRecord& record, ImportedRun run);
    void readBenchy(const JsonRecord& record, ImportedRun run);
    void readServing(const JsonRecord& record, ImportedRun run);
    void state(ImportedRun& run, std::initializer_list<std::pair<Meaning, std::string_view>> settings);

    Import& m_import;
    std::size_t m_line = 0;
    std::map<StatedSetup, StatedPtr> m_setups;
};

// What is the same in a runtime's JSON and in its printed lines.

/// Adds the reading of a prompt, given the run of the reply to it.
void addPrompt(Import& import, ImportedRun reply, double tokens, double tps, std::size_t line);

/// The same for Ollama, which counts the tokens that it took from its cache as though it had read them.
void addOllamaPrompt(Import& import, const ImportedRun& reply, double tokens, double tps, std::size_t line);

/// The summary of `vllm bench serve`, or of SGLang's copy of it. A figure of 0 is not given.
struct ServingResult {
    double requests = 0;
    double mostUsers = 0;
    double inputTokens = 0;
    double outputTokens = 0;
    double outputTps = 0;
    double ttftMs = 0;
    double tpotMs = 0;
    double itlMs = 0;
    double acceptancePercent = 0;
    double acceptanceLength = 0;
};

void addServingResult(Import& import, const ServingResult& result, ImportedRun run, std::size_t line);

} // namespace tokenline
