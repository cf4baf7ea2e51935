#include "app/common/fit_words.h"

#include "app/common/errors.h"
#include "app/common/format.h"
#include "app/common/importing.h"

namespace tokenline {

QString describe(FitWarning warning)
{
    switch (warning) {
    case FitWarning::AbovePeak:
        return Tr::tr("The line implies more than the peak bandwidth, which cannot be. The sizes may be too close "
                      "together, or more than is read per token.");
    case FitWarning::NegativeFixedCost:
        return Tr::tr("The fixed cost is negative, which cannot be. The larger models may have spilled or throttled.");
    case FitWarning::ExplainsLittle:
        return Tr::tr("Size explains little of these times, so something other than bandwidth limits them.");
    case FitWarning::MixedSetups:
        return Tr::tr("These runs come from different set-ups. Fit one set-up at a time.");
    case FitWarning::FarOutside:
        return Tr::tr("This model lies far outside the measured sizes, so the fitted speed is a guess.");
    }
    return {};
}

QStringList fitWarnings(const MeasurementSet& set, const Result<LineFit>& fit)
{
    QStringList warnings{unsizedText(set.points)};
    if (!fit && !set.points.empty())
        warnings << describe(fit.error());
    if (fit && !fit->uncertainty)
        warnings << Tr::tr("Two runs always lie on a line. Add a third to see how sure it is.");
    for (const auto warning : fit ? fit->warnings : std::vector<FitWarning>())
        warnings << describe(warning);
    warnings.removeAll(QString());
    return warnings;
}

QString lineText(const Line& line)
{
    return Tr::tr("%1 + size ÷ %2").arg(millisecondsText(line.fixed), bandwidthText(line.bandwidth));
}

Table fitTable(const LineFit& fit, const MeasurementSet& set)
{
    const auto& sure = fit.uncertainty;
    const auto between = [](const QString& low, const QString& high) { return Tr::tr("95%: %1 to %2").arg(low, high); };
    const auto gbps = [](Bandwidth bandwidth) { return numberText(bandwidth / gigabytePerSecond); };
    const auto ms = [](Seconds time) { return numberText(time / millisecond, 2); };
    Table table{{Tr::tr("Fitted line"), Tr::tr("Value"), QString()}};
    table.rows.append({Tr::tr("Effective bandwidth"), gbps(fit.line.bandwidth) + u" GB/s"_s,
                       sure ? between(gbps(sure->bandwidth.low), gbps(sure->bandwidth.high)) : QString()});
    table.rows.append({Tr::tr("Fixed cost"), millisecondsText(fit.line.fixed),
                       sure ? between(ms(sure->fixed.low), ms(sure->fixed.high)) : QString()});
    if (const Bandwidth peak = gigabytePerSecond * set.peakGbps; peak.value > 0)
        table.rows.append({Tr::tr("Share of the peak"), percentText(fit.line.bandwidth / peak),
                           Tr::tr("of %1").arg(bandwidthText(peak))});
    // An exact fit misses by rounding alone.
    const Seconds miss = fit.largestResidual < millisecond * 1e-6 ? Seconds() : fit.largestResidual;
    table.rows.append({u"R²"_s, numberText(fit.rSquared), Tr::tr("largest miss %1").arg(millisecondsText(miss))});
    if (sure)
        table.rows.append({Tr::tr("Leave-one-out error"), percentText(sure->meanLeftOutError),
                           Tr::tr("worst %1").arg(percentText(sure->worstLeftOutError))});
    return table;
}

QStringList pointHeadings(QChar gap)
{
    const auto in = [gap](const QString& name, QStringView unit) { return name + gap + u"(%1)"_s.arg(unit); };
    return {Tr::tr("Run"),
            in(Tr::tr("Read"), u"GB"),
            Tr::tr("tokens/s"),
            Tr::tr("ms/token"),
            in(Tr::tr("Predicted"), u"ms"),
            in(Tr::tr("Error"), u"%"),
            in(Tr::tr("Reading"), u"%"),
            Tr::tr("Set-up")};
}

QList<Cell> pointRow(const Measurement& point, const Result<LineFit>& fit)
{
    const Bytes size{point.readBytes};
    QList<Cell> cells{qs(point.label),
                      point.isPlottable() ? numberCell(size / gigabyte) : Cell(),
                      numberCell(point.tps()),
                      numberCell(point.tpotMs),
                      {},
                      {},
                      {},
                      qs(point.setup)};
    if (fit && point.isPlottable()) {
        const double predicted = fit->line.at(size) / millisecond;
        const double error = (predicted / point.tpotMs - 1) * 100;
        cells[4] = numberCell(predicted);
        cells[5] = {QLocale().toString(error, 'f', 1), error};
        cells[6] = numberCell(fit->line.readingShare(size) * 100, 2);
    }
    return cells;
}

Table pointTable(const MeasurementSet& set, const Result<LineFit>& fit)
{
    Table table{pointHeadings()};
    for (const auto& point : set.points)
        table.rows.append(pointRow(point, fit));
    return table;
}

QStringList otherRunHeadings()
{
    return {Tr::tr("Other run"), Tr::tr("Kind"),  Tr::tr("tokens/s"), Tr::tr("Context"),
            Tr::tr("Tokens"),    Tr::tr("Users"), Tr::tr("Set-up")};
}

QList<Cell> otherRunRow(const Measurement& run)
{
    const auto stated = [&](Field field) {
        const auto found = run.inputs.values().find(field);
        return found == run.inputs.values().end() ? Cell() : numberCell(std::get<double>(found->second), 1);
    };
    const auto kinds = paired<RunKind, QString>({
        {RunKind::Generation, Tr::tr("Generation")},
        {RunKind::Prompt, Tr::tr("Prompt")},
        {RunKind::Batch, Tr::tr("Batch")},
        {RunKind::Speculative, run.acceptance > 0 ? Tr::tr("Speculative, %1 accepted").arg(percentText(run.acceptance))
                                                  : Tr::tr("Speculative")},
    });
    return {qs(run.label),
            kinds[run.kind],
            numberCell(run.tps(), 4),
            stated(Field::Depth),
            stated(run.kind == RunKind::Prompt ? Field::PromptTokens : Field::ReplyTokens),
            stated(Field::Sequences),
            qs(run.setup)};
}

} // namespace tokenline
