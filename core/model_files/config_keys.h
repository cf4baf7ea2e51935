#pragma once

#include "core/base/json.h"
#include "core/model_files/families.h"

namespace tokenline {

/// The text model's settings in a config.json, each under its commonest name and with its class's defaults filled in.
/// A value of the wrong kind is refused, never taken for a missing one.
class Config {
public:
    explicit Config(const Json& file);

    const std::string& type() const { return m_type; }
    const Family& family() const { return m_family ? *m_family : likelyFamily(); }
    bool has(Habit habit) const { return family().has(habit); }

    /// Null if it is not set. A key within an object is written "object.key".
    const Json& value(const std::string& key) const;
    bool isSet(const std::string& key) const { return !value(key).is_null(); }
    bool isOn(const std::string& key, bool fallback = false) const;
    double number(const std::string& key, double fallback = 0) const;
    /// Refuses the config unless this is a positive number.
    double needed(const std::string& key) const;
    /// Whether a list of layer numbers has this one.
    bool lists(const std::string& key, std::size_t layer) const;
    /// The entry of a list with one for each layer, or else the one value for them all.
    const Json& valueAt(const std::string& key, std::size_t layer) const;
    double numberAt(const std::string& key, std::size_t layer, double fallback = 0) const;
    double neededAt(const std::string& key, std::size_t layer) const;

    /// Refuses an unknown architecture, and a known one with settings that could add weights unseen.
    void requireUnderstood() const;

private:
    Json m_keys;
    std::string m_type;
    std::string m_className;
    const Family* m_family = nullptr;
};

/// The file's own object, then each that is nested in it on the way to the text model's.
std::vector<const Json*> wrappersOf(const Json& file);

} // namespace tokenline
