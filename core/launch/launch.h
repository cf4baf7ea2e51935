#pragma once

#include "core/launch/shell.h"
#include "core/placement/placement.h"

namespace tokenline {

/// What whoever runs a command must see to.
TOKENLINE_ENUM(LaunchHint, (NameTheModel, "name-the-model"), (QuitOllama, "quit-ollama"), (UseWsl, "use-wsl"),
               (OrderTheCards, "order-the-cards"), (RemoveProjector, "remove-projector"),
               (JoinMachines, "join-machines"), (NameTheDrafter, "name-the-drafter"),
               (TurnThinkingOff, "turn-thinking-off"), (NeedsHeads, "needs-heads"),
               (DrafterElsewhere, "drafter-elsewhere"));

/// How to start a set-up so that the model lies where the estimate put it.
struct Launch {
    Shell shell = Shell::Posix;
    std::vector<std::string> steps;
    std::vector<LaunchHint> hints;

    /// All the steps on one line.
    std::string line() const;
};

/// A name from a shared document must not pass for a flag.
inline bool isName(std::string_view text)
{
    return !text.empty() && text[0] != '-';
}

Launch launchOf(const Scenario& scenario, const Placement& placement);

} // namespace tokenline
