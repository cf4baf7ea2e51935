#pragma once

#include "core/import/replies.h"
#include "core/import/scan.h"

namespace tokenline {

/// The lines that Ollama, llama-cli, mlx-lm, LM Studio and `vllm bench serve` print. Timings come in blocks, so what
/// earlier lines said is kept until the block ends.
class TimingLines {
public:
    explicit TimingLines(Scan& scan) : m_scan(scan) {}

    /// False for a line that is none of these.
    bool read(std::string_view text, std::size_t line);
    void finish();

private:
    struct Prompt {
        double tokens = 0;
        double tps = 0;
    };

    bool readOllama(std::string_view original);
    bool readSummary(std::string_view text);
    bool readMlxBenchmark(std::string_view text);
    bool readLmStudio(std::string_view text);
    bool readServing(std::string_view text);
    ImportedRun replyAt(std::optional<double> tps, std::string_view runtime);
    void finishLmStudio();
    void finishServing();

    Scan& m_scan;
    std::size_t m_line = 0;
    Prompt m_prompt;
    double m_generated = 0;
    double m_batch = 1;

    std::optional<ImportedRun> m_lmStudio;
    std::size_t m_lmStudioLine = 0;
    bool m_isSurelyLmStudio = false;

    std::optional<ServingResult> m_serving;
    std::size_t m_servingLine = 0;
    bool m_isSglang = false;
};

} // namespace tokenline
