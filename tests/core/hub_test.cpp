#include "tests/core/support.h"

#include "core/base/json.h"
#include "core/hub/problem.h"
#include "core/hub/remote_model.h"
#include "core/model_files/file_source.h"
#include "tests/core/made_gguf.h"

namespace tokenline::test {
namespace {

using testing::ElementsAre;
using Contents = std::map<std::string, std::string>;

std::string sample(const std::string& name)
{
    return fileText("tests/fixtures/samples/" + name);
}

HubFiles listed()
{
    return parseListing(fileText("tests/fixtures/hub/listing.json")).value();
}

/// The variant's name, or the names that the error offers.
std::string chosenBy(const std::string& address, const HubFiles& files, std::string_view preferred = {})
{
    const auto chosen = chooseVariant(parseHubAddress(address).value(), variantsIn(files), preferred);
    return chosen ? chosen->name : "one of " + Json(chosen.error().related).dump();
}

/// A repository in memory. A file may be longer than its content, and then goes on in zeros.
struct Served {
    Contents contents;
    HubFiles sizes;
    std::int64_t bytes = 0;
    int requests = 0;

    Result<OpenedModel> open()
    {
        for (const auto& file : contents)
            sizes.try_emplace(file.first, std::ssize(file.second));
        const HubRepository repository{{"acme/tiny"}, sizes, variantsIn(sizes)};
        return openRemoteModel(repository, repository.variants.at(0), [&](const std::string& path, ByteRange range) {
            EXPECT_LE(range.first + range.length, sizes[path]);
            bytes += range.length;
            ++requests;
            const auto& content = contents[path];
            auto piece = content.substr(std::min<std::size_t>(range.first, content.size()), range.length);
            piece.resize(range.length);
            return piece;
        });
    }
};

Contents mlxFolder()
{
    Contents contents;
    for (const std::string name : {"config.json", "model.safetensors.index.json", "model-00001-of-00002.safetensors",
                                   "model-00002-of-00002.safetensors"})
        contents[name] = sample("made-safetensors-mlx/" + name);
    return contents;
}

Model localSample(const std::string& name)
{
    const auto readText = [](const std::filesystem::path& path) -> Result<std::string> {
        return fileText(path.lexically_relative(SOURCE_DIR).generic_string());
    };
    return openModel(SOURCE_DIR "/tests/fixtures/samples/" + name, readText).value().model;
}

} // namespace

TEST(HubAddress, IsReadAsPeopleCopyIt)
{
    const std::vector<std::pair<std::string, HubAddress>> cases{
        {" a/b-1.5\n", {"a/b-1.5"}},
        {"HF:a/b:q4_k_m", {"a/b", "main", "", "q4_k_m"}},
        {"hf://models/a/b@v2/sub/x.gguf", {"a/b", "v2", "sub/x.gguf"}},
        {"hf.co/a/b:UD-Q4_K_XL", {"a/b", "main", "", "UD-Q4_K_XL"}},
        {"\"https://HuggingFace.co/a/b/\"", {"a/b"}},
        {"https://me:hf_secret@huggingface.co/a/b.git", {"a/b"}},
        {"https://huggingface.co/a/b/discussions/4#top", {"a/b"}},
        {"https://huggingface.co/a/b/tree/main/Q8_0/", {"a/b", "main", "Q8_0"}},
        {"https://huggingface.co/a/b/resolve/main/x%20y+z.gguf?download=true", {"a/b", "main", "x y+z.gguf"}},
        {"https://huggingface.co/a/b/blob/refs%2Fpr%2F2/x.gguf", {"a/b", "refs/pr/2", "x.gguf"}},
        {"https://huggingface.co/a/b/blob/refs/pr/2/x.gguf", {"a/b", "refs/pr/2", "x.gguf"}},
        {"https://huggingface.co/a/b?show_file_info=Q8%2Fx.gguf", {"a/b", "main", "Q8/x.gguf"}},
    };
    for (const auto& [text, address] : cases) {
        EXPECT_EQ(parseHubAddress(text).value_or(HubAddress()), address) << text;
        EXPECT_EQ(parseHubAddress(hubName(address)).value_or(HubAddress()), address) << text;
    }
}

TEST(HubAddress, RefusesWhatIsNoModelThere)
{
    for (const auto* text :
         {"", "hf:", "hf:gpt2", "hf:a/b c", "hf:../b", "hf:a/b/../../c", "hf:a/b@../x", "/tmp/b",
          "https://huggingface.co/a", "https://huggingface.co/datasets/a/b", "C:/models/b", "hf.co/hf.co/a/b",
          "https://huggingface.co/a/b/blob/main/%2e%2e/x", "https://example.invalid/a/b"})
        EXPECT_EQ(faultOf(parseHubAddress(text)), Fault::Hub) << text;
    for (const auto* text : {"a/b", "llama-3.1-8b", "https://huggingface.co@example.invalid/a/b", "hf.co.invalid/a/b"})
        EXPECT_FALSE(namesHub(text)) << text;
}

TEST(HubVariants, AreTheRepositorysRealModels)
{
    std::vector<std::pair<std::string, double>> sizes;
    for (const auto& variant : variantsIn(listed()))
        sizes.emplace_back(variant.name, variant.bytes);
    using testing::Pair;
    EXPECT_THAT(sizes,
                ElementsAre(Pair("IQ2_XXS", 2.5e9), Pair("Q4_K_M", 5e9), Pair("UD-Q4_K_XL", 5.1e9), Pair("Q6_K_L", 7e9),
                            Pair("original", 16e9 + 100), Pair("BF16", 16.4e9), Pair("Q8_0", 0)));
    EXPECT_EQ(projectorBytesFor({.path = "BF16/Tiny-8B-BF16-00001-of-00002.gguf"}, listed()), 878e6);
    EXPECT_EQ(projectorBytesFor({.path = "a.gguf"}, {{"other/mmproj.gguf", 9}}), 0);

    for (const auto& [path, name] : Contents{{"ggml-model-f16.gguf", "F16"},
                                             {"Qwen3-30B-A3B-MXFP4_MOE.gguf", "MXFP4_MOE"},
                                             {"Phi-3-mini-4k-instruct-q4.gguf", "Q4"},
                                             {"QwQ-32B-bf16-Q4_0_4_4.gguf", "Q4_0_4_4"},
                                             {"UD-TQ1_0/model.gguf", "UD-TQ1_0"},
                                             {"Falcon-F1-7B.GGUF", "Falcon-F1-7B"}})
        EXPECT_EQ(chosenBy("a/b", {{path, 9}}), name);
}

TEST(HubVariants, AreChosenByNameByFileOrAsUsual)
{
    EXPECT_EQ(chosenBy("a/b", listed()), "Q4_K_M");
    EXPECT_EQ(chosenBy("a/b", listed(), "bf16"), "BF16");
    EXPECT_EQ(chosenBy("a/b:ud-q4_k_xl", listed(), "BF16"), "UD-Q4_K_XL");
    EXPECT_EQ(chosenBy("a/b/BF16/Tiny-8B-BF16-00002-of-00002.gguf", listed()), "BF16");
    EXPECT_EQ(chosenBy("hf.co/a/b/tree/main/BF16", listed()), "BF16");
    EXPECT_EQ(chosenBy("a/b/README.md", listed()), "Q4_K_M");
    EXPECT_EQ(chosenBy("a/b/original/model.safetensors", listed()), "original");
    EXPECT_THAT(chosenBy("a/b:Q4_K", listed()), testing::StartsWith("one of [\"IQ2_XXS\",\"Q4_K_M\""));
    EXPECT_THAT(chosenBy("a/b/mmproj-F16.gguf", listed()), testing::StartsWith("one of"));
    EXPECT_EQ(chosenBy("a/b", {{"config.json", 9}, {"pytorch_model.bin", 99}}), "config.json");

    const HubFiles twoModels{{"x-1B-Q4_K_M.gguf", 1}, {"x-7B-Q4_K_M.gguf", 7}};
    EXPECT_EQ(chosenBy("a/b:Q4_K_M", twoModels), R"(one of ["x-1B-Q4_K_M.gguf","x-7B-Q4_K_M.gguf"])");
    EXPECT_EQ(chosenBy("a/b:x-7B-Q4_K_M.gguf", twoModels), "x-7B-Q4_K_M.gguf");
}

TEST(HubReplies, AreCheckedAndExplained)
{
    EXPECT_EQ(nextPageIn(R"(<http://h/1>; rel="prev", <http://h/3?c=a,b>; rel="next")"), "http://h/3?c=a,b");
    EXPECT_EQ(nextPageIn(R"(<http://h/1>; rel="prev")"), "");
    EXPECT_EQ(hubProblemOf(refusalIn({401}, false)), HubProblem::NoRepository);
    EXPECT_EQ(refusalIn({429, {{"retry-after", "7"}}}, false).high, 7);
    for (const auto* text : {"<html>", "{}", R"([{"type": "file", "path": "a", "size": -1}])"})
        EXPECT_EQ(hubProblemOf(parseListing(text).error()), HubProblem::BadReply) << text;
    EXPECT_TRUE(parseListing(R"([{"type": "file", "path": "../a.gguf", "size": 1}])").value().empty());

    const HubReply partial{206, {{"content-range", "bytes 2-4/9"}}, "abc"};
    EXPECT_EQ(rangeIn(partial, {2, 3}, 9).value(), "abc");
    EXPECT_FALSE(rangeIn(partial, {1, 3}, 9));
    EXPECT_FALSE(rangeIn(partial, {2, 3}, 10));
    EXPECT_EQ(hubProblemOf(rangeIn({200, {}, "abc"}, {2, 3}, 9).error()), HubProblem::NoRanges);
}

TEST(RemoteModel, IsTheSameAsTheLocalOne)
{
    const std::map<std::string, Contents> repositories{
        {"tiny-moe-tied.gguf", {{"tiny.gguf", sample("tiny-moe-tied.gguf")}}},
        {"tiny-split-00002-of-00002.gguf",
         {{"a/t-00001-of-00002.gguf", sample("tiny-split-00001-of-00002.gguf")},
          {"a/t-00002-of-00002.gguf", sample("tiny-split-00002-of-00002.gguf")}}},
        {"made-safetensors-mlx", mlxFolder()}};
    for (const auto& [name, contents] : repositories) {
        const auto remote = Served{contents}.open().value().model;
        const auto local = localSample(name);
        EXPECT_EQ(std::tie(remote.shape, remote.fileBytes, remote.fileQuant),
                  std::tie(local.shape, local.fileBytes, local.fileQuant));
        EXPECT_EQ(remote.file, "");
        EXPECT_EQ(remote.repository, "acme/tiny");
        EXPECT_EQ(remote.traits.ggufRepository, name.ends_with(".gguf") ? "acme/tiny" : "");
    }
}

TEST(RemoteModel, CostsAtMostOneAndAHalfHeadersAndTwoPieces)
{
    forAll(
        [] {
            const int tokens = anyBetween(1, 1 << anyBetween(1, 17));
            const int parts = anyOf(std::array{1, 1, 2, 9, 60});
            const PartName name("m-00001-of-" + std::to_string(100'000 + parts).substr(1) + ".gguf");
            Served served;
            double headers = 0;
            double weights = 0;
            for (int part = 0; part < parts; ++part) {
                const MadeGguf made(tokens, part, parts);
                served.contents[name.part(part + 1)] = made.header;
                served.sizes[name.part(part + 1)] = made.fileSize();
                headers += static_cast<double>(made.header.size());
                weights += static_cast<double>(made.weightBytes);
            }
            RC_ASSERT(served.open().value().model.fileBytes.total() == weights);
            RC_ASSERT(static_cast<double>(served.bytes) <= 1.5 * headers + 128 * 1024);
            RC_ASSERT(served.requests <= parts + 10);
        },
        60);
}

TEST(RemoteModel, CountsEachWeightOnceAndMissesNone)
{
    const double bytes = localSample("made-safetensors-mlx").fileBytes.total();
    auto contents = mlxFolder();
    contents["consolidated.safetensors"] = contents["model-00001-of-00002.safetensors"];
    EXPECT_EQ(Served{contents}.open().value().model.fileBytes.total(), bytes);
    contents["model.safetensors.index.json"] = R"({"weight_map": {"a": "model-00001-of-00007.safetensors"}})";
    EXPECT_EQ(Served{contents}.open().value().model.fileBytes.total(), bytes);
    contents.erase("model-00002-of-00002.safetensors");
    EXPECT_EQ(Served{contents}.open().error().file, "acme/tiny/model-00002-of-00002.safetensors");

    const Contents firstPart{{"t-00001-of-00002.gguf", sample("tiny-split-00001-of-00002.gguf")}};
    EXPECT_EQ(Served{firstPart}.open().error().file, "acme/tiny/t-00002-of-00002.gguf");
    const Contents cutShort{{"t.gguf", sample("tiny.gguf").substr(0, 99'000)}};
    EXPECT_EQ(faultOf(Served{cutShort}.open()), Fault::Truncated);
}

TEST(RemoteModel, KeepsItsExactSizeUnderItsRealQuantisation)
{
    const auto model = Served{{{"tiny.gguf", sample("tiny.gguf")}}}.open().value().model;
    for (const std::string quant : {"UD-Q4_K_XL", "Q6_K_L"}) {
        auto known = knowledge();
        const auto presets = presetsOf(model, {.quant = quant}, known.catalogue);
        EXPECT_TRUE(validate(presets));
        known.catalogue.add(presets);
        const auto choice = resolveModel(Inputs().set(Field::Model, model.id), known.catalogue).value();
        EXPECT_EQ(choice.quantisation->name, quant);
        EXPECT_EQ(choice.model.storedBytes().value, model.fileBytes.total());
    }
}

TEST(LocalModel, RemembersWhatALaunchCommandMustOpen)
{
    const auto samples = utf8Of(std::filesystem::canonical(SOURCE_DIR "/tests/fixtures/samples")) + '/';
    EXPECT_EQ(localSample("../samples/tiny-split-00002-of-00002.gguf").file,
              samples + "tiny-split-00001-of-00002.gguf");
    EXPECT_EQ(localSample("made-safetensors-mlx/config.json").file, samples + "made-safetensors-mlx");
    EXPECT_EQ(localSample("made-safetensors-mlx/").name, "made-safetensors-mlx");
    EXPECT_EQ(localSample("../configs/dense.json").file, "");
}

} // namespace tokenline::test
