#include "core/import/json_record.h"

#include "core/base/json.h"
#include "core/base/numbers.h"
#include "core/base/text.h"

namespace tokenline {
namespace {

constexpr std::size_t mostMembers = 500;
constexpr std::size_t longestName = 120;
constexpr std::size_t longestValue = 1000;

/// Hands on each value with its dotted name, and whether an array holds it.
template <typename OnValue>
class Walker : public nlohmann::json_sax<Json> {
public:
    explicit Walker(OnValue onValue) : m_onValue(std::move(onValue)) {}

    bool null() override { return give({}); }
    bool boolean(bool value) override { return give(value ? "true" : "false"); }
    bool number_integer(number_integer_t value) override { return give(std::to_string(value)); }
    bool number_unsigned(number_unsigned_t value) override { return give(std::to_string(value)); }
    bool number_float(number_float_t value, const string_t&) override { return give(plainNumber(value)); }
    bool string(string_t& value) override { return give(value); }
    bool binary(binary_t&) override { return true; }
    bool parse_error(std::size_t, const std::string&, const Json::exception&) override { return false; }

    bool key(string_t& name) override
    {
        m_name.resize(m_nameStarts.back());
        m_name.append(m_name.empty() ? "" : ".").append(name);
        m_name.resize(std::min(m_name.size(), longestName));
        return true;
    }
    bool start_object(std::size_t) override
    {
        m_nameStarts.push_back(m_name.size());
        return true;
    }
    bool end_object() override
    {
        m_name.resize(m_nameStarts.back());
        m_nameStarts.pop_back();
        return true;
    }
    bool start_array(std::size_t) override
    {
        ++m_arrays;
        return true;
    }
    bool end_array() override
    {
        --m_arrays;
        return true;
    }

private:
    bool give(std::string_view value)
    {
        m_onValue(m_name, value, m_arrays > 0);
        return true;
    }

    OnValue m_onValue;
    std::string m_name;
    std::vector<std::size_t> m_nameStarts;
    std::size_t m_arrays = 0;
};

JsonRecord parse(std::string_view object)
{
    JsonRecord record;
    Walker walker([&](const std::string& name, std::string_view value, bool isInArray) {
        // Whether a streamed reply has ended is the one fact that sits in an array.
        if ((!isInArray || name == "choices.finish_reason") && record.names.size() < mostMembers) {
            record.names.push_back(name);
            record.values.emplace_back(value.size() <= longestValue ? value : std::string_view());
        }
    });
    record.isWhole = Json::sax_parse(object, &walker);
    return record;
}

} // namespace

JsonRecord JsonRecord::of(std::string_view object)
{
    auto record = parse(object);
    return record.isWhole ? std::move(record) : parse(withoutNonFinite(object));
}

bool JsonRecord::has(std::string_view name) const
{
    return contains(names, name);
}

std::string_view JsonRecord::text(std::initializer_list<std::string_view> wanted) const
{
    for (const auto name : wanted)
        if (const auto found = std::ranges::find(names, name); found != names.end())
            return values[static_cast<std::size_t>(found - names.begin())];
    return {};
}

double JsonRecord::number(std::initializer_list<std::string_view> wanted) const
{
    const auto value = text(wanted);
    return value.empty() ? 0 : parseQuantity(value, Unit::Plain).value_or(0);
}

std::size_t objectLength(std::string_view text)
{
    int depth = 0;
    bool inString = false;
    char previous = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char c = text[i];
        const bool mayContinue = previous == '[' || previous == ',' || previous == ':';
        if (c == '\n' && (inString || (!mayContinue && text.substr(i + 1).starts_with("{\""))))
            return i;
        if (inString && c == '\\')
            ++i;
        else if (c == '"')
            inString = !inString;
        else if (!inString && c == '{')
            ++depth;
        else if (!inString && c == '}' && --depth == 0)
            return i + 1;
        if (c > ' ')
            previous = c;
    }
    return text.size();
}

std::size_t findObject(std::string_view text)
{
    for (auto at = text.find('{'); at != std::string_view::npos; at = text.find('{', at + 1))
        if (const auto next = text.find_first_not_of(" \t\n", at + 1);
            next != std::string_view::npos && text[next] == '"')
            return at;
    return std::string_view::npos;
}

std::string stringsIn(std::string_view object)
{
    std::string text;
    Walker walker([&](const std::string&, std::string_view value, bool) {
        if (containsText(value, " "))
            text.append(value).append(value.ends_with('\n') ? "" : "\n");
    });
    Json::sax_parse(object, &walker);
    return text;
}

} // namespace tokenline
