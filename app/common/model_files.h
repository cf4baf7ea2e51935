#pragma once

#include "app/common/model_words.h"

namespace tokenline {

/// The models in the local Ollama store, which is found without asking the server.
QStringList storedOllamaModels();

/// A path, or the name of a model in the local Ollama store.
Result<OpenedModel> openModelAt(const QString& pathOrName);

bool isLocalModel(const QString& pathOrName);

/// Puts the gaps into the model itself, so that its preset keeps them.
OpenedModel withGapsNoted(OpenedModel opened);

} // namespace tokenline
