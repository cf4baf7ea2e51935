#pragma once

#include "core/catalogue/catalogue.h"

#include <map>

namespace tokenline {

/// Hardware that a source names.
struct NamedHardware {
    std::string device;  ///< As the `device` input takes it; empty unless every part is known.
    double count = 0;    ///< Of alike cards; 0 if it is not stated.
    double peakGbps = 0; ///< Of one. Known too where the name fits several presets that agree on it.

    bool isKnown() const { return peakGbps > 0 || !device.empty(); }
};

/// Finds devices in "2x RTX 3090", "MacBook Pro M3 Max (40-core GPU)" or a driver's list of names.
class DeviceMatcher {
public:
    explicit DeviceMatcher(const Catalogue& catalogue);

    const NamedHardware& hardwareIn(std::string_view text);

private:
    std::vector<DevicePtr> candidatesFor(std::string_view name) const;

    using Index = std::map<std::string, std::vector<DevicePtr>, std::less<>>;

    Index m_byName;
    Index m_byFamily;
    std::map<std::string, NamedHardware, std::less<>> m_known;
};

} // namespace tokenline
