#pragma once

#include "app/common/text.h"
#include "core/model_files/model_file.h"

namespace tokenline {

/// The models in the local Ollama store, which is found without asking the server.
QStringList storedOllamaModels();

/// A path, or the name of a model in the local Ollama store.
Result<OpenedModel> openModelAt(const QString& pathOrName);

bool isLocalModel(const QString& pathOrName);

/// Puts the gaps into the model itself, so that its preset keeps them.
OpenedModel withGapsNoted(OpenedModel opened);

QString describe(Gap gap);

} // namespace tokenline
