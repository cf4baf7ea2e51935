#pragma once

#include "core/document/library.h"
#include "core/document/scene.h"

namespace tokenline {

/// What a .tokenline file holds.
struct Document {
    Inputs inputs;
    /// Copies of what the inputs name. They take precedence, so a later catalogue cannot change a saved result.
    Library carried;
    /// As it was when saved, so that a later calibration cannot change it unnoticed; 0 if there was none.
    double expectedTps = 0;

    std::vector<Scene> scenes; ///< A teacher's own.

    bool operator==(const Document&) const = default;
};

/// The first screen: the M2 Pro with its published measurements.
Document startingDocument();

Result<Document> readDocument(std::string_view text);
std::string writeDocument(const Document& document);

} // namespace tokenline
