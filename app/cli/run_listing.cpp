#include "app/cli/run_listing.h"

#include "app/cli/commands.h"
#include "app/common/fit_words.h"
#include "core/inputs/inputs_json.h"

namespace tokenline::cli {
namespace {

constexpr std::size_t otherRunsShown = 200;

std::string compact(const Json& json)
{
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

/// Writes a run to a line. A tree of 200,000 runs would take longer to build than they take to read.
class RunWriter {
public:
    explicit RunWriter(std::string& text) : m_text(text) {}

    void write(std::string_view name, const std::vector<ImportedRun>& runs, const std::vector<SizedImport::Run>& sized)
    {
        m_text.append("  \"").append(name).append("\": [");
        for (std::size_t i = 0; i < runs.size(); ++i) {
            m_text += i == 0 ? "\n    " : ",\n    ";
            write(runs[i], sized[i]);
        }
        m_text += runs.empty() ? "],\n" : "\n  ],\n";
    }

private:
    void member(std::string_view name, std::string_view json)
    {
        m_text.append(",\"").append(name).append("\":").append(json);
    }
    void number(std::string_view name, std::optional<double> value)
    {
        member(name, value ? plainNumber(*value) : "null");
    }
    void known(std::string_view name, double value) { number(name, value > 0 ? std::optional(value) : std::nullopt); }

    void write(const ImportedRun& run, const SizedImport::Run& sized)
    {
        const auto& point = sized.measurement;
        m_text.append("{\"label\":").append(compact(run.label));
        number("tps", run.tps);
        known("weights_bytes", run.weightsBytes);
        known("read_bytes", point.readBytes);
        number("context", run.context);
        known("generated", run.generated);
        if (run.kind != RunKind::Generation) {
            member("kind", '"' + std::string(nameOf(run.kind)) + '"');
            known("prompt_tokens", run.promptTokens);
            number("sequences", run.sequences);
        }
        if (run.kind == RunKind::Speculative) {
            member("drafter", point.drafter.empty() ? "null" : compact(point.drafter));
            known("draft_tokens", point.draftTokens);
            number("acceptance", run.acceptance);
        }
        member("setup", compact(point.setup));
        member("set", std::to_string(sized.set));
        auto& inputs = m_inputs[&point.inputs.values()];
        if (inputs.empty())
            inputs = compact(point.inputs.expanded());
        member("inputs", inputs);
        m_text += '}';
    }

    std::string& m_text;
    std::map<const RunInputs::Values*, std::string> m_inputs;
};

Cell knownCell(double value, int digits)
{
    return value > 0 ? numberCell(value, digits) : Cell();
}

} // namespace

std::string runsJson(const Import& import, const SizedImport& sized, Json rest)
{
    rest["sets"] = Json::array();
    for (const auto& set : sized.sets)
        rest["sets"].push_back({{"name", set.machine},
                                {"device", set.device.empty() ? Json() : Json(set.device)},
                                {"bandwidth_gbps", orNull(set.peakGbps)}});
    std::string text = "{\n";
    RunWriter writer(text);
    writer.write("rows", import.runs, sized.runs);
    writer.write("other_runs", import.otherRuns, sized.otherRuns);
    return std::move(text.append(jsonText(rest), std::string_view("{\n").size()));
}

QString runsText(const Import& import, const SizedImport& sized)
{
    Table table{{Tr::tr("Run"), Tr::tr("tokens/s"), Tr::tr("File (GB)"), Tr::tr("Context"), Tr::tr("Set-up")}};
    for (std::size_t i = 0; const auto& run : import.runs)
        table.rows.append({qs(run.label), numberCell(run.tps, 4), knownCell(run.weightsBytes / gigabyte.value, 3),
                           run.context ? numberCell(*run.context, 1) : Cell(), qs(sized.runs[i++].measurement.setup)});
    QStringList parts;
    if (sized.sets.size() == 1 && !sized.sets[0].machine.empty())
        parts << Tr::tr("Measured on %1.").arg(qs(sized.sets[0].machine).simplified()) + u'\n';
    if (!table.rows.isEmpty())
        parts << toPlainText(table);

    Table others{otherRunHeadings()};
    for (std::size_t i = 0; i < std::min(sized.otherRuns.size(), otherRunsShown); ++i)
        others.rows.append(otherRunRow(sized.otherRuns[i].measurement));
    if (!others.rows.isEmpty())
        parts << toPlainText(others);
    if (sized.otherRuns.size() > otherRunsShown)
        parts << Tr::tr("Not shown: %1. --json lists them all.").arg(sized.otherRuns.size() - otherRunsShown) + u'\n';
    return parts.join(u'\n');
}

} // namespace tokenline::cli
