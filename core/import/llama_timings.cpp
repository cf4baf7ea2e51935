#include "core/import/llama_timings.h"

#include "core/base/text.h"
#include "core/base/units.h"
#include "core/import/replies.h"

namespace tokenline {
namespace {

// Turns whose times differ by less than this ran side by side from start to end.
constexpr double alikeTimes = 1.25;

std::optional<double> firstNumberAfter(std::string_view text, std::initializer_list<std::string_view> markers)
{
    for (const auto marker : markers)
        if (const auto number = numberAfter(text, marker))
            return number;
    return std::nullopt;
}

} // namespace

bool LlamaTimings::read(std::string_view text, std::size_t line)
{
    const auto slot =
        containsText(text, "slot") ? firstNumberAfter(text, {": id ", "id_slot=", "slot_id="}) : std::nullopt;
    m_slot = slot.value_or(m_slot);
    if (containsText(text, "eval time"))
        return readTiming(text, line);
    if (readSpeculation(text, line))
        return true;
    if (!slot) {
        if (containsText(text, "all slots are idle") || containsText(text, "loading model"))
            finish();
        return false;
    }
    if (containsText(text, "processing task"))
        launch();
    else if (containsText(text, "stop processing") || containsText(text, "slot released"))
        readRelease(text);
    else if (containsText(text, "new prompt"))
        openTurn().wholePrompt = firstNumberAfter(text, {"task.n_tokens = ", "n_prompt_tokens = "});
    return true;
}

LlamaTimings::Turn* LlamaTimings::latestTurn()
{
    const auto found = m_turnInSlot.find(m_slot);
    return found == m_turnInSlot.end() ? nullptr : &m_turns[found->second];
}

void LlamaTimings::launch()
{
    if (auto* cancelled = latestTurn(); cancelled && !std::exchange(cancelled->isFinished, true))
        --m_running;
    flush();
    m_isStaggered = m_isStaggered || m_running < m_turns.size();
    m_turnInSlot[m_slot] = m_turns.size();
    m_turns.emplace_back();
    ++m_running;
}

LlamaTimings::Turn& LlamaTimings::openTurn()
{
    if (const auto* turn = latestTurn(); !turn || turn->isFinished)
        launch();
    return *latestTurn();
}

bool LlamaTimings::readTiming(std::string_view text, std::size_t line)
{
    const auto timing = after(text, "eval time");
    const auto milliseconds = numberAfter(timing, "=");
    const auto tokens = numberAfter(timing, "ms /");
    if (!milliseconds || !tokens)
        return false;
    const bool isPrompt = containsText(text, "prompt eval time");
    if (m_scan.context.isPastResults && (containsText(text, "llama_") || containsText(text, "common_perf"))) {
        m_scan.import.skip(SkipReason::SummaryRow, line);
        return true;
    }
    const double tps = *tokens / (*milliseconds * millisecond.value);
    if (isPrompt && latestTurn() && latestTurn()->promptTokens > 0)
        launch();
    auto& turn = openTurn();
    turn.line = line;
    turn.run = m_scan.context.newRun("llama.cpp");
    if (isPrompt) {
        turn.promptTokens = *tokens;
        turn.promptTps = tps;
        return true;
    }
    // The server counts tokens; the other programs count runs of the model, which leave out the first.
    turn.run.countsFirstToken = !containsText(timing, " runs");
    if (!turn.run.countsFirstToken && !m_scan.context.isInCodeBlock())
        m_scan.lastReplyEnd = line;
    turn.run.tps = tps;
    turn.run.generated = *tokens;
    turn.milliseconds = *milliseconds;
    turn.isFinished = true;
    --m_running;
    if (*milliseconds == 0 || *tokens == 0)
        m_scan.import.skip(SkipReason::NoTiming, line);
    return true;
}

void LlamaTimings::readRelease(std::string_view text)
{
    auto* turn = latestTurn();
    if (!turn)
        return;
    // The last token is never put in the cache, and a shifted context has lost some.
    const auto cached = firstNumberAfter(text, {"n_tokens = ", "n_past = "});
    if (cached && turn->isFinished && !turn->wholePrompt && !containsText(text, "truncated = 1"))
        turn->wholePrompt = std::max(turn->promptTokens, *cached + 1 - turn->run.generated);
    if (!std::exchange(turn->isFinished, true))
        --m_running;
    flush();
}

bool LlamaTimings::readSpeculation(std::string_view text, std::size_t line)
{
    if (containsText(text, "adding speculative implementation '")) {
        m_drafter = split(after(text, "implementation '"), '\'')[0];
    } else if (containsText(text, "draft acceptance")) {
        if (auto* turn = latestTurn(); turn && turn->milliseconds > 0) {
            auto stated = *turn->run.stated;
            stated.append(Meaning::Drafter, m_drafter);
            turn->run.stated = std::make_shared<const StatedSetup>(std::move(stated));
            turn->run.kind = RunKind::Speculative;
            turn->run.acceptance = numberAfter(after(text, "draft acceptance"), "=");
        }
    } else if (containsText(text, "decoded ") && containsText(text, " seconds, speed:")) {
        m_decoded = m_scan.context.newRun("llama.cpp");
        m_decoded.generated = numberAfter(text, "decoded ").value_or(0);
        m_decoded.tps = numberAfter(text, "speed:").value_or(0);
    } else if (containsText(text, "n_drafted ")) {
        // The timing lines that follow are of the drafter and of the checks, each on its own.
        m_drafted = numberAfter(after(text, "n_drafted"), "=").value_or(0);
        m_scan.context.isPastResults = true;
    } else if (containsText(text, "n_accept ") && m_drafted > 0 && m_decoded.stated) {
        m_decoded.acceptance = numberAfter(after(text, "n_accept"), "=").value_or(0) / m_drafted;
        m_scan.import.add(std::exchange(m_decoded, {}), line);
    } else {
        return false;
    }
    return true;
}

bool LlamaTimings::ranTogether() const
{
    const auto [shortest, longest] = std::ranges::minmax_element(m_turns, {}, &Turn::milliseconds);
    return !m_isStaggered && longest->milliseconds <= shortest->milliseconds * alikeTimes;
}

void LlamaTimings::flush()
{
    if (m_running == 0)
        finish();
}

void LlamaTimings::finish()
{
    if (m_turns.empty())
        return;
    const auto users = static_cast<double>(m_turns.size());
    const bool isBatch = ranTogether();
    for (auto& turn : m_turns) {
        auto& run = turn.run;
        if (turn.wholePrompt || turn.promptTokens > 0)
            run.context = turn.wholePrompt.value_or(turn.promptTokens);
        if (users == 1 && turn.promptTokens > 0)
            addPrompt(m_scan.import, run, turn.promptTokens, turn.promptTps, turn.line);
        if (turn.milliseconds == 0 || run.generated == 0)
            continue;
        run.sequences = users;
        run.tps *= users;
        if (isBatch)
            m_scan.import.add(std::move(run), turn.line);
        else
            m_scan.import.skip(SkipReason::PartlyShared, turn.line);
    }
    m_turns.clear();
    m_turnInSlot.clear();
    m_running = 0;
    m_isStaggered = false;
}

} // namespace tokenline
