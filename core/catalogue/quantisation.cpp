#include "core/catalogue/quantisation.h"

namespace tokenline {
namespace {

// The layouts of ggml's block structs. Ids missing here are retired or unknown, and their size must not be guessed.
constexpr auto tensorTypes = std::to_array<TensorType>({
    {0, "F32", 1, 4},
    {1, "F16", 1, 2},
    {2, "Q4_0", 32, 18},
    {3, "Q4_1", 32, 20},
    {6, "Q5_0", 32, 22},
    {7, "Q5_1", 32, 24},
    {8, "Q8_0", 32, 34},
    {9, "Q8_1", 32, 36},
    {10, "Q2_K", 256, 84, "Q4_0"},
    {11, "Q3_K", 256, 110, "Q4_0"},
    {12, "Q4_K", 256, 144, "Q5_0"},
    {13, "Q5_K", 256, 176, "Q5_1"},
    {14, "Q6_K", 256, 210, "Q8_0"},
    {15, "Q8_K", 256, 292, "Q8_0"},
    {16, "IQ2_XXS", 256, 66, "IQ4_NL"},
    {17, "IQ2_XS", 256, 74, "IQ4_NL"},
    {18, "IQ3_XXS", 256, 98, "IQ4_NL"},
    {19, "IQ1_S", 256, 50, "IQ4_NL"},
    {20, "IQ4_NL", 32, 18},
    {21, "IQ3_S", 256, 110, "IQ4_NL"},
    {22, "IQ2_S", 256, 82, "IQ4_NL"},
    {23, "IQ4_XS", 256, 136, "IQ4_NL"},
    {24, "I8", 1, 1},
    {25, "I16", 1, 2},
    {26, "I32", 1, 4},
    {27, "I64", 1, 8},
    {28, "F64", 1, 8},
    {29, "IQ1_M", 256, 56, "IQ4_NL"},
    {30, "BF16", 1, 2},
    {34, "TQ1_0", 256, 54, "Q4_0"},
    {35, "TQ2_0", 256, 66, "Q4_0"},
    {39, "MXFP4", 32, 17},
    {40, "NVFP4", 64, 36},
    {41, "Q1_0", 128, 18},
    {42, "Q2_0", 64, 18},
    {43, "F8_E4M3", 1, 1},
});

template <typename Key>
const TensorType* findType(Key key, Key TensorType::*member)
{
    const auto found = std::ranges::find(tensorTypes, key, member);
    return found == tensorTypes.end() ? nullptr : &*found;
}

} // namespace

const TensorType* tensorTypeNamed(std::string_view name)
{
    return findType(name, &TensorType::name);
}

const TensorType* tensorTypeWithId(unsigned id)
{
    return findType(id, &TensorType::id);
}

} // namespace tokenline
