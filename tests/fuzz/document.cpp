#include "core/document/document.h"
#include "core/document/data_file.h"
#include "tests/fuzz/harness.h"

void tokenline::fuzz::run(std::string_view input)
{
    if (const auto data = readDataFile(input))
        check(readDataFile(writeDataFile(*data)).has_value());
    if (const auto library = readLibrary(input))
        check(readLibrary(writeLibrary(*library)).has_value());
    if (const auto document = readDocument(input)) {
        check(readDocument(writeDocument(*document)).value().inputs == document->inputs);
        calculateWith(document->carried.presets, document->inputs);
    }
}
