#include "tests/fuzz/harness.h"

void tokenline::fuzz::run(std::string_view input)
{
    for (const Field field : allOf<Field>()) {
        Inputs typed;
        if (!typed.parse(field, input, input.size() % 2 == 0 ? '.' : ','))
            continue;
        // A budget in euros sets the currency too.
        Inputs again;
        for (const Field each : allOf<Field>())
            check(again.parse(each, spelled(typed.value(each))).has_value());
        check(again == typed);
    }
}
