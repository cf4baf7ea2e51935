#include "core/batch/batch.h"

#include "core/base/text.h"
#include "core/estimate/outputs.h"

namespace tokenline {
namespace {

Row resultHeadings()
{
    Row headings(namesOf<Output>.begin(), namesOf<Output>.end());
    headings.emplace_back("error");
    return headings;
}

Error noHeader()
{
    return {.fault = Fault::NoHeader, .related = {"device", "model", "quant", "bandwidth_gbps", "params_b"}};
}

} // namespace

Batch::Batch(Inputs defaults, Hooks hooks) : m_defaults(std::move(defaults)), m_hooks(std::move(hooks)) {}

Result<void> Batch::start(std::string_view text)
{
    const auto layout = findLayout(text, [](const Row& cells) {
        return static_cast<int>(
            std::ranges::count_if(cells, [](const std::string& cell) { return fieldForColumn(cell).has_value(); }));
    });
    if (!layout)
        return fail(noHeader());
    m_layout = *layout;
    // A batch's own output can be run again: fresh results replace the old ones, which are told by their run of
    // headings.
    const auto results = resultHeadings();
    const auto upToVerdict = std::span(results).first(static_cast<std::size_t>(Output::Fit) + 1);
    const bool isOwnOutput =
        std::ranges::all_of(upToVerdict, [&](const auto& name) { return contains(m_layout.header, name); });
    for (const auto& heading : m_layout.header) {
        const auto field = fieldForColumn(heading);
        if (field && contains(m_fields, field))
            return fail(errorIn(*field, Fault::DuplicateColumn));
        m_fields.push_back(field);
        m_isOldResult.push_back(isOwnOutput && contains(results, heading));
    }
    auto header = m_layout.header;
    for (std::size_t i = 0; i < header.size(); ++i)
        if (!m_isOldResult[i] && contains(results, header[i]))
            header[i] = "input_" + header[i];
    write(header, results);
    m_reader =
        std::make_unique<CsvReader>(m_layout.separator, [this](Row& cells, std::size_t line) { answer(cells, line); });
    return {};
}

Result<void> Batch::feed(std::string_view text)
{
    return (m_reader ? Result<void>() : start(text)).and_then([&] { return m_reader->feed(text); });
}

Result<void> Batch::finish()
{
    return m_reader ? m_reader->finish() : fail(noHeader());
}

Result<Scenario> Batch::scenarioOf(Row& cells) const
{
    if (const auto aligned = alignToHeader(cells, m_layout.header); !aligned)
        return fail(aligned.error());
    auto inputs = m_defaults;
    for (std::size_t i = 0; i < m_fields.size(); ++i) {
        if (!m_fields[i] || trimmed(cells[i]).empty())
            continue;
        if (const auto parsed = inputs.parse(*m_fields[i], cells[i], m_layout.decimalMark); !parsed)
            return fail(parsed.error());
    }
    return m_hooks.resolve(inputs);
}

void Batch::answer(Row& cells, std::size_t line)
{
    if (line <= m_layout.headerLine || cells == m_layout.header)
        return;
    Row results(namesOf<Output>.size() + 1);
    if (const auto scenario = scenarioOf(cells)) {
        std::ranges::transform(outputsOf(*scenario), results.begin(),
                               [](const Inputs::Value& value) { return spelled(value); });
    } else {
        results.back() = m_hooks.describe(scenario.error());
        ++m_failedRows;
    }
    write(cells, std::move(results));
}

void Batch::write(Row& cells, Row results)
{
    Row row;
    row.reserve(cells.size() + results.size());
    for (std::size_t i = 0; i < m_fields.size(); ++i)
        if (!m_isOldResult[i])
            row.push_back(std::move(cells[i]));
    std::ranges::move(results, std::back_inserter(row));
    // The surplus of a row that is too long goes after its error, so that nothing is lost.
    std::move(cells.begin() + static_cast<std::ptrdiff_t>(m_fields.size()), cells.end(), std::back_inserter(row));
    m_hooks.write(csvLine(row));
}

} // namespace tokenline
