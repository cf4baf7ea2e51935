#include "core/document/document.h"

#include "core/document/library_json.h"
#include "core/document/scene_json.h"

namespace tokenline {
namespace {

constexpr std::string_view documentFormat = "tokenline";

constexpr auto sections = paired<FieldGroup, const char*>({
    {FieldGroup::Machine, "setUp"},
    {FieldGroup::Model, "setUp"},
    {FieldGroup::Runtime, "setUp"},
    {FieldGroup::Job, "job"},
    {FieldGroup::View, "views"},
    {FieldGroup::Purchase, "views"},
    {FieldGroup::Shop, "views"},
    {FieldGroup::Advice, "views"},
    {FieldGroup::Claim, "views"},
    {FieldGroup::Figure, "figure"},
});

Inputs inputsIn(const Json& file, int version)
{
    // Version 1 kept them all in one object, under the same names.
    if (version == 1)
        return file.at("inputs").get<Inputs>();
    Inputs inputs;
    for (const char* section : sections)
        inputs.overlay(file.value(section, Inputs()));
    return inputs;
}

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
    return readJson(text, [](Json file) {
        const int version = versionOf(file, documentFormat);
        requireKnownKeys(file, {},
                         {"format", "version", version == 1 ? "inputs" : "setUp", "job", "views", "figure", "carried",
                          "expectedTps", "scenes"});
        Document document{
            .inputs = inputsIn(file, version),
            .carried = soundLibrary(std::move(file.at("carried")), version),
            .expectedTps = file.value("expectedTps", 0.0),
            .scenes = file.value("scenes", std::vector<Scene>()),
        };
        requireAtMost(static_cast<double>(document.scenes.size()), maxScenes, "scenes");
        for (const auto& scene : document.scenes)
            requireAtMost(static_cast<double>(scene.controls.size()), maxSceneControls, "controls");
        return document;
    });
}

std::string writeDocument(const Document& document)
{
    auto file = fileHeader(documentFormat);
    for (const Field field : allOf<Field>())
        if (document.inputs.has(field))
            file[sections[specOf(field).group]][nameOf(field)] = toJson(document.inputs.value(field));
    file["carried"] = document.carried;
    file["expectedTps"] = document.expectedTps;
    file["scenes"] = document.scenes;
    return jsonText(file);
}

} // namespace tokenline
