#include "core/model_files/tensors.h"

#include "core/catalogue/quantisation.h"

#include <bit>
#include <cmath>
#include <cstring>

namespace tokenline {
namespace {

constexpr double maxKeptText = 1024;
constexpr double maxKeptValues = 1'000'000;
constexpr double maxHeaderBytes = 512.0 * 1024 * 1024;

enum ValueType : std::uint32_t { U8, I8, U16, I16, U32, I32, F32, Bool, String, Array, U64, I64, F64 };

/// Reads forward through a buffer of fixed size. Every length is checked against what is left of the file.
class Cursor {
public:
    explicit Cursor(std::istream& file) : m_file(file), m_size(bytesLeftIn(file)) {}

    double position() const { return m_position; }
    double left() const { return m_size - m_position; }
    void swapBytes() { m_isSwapped = true; }

    template <typename Number>
    Number read()
    {
        std::array<char, sizeof(Number)> bytes{};
        take(bytes.data(), sizeof(Number));
        if (m_isSwapped)
            std::ranges::reverse(bytes);
        return std::bit_cast<Number>(bytes);
    }

    double count() { return static_cast<double>(read<std::uint64_t>()); }

    /// Empty if it is too long to be a name.
    std::string text()
    {
        const double length = count();
        std::string kept(length <= maxKeptText ? static_cast<std::size_t>(length) : 0, '\0');
        take(kept.empty() ? nullptr : kept.data(), length);
        return kept;
    }

    /// With no `target`, skips.
    void take(char* target, double length)
    {
        if (length > left())
            throw BadContent({Fault::Truncated});
        m_position += length;
        requireAtMost(m_position, maxHeaderBytes, "");
        for (auto wanted = static_cast<std::size_t>(length); wanted > 0;) {
            if (m_window.empty())
                refill();
            require(!m_window.empty(), "");
            const auto piece = m_window.substr(0, wanted);
            if (target)
                target = std::ranges::copy(piece, target).out;
            m_window.remove_prefix(piece.size());
            wanted -= piece.size();
        }
    }

private:
    /// Takes only what the stream has at hand, since a remote file pays for every byte.
    void refill()
    {
        m_file.peek();
        m_window = {m_buffer.data(), static_cast<std::size_t>(m_file.readsome(m_buffer.data(), std::ssize(m_buffer)))};
    }

    std::istream& m_file;
    double m_size;
    double m_position = 0;
    bool m_isSwapped = false;
    std::vector<char> m_buffer = std::vector<char>(std::size_t{64} * 1024);
    std::string_view m_window;
};

Json readScalar(Cursor& cursor, std::uint32_t type)
{
    switch (type) {
    case U8:
    case Bool:
        return cursor.read<std::uint8_t>();
    case I8:
        return cursor.read<std::int8_t>();
    case U16:
        return cursor.read<std::uint16_t>();
    case I16:
        return cursor.read<std::int16_t>();
    case U32:
        return cursor.read<std::uint32_t>();
    case I32:
        return cursor.read<std::int32_t>();
    case F32:
        return cursor.read<float>();
    case String:
        return cursor.text();
    case U64:
        return cursor.read<std::uint64_t>();
    case I64:
        return cursor.read<std::int64_t>();
    case F64:
        return cursor.read<double>();
    default:
        throw BadContent({Fault::Damaged, {}, "value type " + std::to_string(type)});
    }
}

/// Keeps an array only if it could hold a number for each layer. Vocabularies are walked over.
Json readArray(Cursor& cursor, double& valuesKept)
{
    constexpr std::array sizes{1, 1, 2, 2, 4, 4, 4, 1, 8, 0, 8, 8, 8};
    const auto type = cursor.read<std::uint32_t>();
    const double count = cursor.count();
    require(type < sizes.size() && type != Array, "");
    if (count * sizes[type] > cursor.left())
        throw BadContent({Fault::Truncated});
    auto values = Json::array();
    const auto items = static_cast<std::uint64_t>(count);
    if (type == String) {
        for (std::uint64_t i = 0; i < items; ++i)
            cursor.take(nullptr, cursor.count());
    } else if (count > maxLayerCount) {
        cursor.take(nullptr, count * sizes[type]);
    } else {
        requireAtMost(valuesKept += count, maxKeptValues, "values");
        for (std::uint64_t i = 0; i < items; ++i)
            values.push_back(readScalar(cursor, type));
    }
    return values;
}

/// Returns the tensor's offset.
double readTensor(Cursor& cursor, Tensor& tensor)
{
    tensor.name = cursor.text();
    const auto rank = cursor.read<std::uint32_t>();
    require(rank >= 1 && rank <= 4 && tensor.name.size() <= 128, "");
    tensor.weights = 1;
    for (std::uint32_t i = 0; i < rank; ++i)
        tensor.weights *= tensor.outerSize = cursor.count();
    if (const auto* type = tensorTypeWithId(cursor.read<std::uint32_t>())) {
        tensor.type = type->name;
        tensor.bytes = tensor.weights / type->blockWeights * type->blockBytes;
    }
    return cursor.count();
}

} // namespace

GgufHeader readGgufHeader(std::istream& file)
{
    Cursor cursor(file);
    if (cursor.read<std::array<char, 4>>() != std::array{'G', 'G', 'U', 'F'})
        throw BadContent({Fault::NotAModel});
    auto version = cursor.read<std::uint32_t>();
    if (version > 0xffff) {
        cursor.swapBytes();
        version >>= 24U;
    }
    if (version != 2 && version != 3)
        throw BadContent({Fault::Unsupported, {}, "GGUF " + std::to_string(version)});
    const double tensorCount = cursor.count();
    const double keyCount = cursor.count();
    requireAtMost(tensorCount, maxTensors, "tensors");
    requireAtMost(keyCount, maxHeaderKeys, "keys");

    GgufHeader header;
    double valuesKept = 0;
    for (int i = 0; i < static_cast<int>(keyCount); ++i) {
        const auto key = cursor.text();
        const auto type = cursor.read<std::uint32_t>();
        header.keys[key] = type == Array ? readArray(cursor, valuesKept) : readScalar(cursor, type);
    }
    std::vector<std::pair<double, std::size_t>> offsets;
    for (std::size_t i = 0; i < static_cast<std::size_t>(tensorCount); ++i)
        offsets.emplace_back(readTensor(cursor, header.tensors.emplace_back()), i);

    const double alignment = numberIn(header.keys, {"general.alignment"}).value_or(32);
    require(alignment >= 1, "general.alignment");
    double end = cursor.left() - (std::ceil(cursor.position() / alignment) * alignment - cursor.position());
    // From the last tensor back, each must end before the next begins; that also sizes a type unknown here.
    std::ranges::sort(offsets, std::greater());
    for (const auto& [offset, index] : offsets) {
        auto& tensor = header.tensors[index];
        if (tensor.type.empty())
            tensor.bytes = std::max(0.0, end - offset);
        if (offset + tensor.bytes > end)
            throw BadContent({Fault::Truncated});
        end = offset;
    }
    return header;
}

} // namespace tokenline
