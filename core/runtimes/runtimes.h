#pragma once

#include "core/catalogue/catalogue.h"

namespace tokenline {

// Which runtimes, back ends and files go together. No devices stands for a typed one, which may be anything.

/// The usual one first; empty where the runtime cannot drive these devices.
std::vector<Backend> backendsFor(const std::vector<DevicePtr>& devices, Runtime runtime);
std::vector<Runtime> runtimesFor(const std::vector<DevicePtr>& devices);

bool loads(Runtime runtime, FileFormat format);
Runtime usualRuntime(FileFormat format);
std::string_view usualQuantisation(Runtime runtime, const Model* model);

} // namespace tokenline
