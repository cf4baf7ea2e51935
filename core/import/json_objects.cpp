#include "core/import/json_objects.h"

#include "core/base/text.h"

namespace tokenline {
namespace {

constexpr std::size_t deepestWrapper = 8;

/// The name of the member whose value, or whose array's first item, comes next.
std::string_view nameEnding(std::string_view text)
{
    text = text.substr(0, text.find_last_not_of(" \t\n[:") + 1);
    if (!text.ends_with('"'))
        return {};
    text.remove_suffix(1);
    return text.substr(text.find_last_of('"') + 1);
}

} // namespace

bool JsonObjects::take(Lines& lines)
{
    // An object's first member may be on a later line than its brace.
    const auto line = lines.first();
    if (line.find('{') == std::string_view::npos)
        return false;
    const auto nextWord = std::min(lines.rest.find_first_not_of(" \t\n", line.size()), lines.rest.size());
    auto searched = lines.rest.substr(0, nextWord + 1);
    const auto* lineEnd = line.data() + line.size();
    bool isTaken = false;
    for (auto start = findObject(searched); start < searched.size(); start = findObject(searched)) {
        lines.skip(start);
        const Lines object{lines.rest.substr(0, objectLength(lines.rest)), lines.number};
        if (!read(object, {}))
            quoted += stringsIn(object.rest);
        lines.skip(object.rest.size());
        isTaken = true;
        if (lines.rest.data() >= lineEnd)
            break;
        searched.remove_prefix(start + object.rest.size());
    }
    return isTaken;
}

bool JsonObjects::read(Lines object, const Surroundings& around)
{
    auto record = JsonRecord::of(object.rest);
    if (record.isWhole) {
        if (record.has("avg_ts") || record.has("speed_tg"))
            return addToTable(std::move(record), object.number, around);
        if (m_replies.read(record, startOfRun(around.members), object.number))
            return true;
        // A harness may put its own summary beside the program's output.
        const auto inner = object.rest.substr(std::min(object.rest.find('{', 1), object.rest.size()));
        if (isOwnRow(record) && !ReplyReader::mayBeIn(inner))
            return addToTable(std::move(record), object.number, around);
    }
    // The parts of a damaged reply would be read without what the rest says of them.
    Import unused;
    const bool isDamagedReply = !record.isWhole && ReplyReader(unused).read(record, startOfRun({}), 0);
    if (!isDamagedReply && around.depth < deepestWrapper && readInner(object, record, around))
        return true;
    const bool isDamagedTiming = isDamagedReply || (!record.isWhole && ReplyReader::mayBeIn(object.rest));
    if (isDamagedTiming)
        m_scan.import.skip(SkipReason::BadValue, object.number);
    return isDamagedTiming;
}

bool JsonObjects::readInner(Lines object, const JsonRecord& record, const Surroundings& around)
{
    object.skip(1);
    if (findObject(object.rest) == std::string_view::npos)
        return false;
    // The nearest object's members come first, and so count first.
    Surroundings inner{.members = {{"phase"}, {""}}, .depth = around.depth + 1};
    for (const auto* source : {&record, &around.members})
        for (std::size_t i = 0; i < source->names.size(); ++i) {
            const auto& name = source->names[i];
            const auto meaning =
                containsText(name, ".") ? meaningOf(name.substr(name.rfind('.') + 1)) : meaningOf(name);
            const bool isOfAll = !containsText(name, ".") || meaning == Meaning::Device;
            if (isOfAll && (isSetting(meaning) || meaning == Meaning::Label || meaning == Meaning::Users)) {
                inner.members.names.push_back(name.substr(name.rfind('.') + 1));
                inner.members.values.push_back(source->values[i]);
            }
        }
    bool isFound = false;
    for (auto start = findObject(object.rest); start != std::string_view::npos; start = findObject(object.rest)) {
        if (const auto name = nameEnding(object.rest.substr(0, start)); !name.empty())
            inner.members.values[0] = testInCell(name).phase == Phase::Unstated ? around.members.text({"phase"}) : name;
        object.skip(start);
        const auto length = objectLength(object.rest);
        isFound = read({object.rest.substr(0, length), object.number}, inner) || isFound;
        object.skip(length);
    }
    return isFound;
}

bool JsonObjects::addToTable(JsonRecord record, std::size_t line, const Surroundings& around)
{
    const bool isTools = record.has("avg_ts") || record.has("speed_tg");
    const auto statesItself = [&](Meaning meaning) {
        for (std::size_t i = 0; i < record.names.size(); ++i)
            if (meaningOf(record.names[i]) == meaning && !record.values[i].empty())
                return true;
        return false;
    };
    for (std::size_t i = 0; i < around.members.names.size(); ++i) {
        const auto& name = around.members.names[i];
        const auto meaning = meaningOf(name);
        const bool isWanted = !isTools || meaning == Meaning::Device || meaning == Meaning::Student;
        if (isWanted && !around.members.values[i].empty() && (meaning == Meaning::Ignored || !statesItself(meaning))) {
            record.names.push_back(name);
            record.values.push_back(around.members.values[i]);
        }
    }
    if (!m_table || m_table->headings() != record.names) {
        finish();
        m_table.emplace(std::move(record.names), jsonMembers, line, m_scan);
    }
    m_table->add(std::move(record.values), line);
    return true;
}

bool JsonObjects::isOwnRow(const JsonRecord& record)
{
    if (m_table && record.names == m_table->headings())
        return true;
    return std::ranges::any_of(record.names, [this](const std::string& name) { return isPace(meaningOf(name)); });
}

ImportedRun JsonObjects::startOfRun(const JsonRecord& around)
{
    ImportedRun run{.stated = m_unstated};
    StatedSetup stated;
    for (std::size_t i = 0; i < around.names.size(); ++i) {
        const auto meaning = meaningOf(around.names[i]);
        const auto& value = around.values[i];
        if (meaning == Meaning::Label && run.label.empty())
            run.label = value;
        else if (isSetting(meaning) && !(meaning == Meaning::Drafter && meansOff(value)))
            stated.settings.try_emplace(meaning, value);
    }
    if (!stated.settings.empty())
        run.stated = std::make_shared<const StatedSetup>(std::move(stated));
    return run;
}

/// Only where it is sure, since JSON has many members that are no timings.
Meaning JsonObjects::meaningOf(const std::string& name)
{
    const auto [known, isNew] = m_meanings.try_emplace(name);
    if (isNew) {
        const auto column = columnFor(name);
        const bool isVague = column.certainty == Certainty::Guessed || column.meaning == Meaning::ReplyTime ||
                             (isPace(column.meaning) &&
                              !TextWords(name).has({"tok", "toks", "token", "tokens", "tps", "ts", "tg", "pp", "tpot",
                                                    "decode", "generation", "eval", "gen", "predicted"}));
        known->second = isVague ? Meaning::Ignored : column.meaning;
    }
    return known->second;
}

void JsonObjects::finish()
{
    if (m_table)
        m_table->finish();
}

} // namespace tokenline
