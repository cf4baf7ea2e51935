#include "core/document/document.h"

#include "core/document/inputs_json.h"
#include "core/document/library_json.h"

namespace tokenline {
namespace {

constexpr std::string_view documentFormat = "tokenline";

} // namespace

Document startingDocument()
{
    Document document;
    document.inputs.set(Field::Device, "apple-m2-pro-19c").set(Field::Model, "llama-3.1-8b").set(Field::Set, "m2-pro-pytorch");
    return document;
}

Result<Document> readDocument(std::string_view text)
{
    return readJson(text, [](const Json& file) {
        requireHeader(file, documentFormat);
        return Document{
            .inputs = file.at("inputs").get<Inputs>(),
            .carried = soundLibrary(file.at("carried")),
            .expectedTps = file.value("expectedTps", 0.0),
        };
    });
}

std::string writeDocument(const Document& document)
{
    auto file = fileHeader(documentFormat);
    file["inputs"] = document.inputs;
    file["carried"] = document.carried;
    file["expectedTps"] = document.expectedTps;
    return jsonText(file);
}

} // namespace tokenline
