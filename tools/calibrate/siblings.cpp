#include "tools/calibrate/siblings.h"

#include <cmath>

namespace tokenline::calibrate {
namespace {

struct Work {
    std::string_view model;
    double context;
    Phase phase;
};

constexpr std::array usualWork{
    Work{"llama-3.1-8b", 512, Phase::Generation}, Work{"llama-3.1-8b", 16'384, Phase::Generation},
    Work{"qwen3-32b", 512, Phase::Generation},    Work{"qwen3-30b-a3b", 512, Phase::Generation},
    Work{"llama-3.1-8b", 512, Phase::Prompt},
};

} // namespace

std::vector<Siblings> siblingsOutOfOrder(const Knowledge& knowledge, double tolerance)
{
    const auto& devices = knowledge.catalogue.devices();
    std::vector<Siblings> found;
    for (const auto& work : usualWork) {
        auto inputs = withAmpleMemory(Inputs().set(Field::Model, work.model).set(Field::Context, work.context));
        std::vector<Subject> subjects;
        subjects.reserve(devices.size());
        for (const auto& device : devices)
            subjects.emplace_back(resolve(inputs.set(Field::Device, device->id), knowledge).value(), work.phase);
        for (std::size_t a = 0; a < devices.size(); ++a)
            for (std::size_t b = 0; b < devices.size(); ++b)
                if (devices[a]->isLesserSiblingOf(*devices[b]) &&
                    std::log(subjects[a].tps() / subjects[b].tps()) > tolerance)
                    found.push_back({subjects[a], subjects[b]});
    }
    return found;
}

} // namespace tokenline::calibrate
