#pragma once

#include "core/import/scan.h"

namespace tokenline {

/// The "eval time" lines of llama.cpp's programs. A server's other lines tell how deep each turn was, and which turns
/// ran side by side, so a turn is only added once the server is idle again.
class LlamaTimings {
public:
    explicit LlamaTimings(Scan& scan) : m_scan(scan) {}

    /// False for a line that is none of these.
    bool read(std::string_view text, std::size_t line);
    void finish();

private:
    struct Turn {
        ImportedRun run;
        std::size_t line = 0;
        double promptTokens = 0;
        double promptTps = 0;
        double milliseconds = 0;
        std::optional<double> wholePrompt; ///< With what was cached.
        bool isFinished = false;
    };

    /// Adds the turns so far, unless others are still running beside them.
    void flush();
    void launch();
    Turn& openTurn();
    Turn* latestTurn();
    bool readTiming(std::string_view text, std::size_t line);
    void readRelease(std::string_view text);
    bool readSpeculation(std::string_view text, std::size_t line);
    bool ranTogether() const;

    Scan& m_scan;
    double m_slot = 0; ///< The one named last.
    std::vector<Turn> m_turns;
    std::map<double, std::size_t> m_turnInSlot;
    std::size_t m_running = 0;
    bool m_isStaggered = false; ///< One began after another had ended.
    std::string m_drafter;
    ImportedRun m_decoded; ///< llama-speculative's result, which its counts follow.
    double m_drafted = 0;
};

} // namespace tokenline
