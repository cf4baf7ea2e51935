#pragma once

#include "app/common/options.h"
#include "app/probes/named_models.h"
#include "core/base/json.h"
#include "core/document/workspace.h"
#include "core/estimate/outputs.h"

#include <QCommandLineParser>

namespace tokenline::cli {

/// One run of one command.
struct Call {
    const QCommandLineParser& parser;
    QStringList arguments; ///< After the command's name.
    Inputs inputs;
    Workspace workspace;
    bool wantsJson = false;
    NamedModels models{};

    /// Reads the model that `named` gives as a path or an address, if it does, into the workspace.
    Result<const Knowledge*> withModelOf(const Inputs& named);

    /// Prints the answer in the form asked for, making only that one.
    template <typename MakeJson, typename MakeText>
    void answer(MakeJson makeJson, MakeText makeText) const
    {
        printOut(wantsJson ? qs(jsonText(makeJson())) : makeText());
    }
};

Result<void> runEstimate(Call& call);
Result<void> runEvidence(Call& call);
Result<void> runBatch(Call& call);
Result<void> runDevices(Call& call);
Result<void> runMachines(Call& call);
Result<void> runHosts(Call& call);
Result<void> runModels(Call& call);
Result<void> runInspect(Call& call);
Result<void> runImport(Call& call);
Result<void> runFit(Call& call);
Result<void> runMeasure(Call& call);
Result<void> measureMemory(const Call& call);
Result<void> measureHardware(const Call& call);
Result<void> runAdvise(Call& call);
Result<void> runPrices(Call& call);
Result<void> runData(Call& call);
Result<void> runCompare(Call& call);
Result<void> runCheck(Call& call);

Json toJson(const Outputs& outputs);
Json toJson(const QStringList& texts);
/// Null for 0, which stands for unknown.
Json orNull(double value);
/// The lines that are not empty, after a blank one.
QString paragraph(QStringList lines);

} // namespace tokenline::cli
