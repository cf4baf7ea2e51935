#pragma once

namespace tokenline {

/// The whole of the `tokenline` program: opens the window, or exports without one.
int runApplication(int argc, char** argv);

} // namespace tokenline
