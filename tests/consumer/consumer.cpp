#include "core/fit/line_fit.h"

#include <cmath>

int main()
{
    const auto fit = tokenline::fitLine({{.tpotMs = 10, .readBytes = 1e9}, {.tpotMs = 20, .readBytes = 3e9}}, {});
    return fit && std::abs(fit->line.bandwidth / tokenline::gigabytePerSecond - 200) < 1e-6 ? 0 : 1;
}
