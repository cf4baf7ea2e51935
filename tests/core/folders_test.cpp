#include "tests/core/support.h"

#include <filesystem>
#include <fstream>
#include <set>

namespace tokenline::test {
namespace {

namespace fs = std::filesystem;
using Includes = std::map<std::string, std::set<std::string>>;

Includes includesByFolder()
{
    constexpr std::string_view directive = "#include \"";
    Includes includes;
    for (const auto* top : {"core", "app"})
        for (const auto& entry : fs::recursive_directory_iterator(fs::path(SOURCE_DIR) / top)) {
            const auto folder = entry.path().parent_path().lexically_relative(SOURCE_DIR).generic_string();
            std::ifstream file(entry.path());
            for (std::string line; entry.is_regular_file() && std::getline(file, line);)
                if (line.starts_with(directive))
                    includes[folder].insert(fs::path(line.substr(directive.size())).parent_path().generic_string());
            includes[folder].erase(folder);
        }
    return includes;
}

} // namespace

TEST(Folders, IncludeEachOtherInOneDirectionOnly)
{
    auto includes = includesByFolder();
    ASSERT_TRUE(includes.at("core/estimate").contains("core/speed"));
    // Folders that stand on nothing are taken away until none is left, which a cycle would prevent.
    const auto standsAlone = [&](const auto& entry) {
        return std::ranges::none_of(entry.second, [&](const std::string& other) { return includes.contains(other); });
    };
    while (std::erase_if(includes, standsAlone) > 0) {
    }
    EXPECT_THAT(includes, testing::IsEmpty());
}

} // namespace tokenline::test
