#pragma once

#include "app/probes/hub.h"
#include "core/inputs/inputs.h"

namespace tokenline {

struct NamedModel {
    OpenedModel opened;
    /// The model with any quantisation that it brings. One from Hugging Face has its "hf:" id, a local one none.
    Presets presets;
    std::vector<HubVariant> variants; ///< All that its repository offers.

    /// The presets, with the model under this id.
    Presets as(const std::string& id) const;
};

/// Opens the models that a command line names. Naming one on Hugging Face there is the user's request to use the
/// network, so nothing from a document may be passed here. Progress and notices go to standard error.
class NamedModels {
public:
    /// Whether a model from Hugging Face is written to the user's library.
    enum class Keeping { InLibrary, LeftToCaller };

    explicit NamedModels(Keeping keeping = Keeping::InLibrary) : m_keeping(keeping) {}

    /// Whether the text of a `model` input is something to open, and not an id.
    static bool needsOpening(std::string_view text, const Catalogue& catalogue);

    /// A path, a name in the Ollama store, or a model on Hugging Face, where `quant` picks the file if the name does
    /// not.
    Result<NamedModel> open(const std::string& name, std::string_view quant);

    /// What the `model` input names, with that text as its id; nothing if it is an id already.
    Result<Presets> presetsFor(const Inputs& inputs, const Catalogue& catalogue);

private:
    Result<NamedModel> fromHub(const HubAddress& address, std::string_view quant);
    Result<NamedModel> read(const HubRepository& repository, const HubVariant& variant) const;

    Keeping m_keeping;
    // A batch asks for each thing once, even if that fails.
    std::map<std::string, Result<NamedModel>> m_answers;
    std::map<std::string, Result<HubRepository>> m_repositories;
    std::map<std::string, Result<NamedModel>> m_variants;
};

} // namespace tokenline
