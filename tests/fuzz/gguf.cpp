#include "core/model_files/model_file.h"
#include "tests/fuzz/harness.h"

#include <sstream>

void tokenline::fuzz::run(std::string_view input)
{
    // Zeros stand in for the weights, so that the fuzzer spends its time on the header.
    std::istringstream file(std::string(input).append(input.size() % 8 == 7 ? 0 : 160'000, '\0'));
    if (const auto opened = input.starts_with('{') ? modelFromOllamaShow(input) : modelFromGguf(file))
        calculateWith(opened->model);
}
