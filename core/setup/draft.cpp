#include "core/setup/draft.h"

#include "core/base/bisect.h"

namespace tokenline {
namespace {

struct Habits {
    double tokens = 0;
    double mostUsefulTokens = 0;
    EnumArray<TextKind, double> hitChance{}; ///< For mixed text, code and prose.
};

// The chances are worked back from published acceptance rates.
constexpr auto habits = paired<Drafter, Habits>({
    {Drafter::None, {}},
    {Drafter::Mtp, {2, 4, {{0.83, 0.92, 0.62}}}},
    {Drafter::Eagle, {3, 7, {{0.74, 0.82, 0.64}}}},
    {Drafter::Dflash, {15, 15, {{0.85, 0.915, 0.75}}}},
    {Drafter::Model, {5, 16, {{0.76, 0.86, 0.68}}}},
});

/// Some full-attention layers as wide as the target's, and its output matrix.
ModelProfile headOf(const ModelProfile& target, double layers)
{
    ModelProfile head{.bytes = {.output = target.bytes.output},
                      .weights = {.output = target.weights.output},
                      .layers = layers,
                      .attentionLayers = layers,
                      .hidden = target.hidden,
                      .vocab = target.vocab,
                      .heads = target.heads,
                      .kvHeads = target.kvHeads,
                      .packing = target.packing,
                      .latentAttention = target.latentAttention};
    head.full.add(target.full, layers / std::max(1.0, target.attentionLayers));
    return head;
}

/// One more layer of the model itself. Files keep all but its experts at 8 bits or more.
ModelProfile mtpHead(const ModelProfile& target)
{
    auto head = headOf(target, 1);
    head.weights.layers = target.weights.layers / target.layers;
    head.bytes.layers = std::max(target.bytes.layers / target.layers, head.weights.layers * plainBits / bitsPerByte);
    if (target.hasExperts()) {
        head.weights.experts = target.weights.experts / target.expertLayers;
        head.bytes.experts = target.bytes.experts / target.expertLayers;
        head.expertLayers = 1;
        head.expertShare = target.expertShare;
    }
    return head;
}

/// Dense layers at 16 bits, trained apart from the model.
ModelProfile trainedHead(const ModelProfile& target, double layers, double vocabulary)
{
    constexpr double squareMatricesInALayer = 12;
    constexpr double bytesPerWeight = 2;
    auto head = headOf(target, layers);
    head.weights = head.weights.scaled(std::min(1.0, vocabulary / target.vocab));
    head.bytes = head.bytes.scaled(std::min(1.0, vocabulary / target.vocab));
    head.weights.layers = layers * squareMatricesInALayer * target.hidden * target.hidden;
    head.bytes.layers = head.weights.layers * bytesPerWeight;
    return head;
}

} // namespace

double Draft::acceptance() const
{
    return hitChance >= 1 ? 1 : hitChance * (1 - std::pow(hitChance, tokens)) / (1 - hitChance) / tokens;
}

void Draft::setAcceptance(double acceptance)
{
    constexpr double steps = 1 << 30;
    const auto isWithin = [&](double step) {
        hitChance = step / steps;
        return this->acceptance() <= acceptance;
    };
    hitChance = lastWholeWhere(0, steps + 1, isWithin) / steps;
}

Draft usualDraft(Drafter drafter, const ModelProfile& model, TextKind text)
{
    constexpr double eagleVocabulary = 32'000;
    constexpr double dflashLayers = 5;
    Draft draft{.drafter = drafter,
                .model = model,
                .text = text,
                .tokens = habits[drafter].tokens,
                .mostUsefulTokens = habits[drafter].mostUsefulTokens,
                .hitChance = habits[drafter].hitChance[text]};
    if (drafter == Drafter::Mtp)
        draft.model = mtpHead(model);
    else if (drafter == Drafter::Eagle)
        draft.model = trainedHead(model, 1, eagleVocabulary);
    else if (drafter == Drafter::Dflash)
        draft.model = trainedHead(model, dflashLayers, model.vocab);
    const bool sharesOutput = drafter == Drafter::Mtp || drafter == Drafter::Dflash;
    draft.weights = {draft.model.bytes.total() - (sharesOutput ? draft.model.bytes.output : 0)};
    return draft;
}

} // namespace tokenline
