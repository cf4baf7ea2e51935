#include "app/common/errors.h"

#include "app/common/format.h"
#include "app/common/hub_words.h"
#include "app/common/labels.h"
#include "app/common/model_words.h"
#include "app/common/rule_words.h"
#include "app/common/table_columns.h"
#include "core/base/numbers.h"

#include <QDir>

namespace tokenline {
namespace {

QString fieldName(const std::string& name, Naming naming)
{
    const auto field = fromName<Field>(name);
    return field && naming == Naming::Labels ? label(*field) : qs(name);
}

QString listOf(const std::vector<std::string>& names, Naming naming)
{
    QStringList list;
    for (const auto& name : names)
        list << fieldName(name, naming);
    list.removeDuplicates();
    return list.join(u", ");
}

QString rangeText(const Error& error, Naming naming)
{
    const auto field = fromName<Field>(error.subject);
    const auto limit = [&](double value) {
        return field && naming == Naming::Labels ? fieldText(value, specOf(*field).unit) : qs(plainNumber(value));
    };
    return Tr::tr("%1 is out of range. Use %2 to %3.").arg(qs(error.text), limit(error.low), limit(error.high));
}

QString cause(const Error& error, Naming naming)
{
    const QString text = qs(error.text);
    const QString related = listOf(error.related, naming);
    switch (error.fault) {
    case Fault::NotANumber:
        return related.isEmpty() ? Tr::tr("“%1” is not a finite number in a unit that fits here.").arg(text)
                                 : Tr::tr("“%1” is not a number or one of: %2.").arg(text, related);
    case Fault::AmbiguousNumber:
        return Tr::tr("“%1” could mean a fraction or thousands. Leave out the mark, or give fewer or more than three "
                      "decimals.")
            .arg(text);
    case Fault::NotWhole:
        return Tr::tr("%1 is not a whole number.").arg(text);
    case Fault::OutOfRange:
        return rangeText(error, naming) +
               (related.isEmpty() ? QString() : u' ' + Tr::tr("These also work: %1.").arg(related));
    case Fault::UnknownName:
        return Tr::tr("“%1” is unknown. Did you mean: %2?").arg(text, listOf(error.related, Naming::Flags));
    case Fault::Missing:
        return related.isEmpty() ? Tr::tr("A value is needed.")
                                 : Tr::tr("A value is needed here, or for one of: %1.").arg(related);
    case Fault::Contradiction:
        return Tr::tr("%1 does not go with what is set for: %2.").arg(text, related) + u' ' + ruleText(error);
    case Fault::Unsupported:
        return error.subject == nameOf(Field::Device)
                   ? Tr::tr("“%1” cannot share one machine. Only discrete cards can be mixed, up to 16.").arg(text)
                   : Tr::tr("“%1” is not supported.").arg(text);
    case Fault::NoHeader:
        return Tr::tr("No row names the columns. Expected headings such as: %1.")
            .arg(listOf(error.related, Naming::Flags));
    case Fault::DuplicateColumn:
        return Tr::tr("Two columns have this meaning. Remove or rename one.");
    case Fault::RaggedRow:
        return Tr::tr("The row has %1 values for %2 columns. Put quotes around a value that holds the separator.")
            .arg(error.high)
            .arg(error.low);
    case Fault::UnclosedQuote:
        return Tr::tr("A quote is never closed, or the row is longer than 1 MiB.");
    case Fault::FailedRows:
        return Tr::tr("Rows with an error: %1. The error column says why.").arg(wholeText(error.high));
    case Fault::TooFewPoints:
        return Tr::tr(
            "A line needs at least two runs of different sizes: one alone cannot tell bandwidth from fixed cost.");
    case Fault::EqualSizes:
        return Tr::tr("All runs have the same size, so they cannot tell bandwidth from fixed cost. Add a smaller or a "
                      "larger model.");
    case Fault::NoSlope:
        return Tr::tr(
            "Larger models are no slower in these runs, so memory bandwidth is not what limits them and no line fits.");
    case Fault::Damaged:
        return text.isEmpty() ? Tr::tr("The content is damaged or of another kind.")
                              : Tr::tr("The content is damaged or of another kind (%1).").arg(text);
    case Fault::NewerVersion:
        return Tr::tr("It was saved by a newer Tokenline (format %1). Update Tokenline to open it.").arg(text);
    case Fault::OlderData:
        return Tr::tr("It is dated %1, which is older than what is in use (%2).").arg(text, related);
    case Fault::TooLarge:
        return error.subject.empty() ? Tr::tr("It is larger than the limit of %1.").arg(memoryText({error.high}))
                                     : Tr::tr("There are more than the limit of %1.").arg(wholeText(error.high));
    case Fault::UnclearColumns:
        return describeDoubt(error);
    case Fault::NoTimings:
        return Tr::tr(
            "No timings were found. Expected the output of llama.cpp or one of its benchmarks, Ollama, LM Studio, "
            "mlx-lm or vLLM, or a table with a speed or time column.");
    case Fault::NotAModel:
        return Tr::tr("It is not a GGUF file, a safetensors folder or a config.json.");
    case Fault::Truncated:
        return Tr::tr("The header describes more than the file holds. The download may be incomplete.");
    case Fault::Incomplete:
        return describeIncomplete(error);
    case Fault::NoServer:
        return Tr::tr("No Ollama answers at %1. Start it, or set OLLAMA_HOST.").arg(text);
    case Fault::ServerError:
        return Tr::tr("Ollama replied with an error: %1").arg(text);
    case Fault::TimedOut:
        return Tr::tr("Ollama did not answer in time.");
    case Fault::TooFewTokens:
        return Tr::tr("It stopped after too few tokens to be timed.");
    case Fault::Cancelled:
        return Tr::tr("Cancelled. Finished runs are kept.");
    case Fault::Hub:
        return hubProblemText(error);
    case Fault::NoSuchFile:
        return Tr::tr("The file is missing or cannot be opened.");
    case Fault::CannotRead:
        return Tr::tr("It cannot be read: %1.").arg(text);
    case Fault::CannotWrite:
        return Tr::tr("It cannot be written: %1.").arg(text);
    }
    return {};
}

} // namespace

QString describe(const Error& error, Naming naming)
{
    QStringList parts;
    if (!error.file.empty())
        parts << QDir::toNativeSeparators(qs(error.file));
    if (error.line > 0)
        parts << Tr::tr("line %1").arg(error.line);
    if (!error.subject.empty())
        parts << fieldName(error.subject, naming);
    return (parts << cause(error, naming)).join(u": ");
}

} // namespace tokenline
