#pragma once

#include "core/catalogue/catalogue.h"
#include "core/import/import.h"
#include "core/sizes/profile.h"

namespace tokenline {

/// "30B-A3B", "8x7B", "qwen3moe", and the families whose every member has experts.
bool soundsLikeExperts(const std::string& name);

/// Finds the presets that a source names in its own words. Where it is not sure it finds none.
class ModelMatcher {
public:
    explicit ModelMatcher(const Catalogue& catalogue);

    ModelPtr modelOf(const ImportedRun& run);
    QuantisationPtr quantisationOf(const ImportedRun& run) const;
    /// In the mix that is nearest to the run's size or, if it has none, in `named`. Null if they do not agree.
    const ModelProfile* profileOf(const ModelPtr& model, double weightsBytes, const QuantisationPtr& named);

private:
    ModelPtr byName(const std::string& label) const;
    ModelPtr byParams(const ImportedRun& run) const;
    const ModelProfile& profileIn(const ModelPtr& model, const QuantisationPtr& mix);

    const Catalogue& m_catalogue;
    std::multimap<std::string, std::pair<std::string, ModelPtr>, std::less<>> m_byFirstLetters;
    std::map<std::string, QuantisationPtr, std::less<>> m_mixes;
    std::map<std::pair<double, std::string>, ModelPtr> m_byParams;
    std::map<std::pair<ModelPtr, QuantisationPtr>, ModelProfile> m_profiles;
    std::map<std::pair<ModelPtr, double>, const ModelProfile*> m_nearest;
};

} // namespace tokenline
