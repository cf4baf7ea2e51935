#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tokenline {

enum class Shell { Posix, PowerShell };

using Words = std::vector<std::string>;
using Variables = std::vector<std::pair<std::string_view, std::string>>;

/// As one argument that the shell takes literally. Control characters, which a terminal would obey, are dropped.
std::string shellWord(std::string_view word, Shell shell);

// Each of these gives one step of a command line.
std::string commandOf(const Words& words, Shell shell);
std::string writingLines(const Words& lines, std::string_view file, Shell shell);
/// Leaves a server running, and gives it a moment to start.
std::string startingServer(const Variables& variables, const Words& words, Shell shell);

} // namespace tokenline
