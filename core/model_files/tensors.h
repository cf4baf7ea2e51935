#pragma once

#include "core/base/json.h"
#include "core/model_files/model_file.h"

namespace tokenline {

// What the readers in this folder share. They throw `BadContent`.

inline constexpr double maxTensors = 500'000;
inline constexpr double maxHeaderKeys = 20'000;
inline constexpr double maxLayerCount = 2000;

struct Tensor {
    std::string name;
    std::string type;
    double weights = 0;
    double bytes = 0;
    double outerSize = 0;
};

struct GgufHeader {
    Json keys = Json::object(); ///< Without long arrays and long texts.
    std::vector<Tensor> tensors;
};

GgufHeader readGgufHeader(std::istream& file);
OpenedModel modelFrom(const GgufHeader& header);

std::vector<Tensor> readSafetensorsHeader(std::istream& file);
/// With its weights at hand, a model is read even where its config alone would be refused.
OpenedModel modelFromSafetensors(const Json& config, const std::vector<Tensor>& tensors);
/// Gives a model from its config.json the exact bytes of these tensors.
void addSafetensors(OpenedModel& opened, const Json& config, const std::vector<Tensor>& tensors);

/// Refuses a config that it cannot count.
OpenedModel modelFromConfigJson(const Json& file);

/// How often a full-attention layer comes among sliding ones, for architectures that do not say; 0 if unknown.
int fullAttentionInterval(std::string_view architecture);
bool isKnownArchitecture(std::string_view architecture);

/// Layers of one kind may differ, so their heads are averaged; only their sum matters.
void addAlike(AttentionLayers& all, const AttentionLayers& layer);
/// Keeps the narrowest width, as a mean would not be a whole number of blocks. The rest goes undescribed.
void addDenseLayer(ModelShape& shape, double width);

/// By their names in a checkpoint: vision and audio towers, and with them the layers that predict further tokens.
bool isInTower(std::string_view name);
bool isOutsideTextModel(std::string_view name, double layers);

inline constexpr double usualConvolution = 4;

/// The state that one sequence keeps in a Mamba-2 or DeltaNet layer: the convolution's tail and the matrix, as f32.
constexpr double recurrentStateBytes(double inner, double state, double groups, double kernel)
{
    return 4 * (std::max(0.0, kernel - 1) * (inner + 2 * groups * state) + state * inner);
}

/// Whether the text holds one of these words, which have spaces between them.
bool holdsAny(std::string_view text, std::string_view words);

/// Null if there is none.
const Json& memberOf(const Json& object, const std::string& key);

/// The first of these keys that holds a number.
std::optional<double> numberIn(const Json& object, std::initializer_list<std::string> keys);

/// Bytes from here to the end, leaving the position as it is.
double bytesLeftIn(std::istream& file);

} // namespace tokenline
