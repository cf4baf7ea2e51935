#pragma once

#include "core/resolve/resolve.h"

namespace tokenline {

/// What ages: the catalogues, the prices and the ratings. A file may hold any of the three.
struct DataFile {
    std::string catalogueDate; ///< Blank where there is no catalogue.
    Presets catalogue;
    std::shared_ptr<const Market> market;
    std::shared_ptr<const Ratings> ratings;

    /// Takes over the parts that `newer` has.
    void overlay(const DataFile& newer);
};

/// Checks every entry, though not yet what entries refer to.
Result<DataFile> readDataFile(std::string_view text);
std::string writeDataFile(const DataFile& file);
/// All that is known now, as a start for a newer file.
DataFile dataOf(const Knowledge& knowledge);

/// Fails, having changed nothing, if a part is older than the one known or refers to something unknown.
/// Presets are added or replaced and never removed, so that every document still opens.
Result<Knowledge> updated(Knowledge knowledge, const DataFile& file);
/// Without the parts that are older than those known, as after an upgrade of the program.
DataFile withoutOlderParts(DataFile file, const Knowledge& knowledge);

/// Adds the built-in prices, ratings and dates, which `textOf` gives by file name.
Result<Knowledge> withFacts(Knowledge knowledge, const std::function<std::string(std::string_view)>& textOf);
/// One model to a line, so that a refit is easy to review.
std::string writeRatings(const Ratings& ratings);

} // namespace tokenline
