#include "core/launch/draft_flags.h"

#include "core/base/json.h"
#include "core/base/numbers.h"
#include "core/base/text.h"

namespace tokenline {
namespace {

struct MethodNames {
    const char* llamaCpp = "";
    const char* vllm = "";
    const char* sglang = "";
};

constexpr auto methods = paired<Drafter, MethodNames>({
    {Drafter::None, {}},
    {Drafter::Mtp, {"draft-mtp", "mtp", "EAGLE"}},
    {Drafter::Eagle, {"draft-eagle3", "eagle3", "EAGLE3"}},
    {Drafter::Dflash, {"draft-dflash", "dflash", "DFLASH"}},
    {Drafter::Model, {"draft-simple", "draft_model", "STANDALONE"}},
});

/// Where the runtime can fetch the draft model; empty if that is not known.
std::string repositoryOf(const Draft& draft, const RuntimeRules& rules)
{
    if (!draft.preset || rules.formats[0] == FileFormat::Mlx)
        return {};
    const auto& repository = rules.usesGgml ? draft.preset->traits.ggufRepository : draft.preset->repository;
    if (!isName(repository))
        return {};
    return rules.usesGgml ? repository + ':' + std::string(rules.draftQuantisation) : repository;
}

} // namespace

Words draftWords(const SetUp& setUp, std::vector<LaunchHint>& hints)
{
    const auto& draft = setUp.settings.draft;
    const auto& rules = setUp.rig->rules();
    if (!draft)
        return {};
    if (!contains(rules.drafters, draft->drafter)) {
        hints.push_back(LaunchHint::DrafterElsewhere);
        return {};
    }
    const bool isSeparate = draft->drafter != Drafter::Mtp;
    const auto repository = repositoryOf(*draft, rules);
    const std::string source = repository.empty() ? "DRAFTER" : repository;
    if (isSeparate && repository.empty())
        hints.push_back(LaunchHint::NameTheDrafter);
    if (!isSeparate && rules.usesGgml)
        hints.push_back(LaunchHint::NeedsHeads);

    const auto& method = methods[draft->drafter];
    const auto tokens = plainNumber(draft->tokens);
    Words words;
    switch (setUp.rig->runtime) {
    case Runtime::LlamaCpp:
        words = {"--spec-type", method.llamaCpp, "--spec-draft-n-max", tokens};
        if (isSeparate)
            words.insert(words.end(), {repository.empty() ? "-md" : "-hfd", source});
        break;
    case Runtime::Ollama:
        words = {"PARAMETER draft_num_predict " + tokens};
        break;
    case Runtime::Mlx:
        words = {"--draft-model", source, "--num-draft-tokens", tokens};
        break;
    case Runtime::Vllm: {
        Json config{{"method", method.vllm}, {"num_speculative_tokens", static_cast<int>(draft->tokens)}};
        if (isSeparate)
            config["model"] = source;
        words = {"--speculative-config", config.dump(-1, ' ', false, Json::error_handler_t::replace)};
        break;
    }
    case Runtime::Sglang:
        words = {"--speculative-algorithm", method.sglang, "--speculative-num-draft-tokens",
                 plainNumber(draft->tokens + 1)};
        if (draft->drafter != Drafter::Dflash)
            words.insert(words.end(), {"--speculative-num-steps", tokens, "--speculative-eagle-topk", "1"});
        if (isSeparate)
            words.insert(words.end(), {"--speculative-draft-model-path", source});
        break;
    }
    return words;
}

} // namespace tokenline
