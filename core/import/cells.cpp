#include "core/import/cells.h"

#include "core/base/names.h"
#include "core/base/text.h"

namespace tokenline {
namespace {

constexpr std::size_t longestUnit = 14;

std::string withoutMarkup(std::string_view cell)
{
    cell = trimmed(cell);
    if (std::ranges::none_of(cell, [](char c) { return c == '*' || c == '`' || c == '[' || c == '<'; }))
        return std::string(cell);
    std::string text(cell);
    if (const auto target = text.find("]("); target != std::string::npos && text.find('[') < target) {
        text.erase(target, std::min(text.find(')', target), text.size()) + 1 - target);
        text.erase(text.find('['), 1);
    }
    std::string plain;
    for (std::string_view rest = text; !rest.empty();) {
        const auto marks = nameList("**", "`", "<br>", "<br/>", "<br />", "<b>", "</b>");
        const auto mark = std::ranges::find_if(marks, [&](std::string_view each) { return rest.starts_with(each); });
        if (mark == marks.end())
            plain += rest[0];
        else if (mark->starts_with("<br"))
            plain += ' ';
        rest.remove_prefix(mark == marks.end() ? 1 : mark->size());
    }
    return std::string(trimmed(plain));
}

Row markdownCells(std::string_view line)
{
    line = trimmed(line);
    line.remove_prefix(line.starts_with('|') ? 1 : 0);
    line.remove_suffix(line.ends_with('|') ? 1 : 0);
    Row cells;
    std::string escaped;
    for (const auto part : split(line, '|')) {
        if (part.ends_with('\\'))
            escaped.append(part.substr(0, part.size() - 1)) += '|';
        else
            cells.push_back(escaped.empty() ? withoutMarkup(part)
                                            : withoutMarkup(std::exchange(escaped, {}).append(part)));
    }
    return cells;
}

Row spacedCells(std::string_view line)
{
    Row cells;
    for (line = trimmed(line); !line.empty();) {
        const auto cell = line.substr(0, line.find("  "));
        cells.push_back(withoutMarkup(cell));
        line = trimmed(line.substr(cell.size()));
    }
    return cells;
}

} // namespace

void Lines::skip(std::size_t bytes)
{
    const auto passed = rest.substr(0, bytes);
    for (auto end = passed.find('\n'); end != std::string_view::npos; end = passed.find('\n', end + 1))
        ++number;
    rest.remove_prefix(passed.size());
}

Result<Row> takeRow(Lines& lines, char separator, std::size_t mostLines)
{
    const auto line = lines.first();
    const bool isMarkdown = separator == '|' && (trimmed(line).starts_with('|') || !containsText(line, "\""));
    if (isMarkdown || separator == wideGap) {
        lines.skipLine();
        return isMarkdown ? markdownCells(line) : spacedCells(line);
    }
    Row row;
    const auto firstLine = lines.number;
    CsvReader reader(separator, [&](Row& cells, std::size_t) { row = std::move(cells); });
    Result<void> read;
    do {
        read = reader.feed(lines.first()).and_then([&] { return reader.feed("\n"); });
        lines.skipLine();
    } while (read && reader.isInRow() && !lines.rest.empty() && lines.number < firstLine + mostLines);
    if (reader.isInRow())
        return fail({.fault = Fault::UnclosedQuote, .line = firstLine});
    for (auto& cell : row)
        cell = withoutMarkup(cell);
    return row;
}

bool holdsNoWords(std::string_view line)
{
    return line.find_first_not_of(" \t|-:=+,;\"") == std::string_view::npos;
}

std::string_view figureIn(std::string_view cell)
{
    for (const auto sign : nameList("~", "≈", "*", "'"))
        cell.remove_prefix(cell.starts_with(sign) ? sign.size() : 0);
    // A Windows console garbles the sign, so what counts is that a second number follows the first.
    const auto gap = cell.find_first_not_of("0123456789.,");
    if (gap == std::string_view::npos)
        return cell;
    const auto after = trimmed(cell.substr(gap));
    const bool isGarbledSign = !after.empty() && (after[0] == '?' || static_cast<unsigned char>(after[0]) > 127) &&
                               containsText(after, " ") && isDigit(after.back()) && cell[gap] == ' ' &&
                               !after.starts_with("–");
    if (isGarbledSign)
        return cell.substr(0, gap);
    return trimmed(
        cell.substr(0, std::min({cell.find("±"), cell.find("+/-"), cell.find("+-"), cell.find_first_of("(*")})));
}

bool isFigure(std::string_view cell)
{
    const auto figure = figureIn(cell);
    if (figure.empty() || isLetter(figure[0]))
        return false;
    const auto suffix = suffixOf(figure);
    return parseQuantity(figure.substr(0, figure.size() - suffix.size()), Unit::Count).has_value() &&
           suffix.size() <= longestUnit && std::ranges::none_of(suffix, isDigit) && !containsText(suffix, " ");
}

std::string withoutFolders(std::string_view name)
{
    const bool isPath = name.starts_with('/') || name.starts_with("~/") || name.starts_with("./") ||
                        name.starts_with("../") || name.ends_with(".gguf") || containsText(name, ":\\") ||
                        (name.size() > 2 && name.substr(1, 2) == ":/");
    if (!isPath)
        return std::string(name);
    name = name.substr(0, name.find_last_not_of("/\\") + 1);
    return std::string(name.substr(name.find_last_of("/\\") + 1));
}

} // namespace tokenline
