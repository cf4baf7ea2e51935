#include "core/model_files/tensors.h"

#include <cmath>

namespace tokenline {
namespace {

constexpr double maxHeaderBytes = 100e6;

} // namespace

std::vector<Tensor> readSafetensorsHeader(std::istream& file)
{
    std::array<char, 8> prefix{};
    const double size = bytesLeftIn(file);
    file.read(prefix.data(), prefix.size());
    double length = 0;
    for (auto byte = prefix.rbegin(); byte != prefix.rend(); ++byte)
        length = length * 256 + static_cast<unsigned char>(*byte);
    const double dataBytes = size - 8 - length;
    if (dataBytes < 0)
        throw BadContent({Fault::Truncated});
    requireAtMost(length, maxHeaderBytes, "");
    std::string text(static_cast<std::size_t>(length), '\0');
    file.read(text.data(), std::ssize(text));

    std::vector<Tensor> tensors;
    double total = 0;
    const auto header = parseJson(text);
    for (const auto& item : header.items()) {
        if (item.key() == "__metadata__")
            continue;
        const auto& offsets = item.value().at("data_offsets");
        const double begin = offsets.at(0);
        const double end = offsets.at(1);
        require(begin >= 0 && end >= begin, item.key());
        total += end - begin;
        if (end > dataBytes || total > dataBytes)
            throw BadContent({Fault::Truncated});
        Tensor tensor{.name = item.key(), .type = item.value().at("dtype"), .weights = 1, .bytes = end - begin};
        const auto& sizes = memberOf(item.value(), "shape");
        for (const double extent : sizes)
            tensor.weights *= std::abs(extent);
        tensor.outerSize = sizes.is_array() && !sizes.empty() ? sizes[0].get<double>() : 0;
        tensors.push_back(std::move(tensor));
    }
    return tensors;
}

} // namespace tokenline
