#include "core/import/columns.h"
#include "core/import/formats.h"

#include "core/base/numbers.h"
#include "core/base/text.h"

#include <map>

namespace tokenline {
namespace {

constexpr int benchScore = 100;

struct Header {
    Row cells;
    std::map<std::string, std::size_t, std::less<>> places; ///< By `looseKey`.
    std::vector<Column> columns;
    EnumArray<Meaning, std::vector<std::size_t>> byMeaning;

    explicit Header(Row headings) : cells(std::move(headings))
    {
        for (std::size_t i = 0; i < cells.size(); ++i) {
            places.try_emplace(looseKey(cells[i]), i);
            const auto& column = columns.emplace_back(columnFor(cells[i]));
            auto& alike = byMeaning[column.meaning];
            if (!alike.empty() && column.isExplicit && !columns[alike[0]].isExplicit)
                alike.clear();
            if (alike.empty() || column.isExplicit == columns[alike[0]].isExplicit)
                alike.push_back(i);
        }
    }

    bool has(Meaning meaning) const { return !byMeaning[meaning].empty(); }
    bool isBench() const { return places.contains("avgts") || (places.contains("test") && places.contains("ts")); }
    bool isBatchedBench() const { return places.contains("stgts") && places.contains("b"); }
};

bool holdsNumber(const std::string& cell)
{
    const auto text = trimmed(cell);
    return !text.empty() && isDigit(text[0]);
}

/// 0 for a row that is no header; more, the more it names.
int headerScore(const Row& cells)
{
    if (cells.size() < 2 || cells.size() > 500 || std::ranges::count_if(cells, holdsNumber) > 0)
        return 0;
    const Header header(cells);
    if (header.isBench() || header.isBatchedBench())
        return benchScore;
    const bool hasRate = header.has(Meaning::Speed) || header.has(Meaning::Time) || header.has(Meaning::PromptSpeed);
    return hasRate && (header.has(Meaning::Size) || header.has(Meaning::Label))
               ? 1 + static_cast<int>(header.has(Meaning::Size)) + static_cast<int>(header.has(Meaning::Label))
               : 0;
}

class TableReader {
public:
    TableReader(const TableLayout& layout, Import& import) : m_layout(layout), m_import(import) {}

    Result<void> read(Row& cells, std::size_t line)
    {
        m_line = line;
        // Pasted runs may each bring a header of their own.
        if (const int score = headerScore(cells);
            line == m_layout.headerLine || score == benchScore || (score > 0 && line > m_layout.headerLine)) {
            m_header.emplace(cells);
            return {};
        }
        const auto filled =
            std::ranges::count_if(cells, [](const std::string& cell) { return !looseKey(cell).empty(); });
        if (!m_header || filled < 2)
            return {};
        const bool isAligned = cells.size() == m_header->cells.size();
        if (m_header->isBatchedBench()) {
            if (isAligned)
                m_import.skip(SkipReason::BatchTotal, line);
        } else if (m_header->isBench()) {
            // Lines of the log land between the rows.
            if (cells.size() * 2 > m_header->cells.size())
                readBenchRow(cells);
        } else if (const auto read = alignToHeader(cells, m_header->cells).and_then([&] { return readOwnRow(cells); });
                   !read) {
            auto error = read.error();
            error.line = line;
            return fail(error);
        }
        return {};
    }

private:
    void readBenchRow(const Row& cells)
    {
        const auto record = [&](std::initializer_list<std::string_view> keys) {
            for (const auto key : keys)
                if (const auto found = m_header->places.find(key);
                    found != m_header->places.end() && found->second < cells.size())
                    return std::string(trimmed(cells[found->second]));
            return std::string();
        };
        importBenchRecord(record, m_layout.decimalMark, m_line, m_import);
    }

    std::string_view cell(const Row& cells, Meaning meaning) const
    {
        return m_header->has(meaning) ? trimmed(cells[m_header->byMeaning[meaning][0]]) : std::string_view();
    }

