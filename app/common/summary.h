#pragma once

#include "app/common/memory_words.h"
#include "app/common/setup_words.h"

namespace tokenline {

// A calculation's speeds in words, and the whole of it as text.

struct SpeedRow {
    enum class Kind { Ceiling, Share, Fitted, Expected };

    Kind kind;
    QString label;
    std::optional<Seconds> tpot;
};

/// The ceiling, its shares from the largest down, and then the fitted and the expected speed.
QList<SpeedRow> speedRows(const Calculation& calculation);
Table speedTable(const Calculation& calculation);
Table memoryTable(const Calculation& calculation);

/// The ceiling's arithmetic, with enough digits to be true as it is shown.
QString equationText(const Calculation& calculation);
QString rangeText(const Expected& expected);
QString evidenceText(const Calculation& calculation);
/// The speeds that the headline leaves out.
QString paceText(const Calculation& calculation);
/// What speculation gains, and the best length for it; empty without it.
QString draftText(const Calculation& calculation);
QString timingText(const Calculation& calculation);
QString bottleneckText(const Expected& expected);
QString describe(Caution caution, const Calculation& calculation);
QStringList cautions(const Calculation& calculation);

QString summaryText(const Calculation& calculation);

} // namespace tokenline
