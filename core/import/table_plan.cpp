#include "core/import/table_plan.h"

#include "core/base/text.h"
#include "core/import/cells.h"
#include "core/import/test_names.h"

#include <cmath>
#include <set>

namespace tokenline {
namespace {

using enum Meaning;
using Cells = std::vector<std::string_view>;

// A size without a unit can only be bytes from here up.
constexpr double fewestPlainBytes = 1e7;
// A bare time this long is that of a reply, not of a token.
constexpr double longestTokenMs = 1000;
// llama.cpp's own batch size, which is in tokens, starts about here.
constexpr double leastTokenBatch = 64;
// Nobody allocates less, or other than a multiple of one of these.
constexpr double leastAllocation = 2048;
constexpr std::array allocationSteps{256.0, 1000.0};
// "4090" names a card; "2" counts them, or numbers one.
constexpr double leastCardNumber = 300;

class Planner {
public:
    Planner(const Row& headings, const std::vector<Row>& rows) : m_headings(headings), m_rows(rows) {}

    TablePlan plan(char separator, const std::vector<std::optional<Column>>& answers)
    {
        for (std::size_t i = 0; i < m_headings.size(); ++i)
            m_plan.columns.push_back(i < answers.size() && answers[i] ? *answers[i] : byHeadingAndCells(i));
        findDecimalMark(separator);
        findStudentNames();
        for (const Meaning meaning : allOf<Meaning>())
            if (meaning != Ignored && meaning != Setup)
                keepFirmest(meaning);
        for (std::size_t i = 0; i < m_headings.size(); ++i)
            if (m_plan.columns[i].certainty == Certainty::Guessed)
                settleGuess(i);
        findLabel();
        for (const auto test : m_plan.placesOf(Test))
            m_plan.mixesTests = std::ranges::any_of(
                cellsOf(test), [](std::string_view cell) { return testInCell(cell).phase == Phase::Prompt; });
        m_plan.doubt = findDoubt();
        return m_plan;
    }

private:
    /// Those that are filled.
    Cells cellsOf(std::size_t column) const
    {
        Cells cells;
        for (const auto& row : m_rows)
            if (column < row.size() && row.size() <= m_headings.size() && !holdsNoWords(row[column]))
                cells.emplace_back(row[column]);
        return cells;
    }

    std::vector<double> numbersOf(std::size_t column, Unit unit) const
    {
        std::vector<double> numbers;
        for (const auto cell : cellsOf(column))
            if (const auto number = parseQuantity(figureIn(cell), unit, m_plan.decimalMark))
                numbers.push_back(*number);
        return numbers;
    }

    Column byHeadingAndCells(std::size_t place) const
    {
        const auto& heading = m_headings[place];
        const auto cells = cellsOf(place);
        auto column = columnFor(heading);
        const auto figure = std::ranges::find_if(cells, isFigure);
        if (figure == cells.end())
            return forWords(column, heading, cells);

        const std::string unit(suffixOf(figureIn(*figure)));
        const auto isIn = [&](Unit kind) { return unit.size() > 1 && suffixFactor(unit, kind); };
        const bool isMeasure = isIn(Unit::Milliseconds) || isIn(Unit::ByteCount);
        const bool isOpen = column.meaning == Ignored || column.certainty == Certainty::Guessed;
        if (isSpeedUnit(unit) || (isMeasure && isOpen && !heading.empty()))
            return columnFor(heading + ' ' + unit);
        const auto isNoName = [](std::string_view cell) {
            return parseQuantity(cell, Unit::Percent).value_or(leastCardNumber) < leastCardNumber;
        };
        return column.meaning == Device && (isMeasure || std::ranges::all_of(cells, isNoName)) ? Column() : column;
    }

    static Column forWords(const Column& column, std::string_view heading, const Cells& cells)
    {
        const auto tests = std::ranges::count_if(
            cells, [](std::string_view cell) { return testInCell(cell).phase != Phase::Unstated; });
        const bool isCalledTest =
            TextWords(heading).has({"test", "phase", "stage", "metric", "benchmark", "kind", "type", "mode"});
        const bool isFree = column.meaning == Ignored || column.meaning == Setup;
        if (isFree && tests > 0 && (isCalledTest || tests * 2 > std::ssize(cells)))
            return {Test};
        const auto isProcessor = [](std::string_view cell) {
            return TextWords(cell).is({"cpu", "gpu", "npu", "igpu", "cpu gpu", "cpu per gpu", "cuda", "mps", "metal",
                                       "vulkan", "rocm", "yes", "no", "true", "false", "auto"});
        };
        if (column.meaning == Device && !cells.empty() && std::ranges::all_of(cells, isProcessor))
            return {Setup};
        const bool wantsFigures = isPace(column.meaning) || (column.meaning >= Depth && column.meaning <= Users);
        const bool holdsNumerals = std::ranges::any_of(cells, [](std::string_view cell) { return isDigit(cell[0]); });
        return wantsFigures && !cells.empty() && !holdsNumerals ? Column() : column;
    }

