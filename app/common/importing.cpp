#include "app/common/importing.h"

#include "app/common/errors.h"
#include "app/common/files.h"

namespace tokenline {
namespace {

QString describe(SkipReason reason)
{
    const EnumArray<SkipReason, QString> reasons{{
        Tr::tr("a prompt rate, not generation"),
        Tr::tr("prompt and generation timed together"),
        Tr::tr("a total over a batch"),
        Tr::tr("a run of one token, which times nothing"),
        Tr::tr("speculative decoding"),
        Tr::tr("nothing was generated"),
        Tr::tr("an error reply"),
        Tr::tr("a total or an average"),
        Tr::tr("a value that is cut off, no number or impossible"),
    }};
    return reasons[reason];
}

} // namespace

Result<Import> importFiles(const QStringList& paths)
{
    Import all;
    for (const auto& path : paths) {
        auto one = readText(path).and_then(importMeasurements).map_error(inFile(path));
        if (!one)
            return one;
        std::ranges::move(one->runs, std::back_inserter(all.runs));
        for (const auto reason : allOf<SkipReason>()) {
            all.skipped[reason].count += one->skipped[reason].count;
            // Line numbers would not say which file they are in.
            if (paths.size() == 1)
                all.skipped[reason].firstLines = one->skipped[reason].firstLines;
        }
        if (one->isEmpty())
            all.unrecognised.push_back(utf8(path));
    }
    return all;
}

QStringList skippedText(const Import& import)
{
    QStringList lines;
    for (const auto reason : allOf<SkipReason>()) {
        const auto& skips = import.skipped[reason];
        if (skips.count == 0)
            continue;
        QStringList places;
        for (const auto line : skips.firstLines)
            places << QString::number(line);
        if (skips.count > skips.firstLines.size() && !places.isEmpty())
            places << u"…"_s;
        const QString where = places.isEmpty() ? QString() : u" ("_s + Tr::tr("line %1").arg(places.join(u", ")) + u')';
        lines << Tr::tr("Skipped %1: %2.").arg(skips.count).arg(describe(reason) + where);
    }
    for (const auto& path : import.unrecognised)
        lines << describe(inFile(qs(path))(nothingToImport()));
    return lines;
}

QString untickedText(std::size_t count)
{
    return count == 0 ? QString() : Tr::tr("Left out of the fit for their different set-up: %1.").arg(count);
}

QString unsizedText(const std::vector<Measurement>& points)
{
    const auto isUnsized = [](const Measurement& point) { return !point.isPlottable(); };
    const auto count = std::ranges::count_if(points, isUnsized);
    if (count == 0)
        return {};
    const auto& first = *std::ranges::find_if(points, isUnsized);
    return first.weightsBytes > 0
               ? Tr::tr("Runs that need their model: %1. An MoE reads only part of its file, and “%2” is not in the "
                        "catalogue.")
                     .arg(count)
                     .arg(qs(first.label))
               : Tr::tr("Runs that need their model: %1. The text does not give its size.").arg(count);
}

Error nothingToImport()
{
    return {Fault::NoTimings};
}

} // namespace tokenline
