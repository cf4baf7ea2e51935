#include "core/document/document.h"

#include "core/document/library_json.h"
#include "core/document/scene_json.h"

namespace tokenline {
namespace {

constexpr std::string_view documentFormat = "tokenline";

} // namespace

Document startingDocument()
{
    Document document;
    document.inputs.set(Field::Device, "apple-m2-pro-19c")
        .set(Field::Model, "llama-3.1-8b")
        .set(Field::Set, "m2-pro-pytorch");
    return document;
}

Result<Document> readDocument(std::string_view text)
{
    return readJson(text, [](const Json& file) {
        requireHeader(file, documentFormat);
        Document document{
            .inputs = file.at("inputs").get<Inputs>(),
            .carried = soundLibrary(file.at("carried")),
            .expectedTps = file.value("expectedTps", 0.0),
            .scenes = file.value("scenes", std::vector<Scene>()),
        };
        const auto isSound = [](const Scene& scene) { return scene.controls.size() <= maxSceneControls; };
        require(document.scenes.size() <= maxScenes && std::ranges::all_of(document.scenes, isSound), "scenes");
        return document;
    });
}

std::string writeDocument(const Document& document)
{
    auto file = fileHeader(documentFormat);
    file["inputs"] = document.inputs;
    file["carried"] = document.carried;
    file["expectedTps"] = document.expectedTps;
    file["scenes"] = document.scenes;
    return jsonText(file);
}

} // namespace tokenline
