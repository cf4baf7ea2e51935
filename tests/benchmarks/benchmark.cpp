// Prints each speed and memory target as a ratio to a baseline measured in the same run.
#include "app/common/builtin.h"
#include "app/common/files.h"
#include "app/common/table.h"
#include "core/estimate/estimate.h"
#include "tests/benchmarks/probes.h"

#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QThread>

using namespace tokenline;
using namespace tokenline::benchmark;

namespace {

constexpr int rounds = 7;

struct Outcome {
    double milliseconds = 0;
    double mebibytes = 0;
    QString output;
};

QString ours(const QString& name)
{
    return u"" PROGRAM_DIR "/"_s + name;
}

Outcome run(const QString& program, const QStringList& arguments, bool keepsOutput = false)
{
    Outcome outcome;
    QProcess process;
    if (!keepsOutput)
        process.setStandardOutputFile(QProcess::nullDevice());
    outcome.milliseconds = millisecondsFor([&] {
        process.start(program, arguments);
        while (!process.waitForFinished(20) && process.state() != QProcess::NotRunning)
            outcome.mebibytes = std::max(outcome.mebibytes, peakMebibytes(QString::number(process.processId())));
    });
    if (process.exitCode() != 0 || process.error() == QProcess::FailedToStart)
        qFatal("%s failed: %s", qPrintable(program), process.readAllStandardError().right(400).constData());
    outcome.output = QString::fromUtf8(process.readAllStandardOutput());
    return outcome;
}

/// The time to its first painted chart, and then each figure that it prints.
QList<double> launch(const QString& name)
{
    const QTemporaryDir data;
    qputenv("TOKENLINE_DATA", data.path().toLocal8Bit());
    QProcess process;
    QList<double> figures{millisecondsFor([&] {
        process.start(ours(name), {});
        process.waitForReadyRead();
    })};
    process.waitForFinished(-1);
    for (const auto& line : process.readAll().trimmed().split('\n').mid(1))
        figures << line.toDouble();
    return figures;
}

/// Interleaves the two, so that a busy moment hits both, and gives the median of each figure.
std::array<QList<double>, 2> medians(const std::function<QList<double>()>& first,
                                     const std::function<QList<double>()>& second)
{
    std::array<QList<QList<double>>, 2> samples;
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t side = 0; side < 2; ++side) {
            const auto figures = (side == 0 ? first : second)();
            samples[side].resize(figures.size());
            for (qsizetype i = 0; i < figures.size(); ++i)
                samples[side][i] << figures[i];
        }
    }
    std::array<QList<double>, 2> result;
    for (std::size_t side = 0; side < 2; ++side)
        for (const auto& values : samples[side])
            result[side] << quantile(values, 0.5);
    return result;
}

double estimateEverything()
{
    const auto& knowledge = builtinKnowledge();
    double sum = 0;
    const double time = millisecondsFor([&] {
        std::vector<ModelChoice> models;
        for (const auto& model : knowledge.catalogue.models())
            models.push_back(resolveModel(Inputs().set(Field::Model, model->id), knowledge.catalogue).value());
        const Inputs defaults;
        for (const auto& device : knowledge.catalogue.devices()) {
            const auto rig = resolveRig(Inputs().set(Field::Device, device->id), knowledge, FileFormat::Gguf).value();
            for (const auto& model : models)
                sum += estimate(combine(rig, model, defaults).value()).ceilingTps();
        }
    });
    return sum > 0 ? time : 0;
}

QString writeRows(const QString& path, std::string text, int count, const std::function<std::string(std::size_t)>& row)
{
    for (std::size_t i = 0; i < static_cast<std::size_t>(count); ++i)
        text += row(i) + '\n';
    if (!writeFile(path, text))
        qFatal("Cannot write %s", qPrintable(path));
    return path;
}

class Results {
public:
    enum class Bound { AtMost, AtLeast };

    void add(const QString& what, double measured, double baseline, double target, const QString& unit = u"ms"_s,
             Bound bound = Bound::AtMost)
    {
        const double ratio = measured / baseline;
        const bool holds = bound == Bound::AtMost ? ratio <= target : ratio >= target;
        m_table.rows.append(
            {what, numberCell(measured), numberCell(baseline), unit, numberCell(ratio, 2),
             (bound == Bound::AtMost ? u"≤ "_s : u"≥ "_s) + QString::number(target) + (holds ? u""_s : u" MISSED"_s)});
    }
    void print() const { std::fputs(toMarkdown(m_table).toUtf8().constData(), stdout); }

private:
    Table m_table{{u"What"_s, u"Measured"_s, u"Baseline"_s, u"Unit"_s, u"Ratio"_s, u"Target"_s}};
};