    /// 0 for a blank cell and -1 for one that is no number. A cell that could be read two ways is an error.
    Result<double> quantity(const Row& cells, Meaning meaning, Unit unit) const
    {
        auto text = cell(cells, meaning);
        text = trimmed(text.substr(0, std::min(text.find("±"), text.find("+/-"))));
        if (text.empty())
            return 0;
        const auto& places = m_header->byMeaning[meaning];
        const auto& heading = m_header->cells[places[0]];
        if (places.size() > 1)
            return fail({Fault::DuplicateColumn, heading + ", " + m_header->cells[places[1]]});
        const auto suffix = suffixOf(text).empty() ? m_header->columns[places[0]].unit : std::string();
        // Megabytes are written whole, so "4,920 MB" can only be thousands where the comma is not the decimal mark.
        std::string spelled = std::string(text) + ' ' + suffix;
        auto number = parseQuantity(spelled, unit, m_layout.decimalMark);
        if (!number && number.error().fault == Fault::AmbiguousNumber &&
            suffixFactor(suffixOf(spelled), unit).value_or(0) < 2e6 && meaning == Meaning::Size) {
            std::erase(spelled, m_layout.decimalMark == '.' ? ',' : '.');
            number = parseQuantity(spelled, unit, m_layout.decimalMark);
        }
        if (!number && number.error().fault == Fault::AmbiguousNumber)
            return fail({Fault::AmbiguousNumber, heading, std::string(text)});
        const bool hasUnit = !suffixOf(spelled).empty();
        if (number && !hasUnit &&
            (meaning == Meaning::Size ? *number < 1e7
                                      : meaning == Meaning::Time && !containsText(lowerCase(heading), "tpot")))
            return fail({Fault::NoUnit, heading, std::string(text), {meaning == Meaning::Size ? "GB" : "ms"}});
        return number && *number > 0 ? *number : -1;
    }

    Result<void> readOwnRow(const Row& cells)
    {
        const auto& header = *m_header;
        const auto label = header.has(Meaning::Label)                      ? cell(cells, Meaning::Label)
                           : header.columns[0].meaning == Meaning::Unknown ? trimmed(cells[0])
                                                                           : "";
        const auto count = [&](Meaning meaning) {
            return parseQuantity(cell(cells, meaning), Unit::Tokens, m_layout.decimalMark);
        };
        const auto skip = [&](SkipReason reason) {
            m_import.skip(reason, m_line);
            return Result<void>();
        };
        if (contains(nameList("total", "totals", "sum", "average", "avg", "mean", "median", "summe", "mittelwert"),
                     looseKey(label)))
            return skip(SkipReason::SummaryRow);
        if (count(Meaning::Batch).value_or(1) > 1)
            return skip(SkipReason::BatchTotal);
        const bool hasExplicitTime =
            !cell(cells, Meaning::Time).empty() && header.columns[header.byMeaning[Meaning::Time][0]].isExplicit;
        const bool usesTime = hasExplicitTime || cell(cells, Meaning::Speed).empty();
        const auto pace = usesTime ? quantity(cells, Meaning::Time, Unit::Milliseconds)
                                   : quantity(cells, Meaning::Speed, Unit::TokensPerSecond);
        if (pace == 0.0)
            return skip(cell(cells, Meaning::PromptSpeed).empty() ? SkipReason::NoTiming : SkipReason::PromptRate);
        const auto size = quantity(cells, Meaning::Size, Unit::ByteCount);
        if (!size || !pace)
            return fail(size ? pace.error() : size.error());

        ImportedRun run{.label = std::string(label),
                        .tps = usesTime ? 1000 / *pace : *pace,
                        .weightsBytes = *size,
                        .isReadSize =
                            header.has(Meaning::Size) && header.columns[header.byMeaning[Meaning::Size][0]].isExplicit,
                        .setup = std::string(cell(cells, Meaning::Setup))};
        if (const auto context = count(Meaning::Context))
            run.context = *context;
        m_import.add(std::move(run), m_line);
        return {};
    }

    const TableLayout& m_layout;
    Import& m_import;
    std::optional<Header> m_header;
    std::size_t m_line = 0;
};

} // namespace

Result<void> importTables(std::string_view text, bool benchOnly, Import& import)
{
    // A verbose log can put far more before llama-bench's header than any title would.
    const auto benchStart = std::min(text.find("\n| model "), text.find("\nbuild_commit,"));
    const auto preamble = text.substr(0, benchStart == std::string_view::npos ? 0 : benchStart + 1);
    const auto linesBefore = static_cast<std::size_t>(std::ranges::count(preamble, '\n'));
    const bool skipsPreamble = linesBefore > 0 && !text.starts_with("| model ") && !text.starts_with("build_commit,");
    text.remove_prefix(skipsPreamble ? preamble.size() : 0);

    auto layout = findLayout(text, headerScore);
    if (!layout || (benchOnly && headerScore(layout->header) < benchScore))
        return {};
    const std::size_t offset = skipsPreamble ? linesBefore : 0;
    layout->headerLine += offset;
    TableReader table(*layout, import);
    Result<void> rows;
    CsvReader reader(layout->separator, [&](Row& cells, std::size_t line) {
        rows = rows.and_then([&] { return table.read(cells, line + offset); });
    });
    const auto read = reader.feed(text).and_then([&] { return reader.finish(); });
    return rows ? read : rows;
}

} // namespace tokenline
