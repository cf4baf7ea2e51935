#include "tests/core/support.h"

#include "core/base/text.h"
#include "core/launch/launch.h"

namespace tokenline::test {
namespace {

std::string commandFor(const std::string& settings)
{
    const auto scenario = scenarioOf(settings);
    return launchOf(scenario, place(scenario.setUp, scenario.job)).line();
}

std::string wordAfter(const std::string& line, std::string_view flag)
{
    const auto words = split(line, ' ');
    const auto found = std::ranges::find(words, flag);
    return found == words.end() ? "" : std::string(found[1]);
}

} // namespace

TEST(Launch, EachRuntimeGetsItsOwnCommand)
{
    const std::vector<std::pair<std::string, std::string>> cases{
        {"device=rtx-4090 model=llama-3.1-8b context=8k sequences=4 kv_type=q8_0 micro_batch=4096",
         "llama-server -hf unsloth/Llama-3.1-8B-Instruct-GGUF:Q4_K_M -c 32768 -np 4 -ngl all -ctk q8_0 -ctv q8_0 -fa "
         "on -ub 4096 -b 4096"},
        {"device=rtx-3060-12gb model=qwen3.6-35b-a3b cpu_moe_layers=22 context=16k",
         "llama-server -hf unsloth/Qwen3.6-35B-A3B-GGUF:Q4_K_M --no-mmproj -c 16384 -np 1 -ngl all --n-cpu-moe 22"},
        {"device=ddr4-3200-x2 weights_bytes=4GB", "llama-server -m MODEL-Q4_K_M.gguf -c 512 -np 1 --device none"},
        {"device=rtx-4090 model=llama-3.1-8b runtime=ollama", "ollama run llama3.1:8b"},
        {"device=rtx-4090 model=llama-3.1-8b runtime=ollama context=8k",
         R"(printf '%s\n' 'FROM llama3.1:8b' 'PARAMETER num_ctx 8192' > tokenline.Modelfile && ollama create tokenline -f tokenline.Modelfile && ollama run tokenline)"},
        {"device=rtx-4090 model=llama-3.1-8b runtime=ollama context=8k sequences=2 quant=Q8_0 system=windows",
         "$env:OLLAMA_NUM_PARALLEL='2'; $env:OLLAMA_CONTEXT_LENGTH='8192'; Start-Process ollama serve; Start-Sleep 5; "
         "ollama run hf.co/unsloth/Llama-3.1-8B-Instruct-GGUF:Q8_0"},
        {"device=apple-m4-10c model=qwen3-8b runtime=mlx",
         "mlx_lm.convert --hf-path Qwen/Qwen3-8B -q --q-bits 4 --mlx-path ./Qwen3-8B-4bit && mlx_lm.server --model "
         "./Qwen3-8B-4bit"},
        {"device=h100-sxm device_count=2 model=gpt-oss-120b runtime=vllm job=team-server kv_type=fp8",
         "vllm serve openai/gpt-oss-120b --max-model-len 8192 --gpu-memory-utilization 0.92 --max-num-seqs 10 "
         "--tensor-parallel-size 2 --kv-cache-dtype fp8"},
        {"device=l40s model=qwen3-8b runtime=sglang quant=FP8",
         "python3 -m sglang.launch_server --model-path Qwen/Qwen3-8B --quantization fp8 --context-length 4096 "
         "--mem-fraction-static 0.88 --max-running-requests 1"},
    };
    for (const auto& [settings, command] : cases)
        EXPECT_EQ(commandFor(settings), command);
    EXPECT_EQ(
        wordAfter(commandFor("device=rtx-4060 system=windows model=qwen3-4b runtime=vllm"), "--gpu-memory-utilization"),
        "0.83");
    EXPECT_TRUE(commandFor("machine=mac-mini-m4-32gb model=qwen3-32b quant=Q6_K usable_gib=29")
                    .starts_with("sudo sysctl iogpu.wired_limit_mb=29696 && llama-server"));
}

TEST(Launch, AFileGoesOnlyToARuntimeThatOpensIt)
{
    const auto lineWith = [](const std::string& runtime, const std::string& file) {
        auto scenario = scenarioOf("device=h100-sxm model=qwen3-8b quant=BF16 runtime=" + runtime);
        Model model{.fileQuant = "BF16"};
        model.file = file;
        scenario.setUp.modelPreset = std::make_shared<const Model>(model);
        return launchOf(scenario, place(scenario.setUp, scenario.job)).line();
    };
    EXPECT_EQ(wordAfter(lineWith("llama.cpp", "/models/a.GGUF"), "-m"), "/models/a.GGUF");
    EXPECT_EQ(wordAfter(lineWith("llama.cpp", "/models/safetensors"), "-m"), "MODEL-BF16.gguf");
    EXPECT_EQ(wordAfter(lineWith("vllm", "/models/safetensors"), "serve"), "/models/safetensors");
}

TEST(Launch, TheFlagsGiveBackThePlacement)
{
    forAll([] {
        auto inputs = anySetUp().clear(FieldGroup::Runtime).set(Field::HostMemoryGib, 4096).set(Field::Sequences, 1);
        const auto scenario = resolve(inputs, knowledge()).value();
        const auto shown = place(scenario.setUp, scenario.job);
        RC_PRE(shown.verdict == Verdict::Spills);
        const auto line = launchOf(scenario, shown).line();
        RC_ASSERT(inputs.parse(Field::GpuLayers, wordAfter(line, "-ngl")) &&
                  inputs.parse(Field::CpuMoeLayers, wordAfter(line, "--n-cpu-moe")));
        const auto started = estimate(resolve(inputs, knowledge()).value()).placement;
        RC_ASSERT(std::abs((started.onHost.total() - shown.onHost.total()).value) < 1e3);
    });
}

TEST(Launch, CardsWithLightLayersTakeMoreOfThem)
{
    EXPECT_EQ(wordAfter(commandFor("device=rtx-3090 device_count=2 model=gpt-oss-120b cpu_moe_layers=12"), "-ts"),
              "'24,13'");
}

TEST(Launch, WordsAreQuotedForEachShell)
{
    EXPECT_EQ(shellWord("it's $(x) \x1b", Shell::Posix), R"('it'\''s $(x)  ')");
    EXPECT_EQ(shellWord("C:\\My \u2019; $x'", Shell::PowerShell), "'C:\\My \u2019\u2019; $x'''");
    EXPECT_EQ(shellWord("", Shell::Posix), "''");
}

} // namespace tokenline::test
