#pragma once

#include "app/common/text.h"
#include "core/model_files/model_file.h"
#include "core/resolve/resolve.h"

namespace tokenline {

/// The models in the local Ollama store, which is found without asking the server.
QStringList storedOllamaModels();

/// A path, or the name of a model in the local Ollama store.
Result<OpenedModel> openModelAt(const QString& pathOrName);

/// Where the `model` input is not an id but something to open, reads it. The model takes the input's text as its id.
Result<Presets> modelNamedBy(const Inputs& inputs, const Catalogue& catalogue);

QString describe(Gap gap);

} // namespace tokenline
