#pragma once

#include "app/common/text.h"
#include "core/document/workspace.h"
#include "core/launch/launch.h"

namespace tokenline {

// Set-ups and jobs in words, the same in the window, on the clipboard, in the terminal and in reports.

/// "2 × RTX 3090 + Tesla P40", with the figures that are not the devices' own.
QString cardsName(const Rig& rig, bool isShort = true);
/// A named machine's name, or else its cards. `inputs` tell whether it has been modified.
QString machineName(const Rig& rig, const Inputs& inputs = {}, bool isShort = true);
/// "6 cores · 32 GiB DDR4-3200 · Windows", as far as that matters for the machine.
QString hostText(const Rig& rig);
QString modelName(const SetUp& setUp, const Inputs& inputs);
QString drafterName(const Draft& draft);
/// The model on the machine.
QString setupText(const Calculation& calculation);
/// Context, users and runtime.
QString jobText(const Scenario& scenario, bool namesBackend = true);

/// A field's value as a person reads it.
QString valueText(Field field, const Calculation& calculation);
/// What else an edit changed, and why; empty if nothing did.
QString editNotice(const Edit& edit, const Calculation& after);

QString describe(LaunchHint hint);
QString hintsText(const Launch& launch);

} // namespace tokenline
