#pragma once

#include "core/estimate/estimate.h"
#include "core/resolve/resolve.h"

#include <gmock/gmock.h>
#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

namespace tokenline::test {

std::string fileText(const std::string& pathInProject);
const Knowledge& knowledge();

/// From "device=rtx-4090 context=8k".
Inputs inputsOf(std::string_view settings);
Scenario scenarioOf(std::string_view settings);
inline Estimate estimateOf(std::string_view settings)
{
    return estimate(scenarioOf(settings));
}

template <typename Value>
std::optional<Fault> faultOf(const Result<Value>& result)
{
    return result ? std::nullopt : std::optional(result.error().fault);
}

/// Checks a property on generated cases, always from the same seed.
template <typename Property>
void forAll(Property property, int cases = 500)
{
    rc::detail::TestParams settings;
    settings.seed = 20270102;
    settings.maxSuccess = cases;
    rc::detail::TestListenerAdapter silent;
    const auto result = rc::detail::checkTestable(property, rc::detail::TestMetadata(), settings, silent);
    std::ostringstream report;
    rc::detail::printResultMessage(result, report);
    EXPECT_TRUE(result.template is<rc::detail::SuccessResult>()) << report.str();
}

/// Uniform, whatever size the generator has reached.
inline int anyBetween(int low, int high)
{
    return *rc::gen::resize(100, rc::gen::inRange(low, high + 1));
}

template <typename List>
auto anyOf(const List& list)
{
    return list[static_cast<std::size_t>(anyBetween(0, static_cast<int>(list.size()) - 1))];
}

/// Any inputs that the runtime accepts.
Inputs anySetUp();

} // namespace tokenline::test
