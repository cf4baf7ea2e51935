#pragma once

#include <cstdint>
#include <string>

namespace tokenline::test {

/// Part of a dense GGUF with one F16 layer in each part. Only its header is made: the weights may be anything.
struct MadeGguf {
    MadeGguf(int tokens, int part = 0, int parts = 1)
    {
        const bool isFirst = part == 0;
        header = "GGUF";
        put<std::uint32_t>(3);
        put<std::uint64_t>(isFirst ? 2 : 1);
        put<std::uint64_t>(isFirst ? 7 : 1);
        putKey("split.count", parts);
        if (isFirst) {
            putText("general.architecture");
            put(textType);
            putText("llama");
            putKey("llama.block_count", parts);
            putKey("llama.embedding_length", width);
            putKey("llama.attention.head_count", 32);
            putKey("llama.context_length", 8192);
            putText("tokenizer.ggml.tokens");
            put(arrayType);
            put(textType);
            put<std::uint64_t>(tokens);
            for (int token = 0; token < tokens; ++token)
                putText("token" + std::to_string(token));
            putTensor("token_embd.weight");
        }
        putTensor("blk." + std::to_string(part) + ".attn_output.weight");
    }

    std::int64_t fileSize() const { return (std::ssize(header) + alignment - 1) / alignment * alignment + weightBytes; }

    std::string header;
    std::int64_t weightBytes = 0;

private:
    static constexpr std::uint32_t wholeType = 4;
    static constexpr std::uint32_t textType = 8;
    static constexpr std::uint32_t arrayType = 9;
    static constexpr std::uint32_t halfFloats = 1;
    static constexpr std::int64_t alignment = 32;
    static constexpr std::int64_t width = 4096;

    template <typename Number>
    void put(Number number)
    {
        header.append(reinterpret_cast<const char*>(&number), sizeof number);
    }
    void putText(const std::string& text)
    {
        put<std::uint64_t>(text.size());
        header += text;
    }
    void putKey(const std::string& key, std::int64_t value)
    {
        putText(key);
        put(wholeType);
        put(static_cast<std::uint32_t>(value));
    }
    void putTensor(const std::string& name)
    {
        putText(name);
        put<std::uint32_t>(2);
        put(width);
        put(width);
        put(halfFloats);
        put(weightBytes);
        weightBytes += 2 * width * width;
    }
};

} // namespace tokenline::test
