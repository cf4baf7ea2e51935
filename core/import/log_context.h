#pragma once

#include "core/import/import.h"

namespace tokenline {

/// What the text has said so far about the runs that follow: in a command, a program's start-up lines, or a heading.
class LogContext {
public:
    /// False for a line that says nothing of the kind.
    bool read(std::string_view line);

    /// The same pointer for as long as nothing changes.
    const StatedPtr& stated() const { return m_stated; }
    /// A run of the current model, with all that is known of it.
    ImportedRun newRun(std::string_view runtime);
    /// A run has been timed, so what is said next may be of another machine.
    void markUsed() { m_isUsed = true; }

    /// A benchmark has printed its own results, so the timing lines after them add up all its tests.
    bool isPastResults = false;
    /// Between Markdown's "```" lines, which shows that someone wrote the text around the output.
    bool isInCodeBlock() const { return m_isInCodeBlock; }

private:
    bool readCommand(std::string_view line);
    bool readDevice(std::string_view line);
    bool readLoading(std::string_view line);
    void readOptions(std::string_view line);
    void startModel(std::string_view path);
    void change(const std::function<void(StatedSetup&)>& edit);

    StatedPtr m_stated = std::make_shared<const StatedSetup>();
    std::string m_label;
    double m_weightsBytes = 0;
    double m_params = 0;
    std::vector<std::string> m_cards;
    bool m_isUsed = false;
    bool m_isInCodeBlock = false;
    bool m_continuesCommand = false;
    bool m_isLoadingDrafter = false;
};

/// What follows the first `marker`; empty if there is none.
std::string_view after(std::string_view line, std::string_view marker);

/// The number that follows `marker`, with either decimal mark, as programs print it: never grouped.
std::optional<double> numberAfter(std::string_view line, std::string_view marker);

} // namespace tokenline
