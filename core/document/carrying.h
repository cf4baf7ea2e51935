#pragma once

#include "core/document/workspace.h"

namespace tokenline {

// What a document takes with it, and how that meets the library of whoever opens it.

/// Ready to be saved or shown to others: with a copy of all that it uses and nothing else, and with no local paths.
Document selfContained(Document document, const Workspace& workspace);

/// The sets that came with the document and that it no longer uses. They may exist nowhere else.
std::vector<SetPtr> strandedSets(const Document& document);

/// Takes presets out of the user's library. The document keeps a copy of those that it uses, and a device stays for as
/// long as one of the user's machines has it.
void removePresets(Presets removed, Library& own, Document& document, const Workspace& workspace);

struct Adoption {
    Document document;
    std::vector<std::string> differing; ///< The names of what the user has in another version.
};

/// Drops the copies that the user or the catalogue has already, so that later changes show. One that differs from the
/// user's own gets an id of its own, so that neither hides the other.
Adoption adopted(Document document, const Catalogue& builtin, const std::vector<SetPtr>& builtinSets,
                 const Library& own);

/// The expected speed before anyone's own runs adjust it, and so the same for every reader; 0 if there is none.
double calibratedTps(Inputs inputs, const Workspace& workspace);

} // namespace tokenline
