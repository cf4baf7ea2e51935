#include "tests/fuzz/harness.h"

void tokenline::fuzz::run(std::string_view input)
{
    for (const Field field : allOf<Field>()) {
        Inputs typed;
        if (!typed.parse(field, input, input.size() % 2 == 0 ? '.' : ','))
            continue;
        Inputs again;
        check(again.parse(field, spelled(typed.value(field))) && again == typed);
    }
}