    void findDecimalMark(char separator)
    {
        DecimalMarkTally tally;
        for (std::size_t i = 0; i < m_headings.size(); ++i)
            if (const auto meaning = m_plan.columns[i].meaning;
                isPace(meaning) || meaning == Size || meaning == ReadSize) {
                const auto cells = cellsOf(i);
                tally.add({cells.begin(), cells.end()});
            }
        m_plan.decimalMark = tally.mark(separator);
    }

    /// In "Name, Model, Speed", a name that comes with several models is a person's.
    void findStudentNames()
    {
        const auto labels = m_plan.placesOf(Label);
        if (labels.size() != 2 || m_plan.has(Student))
            return;
        const bool isFirst = looseKey(m_headings[labels[0]]) == "name";
        const auto name = labels[isFirst ? 0 : 1];
        const auto model = labels[isFirst ? 1 : 0];
        if (looseKey(m_headings[name]) != "name" || m_plan.columns[name].certainty == Certainty::Answered)
            return;
        std::map<std::string_view, std::string_view> modelOf;
        for (const auto& row : m_rows)
            if (row.size() > labels[1] && modelOf.try_emplace(row[name], row[model]).first->second != row[model])
                m_plan.columns[name] = {Student, {}, Certainty::Guessed};
    }

    /// Ranks columns of one meaning: the surest, then a figure for each user, TPOT before ITL, a mean before a median.
    auto firmness(std::size_t place) const
    {
        const auto& column = m_plan.columns[place];
        const TextWords words(isPace(column.meaning) && column.certainty != Certainty::Answered ? m_headings[place]
                                                                                                : "");
        return std::tuple(column.certainty, column.isPerUser, words.has({"tpot"}),
                          words.has({"mean", "avg", "average"}), words.has({"median"}));
    }

    void keepFirmest(Meaning meaning)
    {
        const auto places = m_plan.placesOf(meaning);
        if (places.size() < 2)
            return;
        const auto firmest =
            *std::ranges::max_element(places, {}, [this](std::size_t place) { return firmness(place); });
        const auto bar = firmness(firmest);
        const bool mayRepeat = isPace(meaning) || contains(std::array{Size, Device, Student, Drafter}, meaning);
        for (const auto place : places)
            if (place != firmest && !(mayRepeat && firmness(place) == bar))
                m_plan.columns[place] = {};
    }

    bool hasOtherPace(std::size_t place) const
    {
        return std::ranges::any_of(m_plan.columns, [&](const Column& other) {
            return isPace(other.meaning) && other.meaning != PromptSpeed &&
                   other.meaning != m_plan.columns[place].meaning && other.certainty != Certainty::Guessed;
        });
    }

    void settleGuess(std::size_t place)
    {
        auto& column = m_plan.columns[place];
        const auto numbers = numbersOf(place, column.meaning == Time ? Unit::Milliseconds : Unit::Tokens);
        const auto allAtLeast = [&](double least) {
            return std::ranges::all_of(numbers, [=](double number) { return number >= least; });
        };
        if (column.meaning == Depth) {
            column.meaning = isAllocation(place, numbers) ? Allocated : Depth;
        } else if (column.meaning == Users) {
            column = allAtLeast(leastTokenBatch) ? Column{Ignored, {}, Certainty::Guessed} : Column{Users};
        } else if (column.meaning == Device || (column.meaning == TotalSpeed && m_plan.has(Test))) {
            column.certainty = Certainty::Plain;
        } else if (isPace(column.meaning)) {
            const bool isTooLong =
                column.meaning == Time && !numbers.empty() && std::ranges::max(numbers) > longestTokenMs;
            if (hasOtherPace(place) || isTooLong || (column.meaning == TotalSpeed && !m_plan.has(Users)))
                column = {};
        }
    }

    /// A bare "context" is the room set aside, unless its values are no such sizes or one model was timed at several.
    bool isAllocation(std::size_t place, const std::vector<double>& numbers) const
    {
        if (m_plan.has(PromptTokens))
            return true;
        const auto isRound = [](double tokens) {
            return tokens >= leastAllocation &&
                   std::ranges::any_of(allocationSteps, [=](double step) { return std::fmod(tokens, step) == 0; });
        };
        const auto labels = m_plan.placesOf(Label);
        std::map<std::string_view, std::string_view> firstOf;
        const auto isSwept = [&](const Row& row) {
            return row.size() == m_headings.size() &&
                   firstOf.try_emplace(labels.empty() ? std::string_view() : row[labels[0]], row[place])
                           .first->second != row[place];
        };
        return std::ranges::all_of(numbers, isRound) && std::ranges::none_of(m_rows, isSwept);
    }

