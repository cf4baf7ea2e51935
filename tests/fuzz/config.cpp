#include "core/model_files/model_file.h"
#include "tests/fuzz/harness.h"

void tokenline::fuzz::run(std::string_view input)
{
    if (const auto opened = modelFromConfig(input))
        calculateWith(opened->model);
}
