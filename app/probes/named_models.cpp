#include "app/probes/named_models.h"

#include "app/common/builtin.h"
#include "app/common/files.h"
#include "app/common/hub_words.h"
#include "app/common/model_files.h"
#include "app/common/options.h"
#include "app/common/store.h"
#include "core/base/text.h"
#include "core/hub/problem.h"

#include <QDeadlineTimer>

namespace tokenline {
namespace {

constexpr std::chrono::seconds reportInterval{2};

template <typename Value, typename Make>
const Value& remembered(std::map<std::string, Value>& known, const std::string& key, Make make)
{
    const auto found = known.find(key);
    return found != known.end() ? found->second : known.emplace(key, make()).first->second;
}

/// Silent unless the work proves slow.
HubProgress terminalProgress(const std::string& repository)
{
    return [repository, next = QDeadlineTimer(reportInterval)](double /*share*/, double bytes) mutable {
        if (next.hasExpired()) {
            printError(qs(repository) + u": "_s + receivedText(bytes));
            next.setRemainingTime(reportInterval);
        }
        return true;
    };
}

bool hasFileEnding(std::string_view text)
{
    return text.ends_with(".gguf") || text.ends_with(".json") || text.ends_with(".safetensors");
}

NamedModel alone(OpenedModel opened)
{
    Presets presets{.models = {std::make_shared<const Model>(opened.model)}};
    return {std::move(opened), std::move(presets)};
}

Result<NamedModel> fromDisk(const std::string& name)
{
    // A mistyped path must not go out to the network, so a bare OWNER/REPO only earns a hint.
    const auto address = parseHubAddress(name);
    if (address && address->path.empty() && !hasFileEnding(name) && !isLocalModel(qs(name)))
        return fail(inFile(qs(name))(hubError(HubProblem::NeedsPrefix, hubName(*address))));
    return openModelAt(qs(name)).map(alone);
}

/// Stands in for a hub that cannot be asked, but never for its answer.
Result<NamedModel> fromLibrary(const HubAddress& address, std::string_view quant, const Error& cause)
{
    using enum HubProblem;
    if (!contains(std::array{SwitchedOff, Unreachable, TimedOut}, hubProblemOf(cause)))
        return fail(cause);
    const auto kept = keptModelAt(address, loadLibrary().value_or(Library()).presets.models, quant);
    if (!kept)
        return fail(cause);
    printError(Tr::tr("Hugging Face is out of reach, so the kept preset %1 is used.").arg(qs(kept->id)));
    OpenedModel opened{.model = *kept};
    for (const auto& name : kept->unverified)
        if (const auto gap = fromName<Gap>(name))
            opened.gaps.push_back(*gap);
    return alone(std::move(opened));
}

Result<void> keep(const Presets& presets)
{
    return loadLibrary().and_then([&](const Library& before) {
        Library after = before;
        after.add({presets});
        return storeChange(before, after).map([](const auto& /*conflicts*/) {});
    });
}

} // namespace

Presets NamedModel::as(const std::string& id) const
{
    auto model = std::make_shared<Model>(*presets.models.front());
    model->id = id;
    return {.models = {std::move(model)}, .quantisations = presets.quantisations};
}

bool NamedModels::needsOpening(std::string_view text, const Catalogue& catalogue)
{
    if (namesHub(text))
        return true;
    if (text.empty() || catalogue.hasModel(text))
        return false;
    return containsText(text, "/") || containsText(text, "\\") || hasFileEnding(text) || isLocalModel(qs(text));
}

Result<NamedModel> NamedModels::open(const std::string& name, std::string_view quant)
{
    if (!namesHub(name))
        return fromDisk(name);
    return remembered(m_answers, name + '\n' + std::string(quant), [&] {
        // Ollama calls what it pulled from Hugging Face "hf.co/OWNER/REPO:QUANT".
        if (isLocalModel(qs(name)))
            return fromDisk(name);
        return parseHubAddress(name).and_then([&](const HubAddress& address) {
            return fromHub(address, quant).or_else([&](const Error& cause) {
                return fromLibrary(address, quant, cause);
            });
        });
    });
}

Result<Presets> NamedModels::presetsFor(const Inputs& inputs, const Catalogue& catalogue)
{
    const auto text = inputs.text(Field::Model);
    if (!needsOpening(text, catalogue))
        return Presets();
    const std::string name(text);
    return open(name, inputs.text(Field::Quant)).map([&](const NamedModel& named) { return named.as(name); });
}

Result<NamedModel> NamedModels::fromHub(const HubAddress& address, std::string_view quant)
{
    const auto& repository = remembered(m_repositories, hubName({address.repository, address.revision}),
                                        [&] { return listRepository(address, terminalProgress(address.repository)); });
    if (!repository)
        return fail(repository.error());
    const auto variant = chooseVariant(address, repository->variants, quant);
    if (!variant)
        return fail(inFile(qs(address.repository))(variant.error()));
    return remembered(m_variants, hubName({address.repository, address.revision, variant->path}),
                      [&] { return read(*repository, *variant); });
}

Result<NamedModel> NamedModels::read(const HubRepository& repository, const HubVariant& variant) const
{
    const auto opened = readVariant(repository, variant, terminalProgress(repository.address.repository));
    if (!opened)
        return fail(opened.error());
    const auto presets = presetsOf(opened->model, variant, builtinKnowledge().catalogue);
    // The answer is good even where it cannot be kept.
    if (const auto kept = m_keeping == Keeping::InLibrary ? keep(presets) : Result<void>(); !kept)
        printError(kept.error());
    return NamedModel{*opened, presets, repository.variants};
}

} // namespace tokenline