    /// With no column called a model, the first names the rows.
    void findLabel()
    {
        auto& first = m_plan.columns[0];
        const bool isFree = first.meaning == Ignored || first.meaning == Setup;
        if (!m_plan.has(Label) && isFree && first.certainty != Certainty::Answered)
            first = {Label};
    }

    Error doubt(TableDoubt rule, const std::vector<std::size_t>& places = {}) const
    {
        Error error{.fault = Fault::UnclearColumns, .rule = std::string(nameOf(rule))};
        for (const auto place : places)
            error.related.push_back(m_headings[place].empty() ? std::to_string(place + 1) : m_headings[place]);
        return error;
    }

    bool lacksUnit(std::size_t place) const
    {
        const auto& column = m_plan.columns[place];
        const bool isSize = column.meaning == Size || column.meaning == ReadSize;
        const auto isBare = [&](std::string_view cell) {
            const auto number = parseQuantity(figureIn(cell), Unit::Plain, m_plan.decimalMark);
            return number && *number > 0 && (!isSize || *number < fewestPlainBytes);
        };
        return !unitsFor(column.meaning).empty() && column.unit.empty() && std::ranges::any_of(cellsOf(place), isBare);
    }

    /// "tg128" and "tg512", or "F16" and "Q4_0", explain themselves.
    bool areToldApart(const std::vector<std::size_t>& places) const
    {
        std::set<std::tuple<double, double, std::optional<double>, double, std::string, std::string_view>> seen;
        return std::ranges::all_of(places, [&](std::size_t place) {
            const auto& heading = m_headings[place];
            const auto test = parseTestName(heading);
            return seen
                .emplace(test.promptTokens, test.replyTokens, test.depth, test.users, quantIn(heading),
                         drafterIn(heading))
                .second;
        });
    }

    std::optional<Error> findDoubt()
    {
        const bool hasRate = m_plan.has(Speed) || m_plan.has(TotalSpeed) || m_plan.has(Time);
        for (const auto place : m_plan.placesOf(ReplyTime)) {
            const bool isAnswered = m_plan.columns[place].certainty == Certainty::Answered;
            if (isAnswered && !m_plan.has(ReplyTokens))
                return doubt(TableDoubt::NoReplyTokens, {place});
            if (!isAnswered && (hasRate || !m_plan.has(ReplyTokens)))
                m_plan.columns[place] = {};
        }
        if (std::ranges::none_of(m_plan.columns, isPace, &Column::meaning))
            return doubt(TableDoubt::NoSpeed);
        if (m_plan.placesOf(Size).size() > 1)
            return doubt(TableDoubt::SeveralColumns, m_plan.placesOf(Size));
        for (const auto meaning : {Speed, TotalSpeed, Time, ReplyTime, PromptSpeed}) {
            const auto places = m_plan.placesOf(meaning);
            if (areToldApart(places))
                continue;
            if (meaning != PromptSpeed && m_plan.columns[places[0]].certainty != Certainty::Answered)
                return doubt(TableDoubt::SeveralColumns, places);
            if (!m_plan.headingsName)
                m_plan.headingsName = meaning == PromptSpeed ? Setup : whatHeadingsName();
        }
        for (std::size_t place = 0; place < m_headings.size(); ++place)
            if (lacksUnit(place))
                return doubt(TableDoubt::NoUnit, {place});
        return std::nullopt;
    }

    /// Whichever of the model and the machine the rows do not.
    Meaning whatHeadingsName() const
    {
        if (!m_plan.has(Label) && !m_plan.has(Size) && !m_plan.has(ReadSize))
            return Label;
        return m_plan.has(Device) ? Setup : Device;
    }

    const Row& m_headings;
    const std::vector<Row>& m_rows;
    TablePlan m_plan;
};

} // namespace

std::vector<std::size_t> TablePlan::placesOf(Meaning meaning) const
{
    std::vector<std::size_t> places;
    for (std::size_t i = 0; i < columns.size(); ++i)
        if (columns[i].meaning == meaning)
            places.push_back(i);
    return places;
}

bool TablePlan::has(Meaning meaning) const
{
    return std::ranges::find(columns, meaning, &Column::meaning) != columns.end();
}

TablePlan planOwnTable(const Row& headings, const std::vector<Row>& rows, char separator,
                       const std::vector<std::optional<Column>>& answers)
{
    return Planner(headings, rows).plan(separator, answers);
}

} // namespace tokenline