void measureWindow(Results& results)
{
    const auto [bare, real] =
        medians([] { return launch(u"bare_window"_s); }, [] { return launch(u"probed_window"_s); });
    results.add(u"Launch to first painted chart"_s, real.at(0), bare.at(0), 2);
    results.add(u"Peak memory after every view"_s, real.at(1), bare.at(1), 2, u"MiB"_s);
    const QStringList views{u"Compare, every model"_s,
                            u"Compare, every machine"_s,
                            u"Check a claim"_s,
                            u"Calculator"_s,
                            u"Calculator with 10,000 points"_s,
                            u"budget, What should I buy?"_s,
                            u"budget, What should I upgrade?"_s};
    for (qsizetype i = 0; i < views.size(); ++i)
        results.add(u"Slider step, 95th percentile: "_s + views[i], real.at(3 + 2 * i), bare.at(2), i == 4 ? 8 : 4);
    results.add(u"Median step in Compare, against the Calculator"_s, std::max(real[2], real[4]), real[8], 2);
    const auto [everything, command] = medians(
        [] { return QList{estimateEverything()}; },
        [] {
            return QList{run(ours(u"tokenline-cli"_s), {u"estimate"_s, u"--device=rtx-4090"_s, u"--model=qwen3-8b"_s})
                             .milliseconds};
        });
    results.add(u"Every device against every model"_s, everything[0], bare[0], 1);
    results.add(u"tokenline-cli estimate, whole process"_s, command[0], bare[0], 0.3);
    for (const auto& question :
         {u"--budget 4000 --job coding-agent"_s, u"--device rtx-3060-12gb"_s, u"--device rtx-3060-12gb --budget 900"_s,
          u"--budget 50000 --job team-server --servers on"_s}) {
        const auto [advice, window] = medians(
            [&] {
                return QList{run(ours(u"tokenline-cli"_s), (u"advise --json "_s + question).split(u' ')).milliseconds};
            },
            [] { return launch(u"bare_window"_s); });
        results.add(u"advise %1, whole process"_s.arg(question), advice[0], window[0], 2);
    }
}

void measureGrowth(Results& results, const QTemporaryDir& scratch)
{
    const auto& catalogue = builtinKnowledge().catalogue;
    const auto batch = [&](int rows) {
        return run(ours(u"tokenline-cli"_s),
                   {u"batch"_s,
                    writeRows(scratch.filePath(u"batch.csv"_s), "device,model,context\n", rows, [&](std::size_t i) {
                        return catalogue.devices()[i % catalogue.devices().size()]->id + ',' +
                               catalogue.models()[i % catalogue.models().size()]->id + ',' + std::to_string(i % 9000);
                    })});
    };
    const auto few = batch(100'000);
    const auto many = batch(1'000'000);
    results.add(u"batch of 1,000,000 rows, against 100,000"_s, many.milliseconds, few.milliseconds, 12);
    results.add(u"Its peak memory"_s, many.mebibytes, few.mebibytes, 1.1, u"MiB"_s);
    const auto import = [&](int rows) {
        const auto path =
            writeRows(scratch.filePath(u"runs.csv"_s), "model,size GB,tokens/s\n", rows, [](std::size_t i) {
                return "run " + std::to_string(i) + ',' + std::to_string(1 + i % 40) + ",25.5";
            });
        return QList{run(ours(u"tokenline-cli"_s), {u"import"_s, u"--json"_s, path}).milliseconds};
    };
    const auto [small, large] = medians([&] { return import(10'000); }, [&] { return import(100'000); });
    results.add(u"import of 100,000 rows, against 10,000"_s, large[0], small[0], 12);
}

void measureAgainstPeers(Results& results, const QString& gguf)
{
    using Bound = Results::Bound;
    const auto number = [](const QString& text, const QString& pattern) {
        return QRegularExpression(pattern).match(text).captured(1).toDouble();
    };
    if (QStandardPaths::findExecutable(u"sysbench"_s).isEmpty()) {
        std::puts("SKIPPED: the memory probe needs sysbench on PATH.");
    } else {
        const QStringList reading{u"memory"_s,
                                  u"--memory-block-size=1G"_s,
                                  u"--memory-oper=read"_s,
                                  u"--memory-total-size=60G"_s,
                                  u"--threads=%1"_s.arg(QThread::idealThreadCount()),
                                  u"run"_s};
        const auto [probe, peer] = medians(
            [&] {
                return QList{
                    number(run(ours(u"tokenline-cli"_s), {u"measure"_s, u"memory"_s, u"--json"_s}, true).output,
                           uR"(: ([\d.]+))"_s)};
            },
            [&] {
                return QList{number(run(u"sysbench"_s, reading, true).output, uR"(\(([\d.]+) MiB/sec)"_s) *
                             (mebibyte / gigabyte)};
            });
        results.add(u"Memory probe, against sysbench"_s, probe[0], peer[0], 0.95, u"GB/s"_s, Bound::AtLeast);
    }
    if (gguf.isEmpty() || QStandardPaths::findExecutable(u"llama-fit-params"_s).isEmpty()) {
        std::puts("SKIPPED: the header reader needs llama-fit-params on PATH, and a GGUF file as the argument.");
    } else {
        const auto [reader, peer] = medians(
            [&] {
                return QList{run(ours(u"tokenline-cli"_s), {u"inspect"_s, gguf}).milliseconds};
            },
            [&] {
                return QList{run(u"llama-fit-params"_s, {u"-m"_s, gguf}).milliseconds};
            });
        results.add(u"llama-fit-params on a GGUF, against inspect"_s, peer[0], reader[0], 10, u"ms"_s, Bound::AtLeast);
    }
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QTemporaryDir scratch;
    const auto arguments = QCoreApplication::arguments();
    Results results;
    measureWindow(results);
    if (!arguments.contains(u"--window-only")) {
        measureGrowth(results, scratch);
        measureAgainstPeers(results, arguments.value(1));
    }
    results.print();
    return 0;
}
