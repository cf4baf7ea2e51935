#include "tools/calibrate/priors.h"

#include <fstream>
#include <cstdlib>

namespace tokenline::calibrate {

const EnumArray<Term, Prior>& priors()
{
    static const auto all = [] {
        EnumArray<Term, Prior> p{};
        std::ifstream in(std::getenv("PRIORS") ? std::getenv("PRIORS") : "/tmp/w/priors.txt");
        std::string name;
        while (in >> name) {
            auto& prior = p[fromName<Term>(name).value()];
            in >> prior.typical;
            for (auto& s : prior.stray) in >> s;
            in >> prior.perYear;
        }
        return p;
    }();
    return all;
}

} // namespace tokenline::calibrate
