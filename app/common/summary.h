#pragma once

#include "app/common/table.h"
#include "core/document/workspace.h"
#include "core/resolve/remedies.h"

namespace tokenline {

// A calculation in words, the same in the window, on the clipboard, in the terminal and in reports.

QString hardwareName(const Hardware& hardware, const Inputs& inputs);
QString modelName(const Scenario& scenario, const Inputs& inputs);
/// The model on the hardware.
QString setupText(const Calculation& calculation);
/// Context, users and runtime.
QString workText(const Scenario& scenario, bool namesBackend = true);

struct SpeedRow {
    enum class Kind { Ceiling, Share, Adjustable, Fitted, Expected };

    Kind kind;
    QString label;
    std::optional<Seconds> tpot;
};

QList<SpeedRow> speedRows(const Calculation& calculation);
Table speedTable(const Calculation& calculation);
Table memoryTable(const Calculation& calculation);

/// The ceiling's arithmetic, with enough digits to be true as it is shown.
QString equationText(const Calculation& calculation);
QString rangeText(const Expected& expected);
QString evidenceText(const Calculation& calculation);
QString timingText(const Calculation& calculation);
QString bottleneckText(const Expected& expected);
QString fitText(const Calculation& calculation);
/// How much context there is room for; empty where that is unknown.
QString roomText(const Calculation& calculation);
QStringList cautions(const Calculation& calculation);

QString remedyText(const Remedy& remedy, const Scenario& scenario);
/// How to carry a remedy out on the real machine, where that is not obvious.
QString remedyHowTo(const Remedy& remedy, const Scenario& scenario);

QString summaryText(const Calculation& calculation);

} // namespace tokenline
