#include "app/common/model_words.h"

#include "core/base/text.h"
#include "core/model_files/refusal.h"

namespace tokenline {
namespace {

QString reason(Refusal refusal, const QString& names)
{
    switch (refusal) {
    case Refusal::Architecture:
        return Tr::tr("The architecture “%1” is unknown, so its weights cannot be counted from a config.").arg(names);
    case Refusal::MissingKeys:
        return Tr::tr("The model cannot be worked out without: %1.").arg(names);
    case Refusal::Setting:
        return Tr::tr("These settings may change the count of weights, and are not understood: %1.").arg(names);
    case Refusal::Quantisation:
        return Tr::tr("The size cannot be worked out, as this part of the quantisation is not understood: %1.")
            .arg(names);
    }
    return {};
}

} // namespace

QString describe(Gap gap)
{
    switch (gap) {
    case Gap::Architecture:
        return Tr::tr(
            "The architecture is unknown, so its cache is worked out as for ordinary attention and may be too large.");
    case Gap::Cache:
        return Tr::tr("The size of the cache could not be worked out. Type it as the cache size.");
    case Gap::SlidingLayers:
        return Tr::tr("Which layers use the sliding window could not be worked out, so all count as full attention.");
    case Gap::Experts:
        return Tr::tr("How many experts a token uses could not be worked out, so all count as read.");
    case Gap::ExactBytes:
        return Tr::tr("A config.json holds no weights, so the size is worked out for the chosen quantisation.");
    case Gap::QuantisedBytes:
        return Tr::tr(
            "A config.json holds no weights, so the size is worked out from the quantisation that it describes.");
    case Gap::Parameters:
        return Tr::tr("The weights are packed in an unknown way. Their size is exact, but their count is a guess.");
    case Gap::Runtime:
        return Tr::tr(
            "This quantisation may need a program that is not among the runtimes. Its speed is estimated as for vLLM.");
    }
    return {};
}

QString describeIncomplete(const Error& error)
{
    const auto refusal = fromName<Refusal>(error.rule);
    const QString why = reason(refusal.value_or(Refusal::MissingKeys), qs(joined(error.related, ", ")));
    if (!refusal)
        return why;
    return why + u' ' +
           Tr::tr("Open its weights instead (the safetensors folder or a GGUF file), or type its parameters and file "
                  "size.");
}

} // namespace tokenline
