#include "core/launch/shell.h"

#include "core/base/names.h"
#include "core/base/text.h"

namespace tokenline {
namespace {

bool isPlain(char c)
{
    return isLetter(c) || isDigit(c) || contains(std::string_view("_-./:"), c);
}

std::string eachQuoted(const Words& words, std::string_view separator, Shell shell)
{
    Words parts;
    for (const auto& word : words)
        parts.push_back(shellWord(word, shell));
    return joined(parts, separator);
}

/// PowerShell takes the curly single quotes for straight ones, and doubles any of them to mean itself.
std::string powerShellLiteral(std::string_view word)
{
    std::string text = "'";
    for (const char c : word) {
        text += c;
        for (const auto quote : nameList("'", "\u2018", "\u2019", "\u201a", "\u201b"))
            if (text.ends_with(quote))
                text += quote;
    }
    return text + '\'';
}

std::string posixLiteral(std::string_view word)
{
    std::string text = "'";
    for (const char c : word)
        text += c == '\'' ? std::string_view(R"('\'')") : std::string_view(&c, 1);
    return text + '\'';
}

} // namespace

std::string shellWord(std::string_view word, Shell shell)
{
    if (!word.empty() && std::ranges::all_of(word, isPlain))
        return std::string(word);
    const auto printable = withoutControls(word);
    return shell == Shell::Posix ? posixLiteral(printable) : powerShellLiteral(printable);
}

std::string commandOf(const Words& words, Shell shell)
{
    return eachQuoted(words, " ", shell);
}

std::string writingLines(const Words& lines, std::string_view file, Shell shell)
{
    if (shell == Shell::Posix)
        return R"(printf '%s\n' )" + eachQuoted(lines, " ", shell) + " > " + shellWord(file, shell);
    return "Set-Content -Encoding utf8 " + shellWord(file, shell) + ' ' + eachQuoted(lines, ",", shell);
}

std::string startingServer(const Variables& variables, const Words& words, Shell shell)
{
    std::string text;
    for (const auto& [name, value] : variables) {
        if (shell == Shell::Posix)
            text.append(name).append("=").append(shellWord(value, shell)).append(" ");
        else
            text.append("$env:").append(name).append("=").append(powerShellLiteral(value)).append("; ");
    }
    if (shell == Shell::Posix)
        return text + commandOf(words, shell) + " & sleep 5";
    return text + "Start-Process " + commandOf(words, shell) + "; Start-Sleep 5";
}

} // namespace tokenline
