#include "core/import/formats.h"

#include "core/base/json.h"
#include "core/base/text.h"

namespace tokenline {
namespace {

constexpr std::size_t maxObjectBytes = std::size_t{32} << 20;

/// Where the object that opens at `start` closes, or breaks off at a line that cannot belong to it.
std::size_t objectEnd(std::string_view text, std::size_t start)
{
    int depth = 0;
    bool inString = false;
    for (std::size_t i = start; i < text.size(); ++i) {
        const char c = text[i];
        if (c == '\n' && (inString || text.substr(i + 1).starts_with("{\"")))
            return i;
        if (inString && c == '\\')
            ++i;
        else if (c == '"')
            inString = !inString;
        else if (!inString && c == '{')
            ++depth;
        else if (!inString && c == '}' && --depth == 0)
            return i + 1;
    }
    return text.size();
}

double numberAt(const Json& object, const char* key)
{
    const auto found = object.find(key);
    return found != object.end() && found->is_number() ? found->get<double>() : 0;
}

std::string textOf(const Json& value)
{
    return value.is_string() ? value.get<std::string>() : value.dump();
}

void importServerReply(const Json& timings, const std::string& model, std::size_t line, Import& import)
{
    if (numberAt(timings, "draft_n") > 0)
        return import.skip(SkipReason::Speculative, line);
    const double generated = numberAt(timings, "predicted_n");
    if (generated == 0)
        return import.skip(SkipReason::NoTiming, line);
    import.add({.label = model.substr(model.find_last_of("/\\") + 1),
                .tps = generated / numberAt(timings, "predicted_ms") * 1000,
                .context = numberAt(timings, "cache_n") + numberAt(timings, "prompt_n"),
                .generated = generated,
                .countsFirstToken = true,
                .runtime = "llama.cpp"},
               line);
}

void importOllamaReply(const Json& reply, const std::string& model, std::size_t line, Import& import)
{
    const double generated = numberAt(reply, "eval_count");
    if (generated == 0)
        return import.skip(SkipReason::NoTiming, line);
    import.add({.label = model,
                .tps = generated / numberAt(reply, "eval_duration") * 1e9,
                .context = numberAt(reply, "prompt_eval_count"),
                .generated = generated,
                .countsFirstToken = true,
                .runtime = "Ollama"},
               line);
}

void importObject(const Json& object, std::size_t line, Import& import)
{
    const auto model = textOf(object.value("model", Json("")));
    if (object.contains("avg_ts")) {
        std::map<std::string, std::string, std::less<>> values;
        for (const auto& item : object.items())
            values[looseKey(item.key())] = textOf(item.value());
        const auto record = [&](std::initializer_list<std::string_view> keys) {
            for (const auto key : keys)
                if (const auto found = values.find(key); found != values.end())
                    return found->second;
            return std::string();
        };
        importBenchRecord(record, '.', line, import);
    } else if (object.contains("timings")) {
        // With timings on every token, only the last piece of a stream covers the whole reply.
        const auto choices = object.value("choices", Json::array());
        const bool isMidStream = object.value("stop", Json()) == false ||
                                 (choices.is_array() && !choices.empty() && choices[0].is_object() &&
                                  choices[0].value("finish_reason", Json()).is_null());
        if (!isMidStream)
            importServerReply(object["timings"], model, line, import);
    } else if (object.contains("predicted_ms")) {
        importServerReply(object, model, line, import);
    } else if (object.value("done", Json()) == true || object.contains("eval_count")) {
        importOllamaReply(object, model, line, import);
    } else if (object.contains("error")) {
        import.skip(SkipReason::ErrorReply, line);
    }
}

} // namespace

void importJsonObjects(std::string_view text, Import& import)
{
    std::size_t line = 1;
    for (std::size_t at = 0; at < text.size();) {
        const auto next = text[at] == '{' ? text.find_first_not_of(" \t\n", at + 1) : std::string_view::npos;
        const bool opensObject = next != std::string_view::npos && text[next] == '"';
        const auto piece = text.substr(at, opensObject ? objectEnd(text, at) - at : 1);
        const auto read = [&](const Json& object) {
            importObject(object, line, import);
            return true;
        };
        const bool holdsTiming =
            opensObject && (containsText(piece, "\"avg_ts\"") || containsText(piece, "\"eval_count\"") ||
                            containsText(piece, "\"predicted_ms\""));
        if (opensObject && !(piece.size() <= maxObjectBytes && Json::accept(piece) && readJson(piece, read)) &&
            (holdsTiming || containsText(piece, "\"build_commit\"")))
            import.skip(SkipReason::BadValue, line);
        line += static_cast<std::size_t>(std::ranges::count(piece, '\n'));
        at += piece.size();
    }
}

} // namespace tokenline
