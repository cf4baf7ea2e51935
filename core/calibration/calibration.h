#pragma once

#include "core/base/error.h"
#include "core/calibration/experience.h"
#include "core/calibration/terms.h"

#include <map>
#include <mutex>
#include <unordered_map>

namespace tokenline {

/// What a prediction rests on: published runs on this device, on its architecture, or neither.
TOKENLINE_ENUM(Evidence, (Device, "device"), (Architecture, "architecture"), (None, "none"));

/// Reasons for a prediction to be less sure. Each adds its own variance to the range.
TOKENLINE_ENUM(Doubt, (Always, "always"), (UnseenDevice, "unseen_device"), (UnseenArchitecture, "unseen_architecture"),
               (Experts, "experts"), (LongContext, "long_context"), (Offload, "offload"), (Batch, "batch"),
               (SeveralCards, "several_cards"), (Speculation, "speculation"), (UnseenModels, "unseen_models"),
               (Assumed, "assumed"));

using Doubts = EnumArray<Doubt, bool>;
using Spreads = EnumArray<Doubt, double>;

/// Half the width of the 80% range, as a logarithm.
double halfWidth(const Spreads& spreads, const Doubts& doubts);

struct Pool {
    Terms factors = unitTerms;
    int runs = 0; ///< Of generation, among those fitted.
};

/// The constants for one device, runtime and back end, or what a model changes in them.
struct Tuning {
    Terms terms = unitTerms;
    Evidence evidence = Evidence::None;
    int runs = 0;             ///< That the evidence consists of.
    bool knowsModels = false; ///< There are runs of the model's family on this back end.
};

/// Remembers what each model comes to, since a search asks again for every machine. A copy starts empty.
class ModelTunings {
public:
    ModelTunings() = default;
    ModelTunings(const ModelTunings& /*other*/) {}
    ModelTunings& operator=(const ModelTunings&) = delete;

private:
    friend struct Calibration;

    std::mutex m_mutex;
    std::map<std::tuple<Backend, Runtime, Kinship, std::string>, Tuning, std::less<>> m_known;
};

struct Calibration {
    std::unordered_map<std::string, Pool> pools;
    Spreads spreads{};
    EnumArray<Phase, Likenesses> likenesses{};

    mutable ModelTunings modelTunings;

    Tuning tuningFor(const PoolNames& names) const;
    Tuning tuningFor(const ModelProfile& model, std::string_view quantisation, Runtime runtime, Backend backend) const;
};

Result<Calibration> readCalibration(std::string_view text);
std::string writeCalibration(const Calibration& calibration);

} // namespace tokenline
