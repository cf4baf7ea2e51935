#include "tests/core/support.h"

#include "core/base/csv.h"

namespace tokenline::test {

TEST(Numbers, ReadAsPeopleTypeThem)
{
    const std::vector<std::tuple<std::string, Unit, double>> cases{{"4.9", Unit::Bits, 4.9},
                                                                   {"4,9", Unit::Bits, 4.9},
                                                                   {"４．９", Unit::Bits, 4.9},
                                                                   {" 1 008 GB/s", Unit::Gbps, 1008},
                                                                   {"1.8 TB/s", Unit::Gbps, 1800},
                                                                   {"1,008.5", Unit::Gbps, 1008.5},
                                                                   {"1.008,5", Unit::Gbps, 1008.5},
                                                                   {"3.56 GiB", Unit::ByteCount, 3822520893},
                                                                   {"4,900,000,000", Unit::ByteCount, 4.9e9},
                                                                   {"4.9e9", Unit::ByteCount, 4.9e9},
                                                                   {"24 GB", Unit::Gibibytes, 24},
                                                                   {"32k", Unit::Tokens, 32768},
                                                                   {"4,096", Unit::Tokens, 4096},
                                                                   {"4.096", Unit::Tokens, 4096},
                                                                   {"270M", Unit::Billions, 0.27},
                                                                   {"0,125", Unit::Plain, 0.125},
                                                                   {"$1,350", Unit::Money, 1350}};
    for (const auto& [text, unit, value] : cases)
        EXPECT_DOUBLE_EQ(parseQuantity(text, unit).value_or(-1), value) << text;
}

TEST(Numbers, AmbiguousOrBrokenOnesAreRefused)
{
    EXPECT_EQ(faultOf(parseQuantity("1,008", Unit::Gbps, '.')), Fault::AmbiguousNumber);
    EXPECT_EQ(faultOf(parseQuantity("1.008", Unit::Gbps, ',')), Fault::AmbiguousNumber);
    EXPECT_EQ(parseQuantity("1,008", Unit::Gbps, ',').value(), 1.008);
    for (const auto* text : {"", "nan", "inf", "1e999", "1.2.3", "12 parsecs", "--4", "0x10", "4 9"})
        EXPECT_EQ(faultOf(parseQuantity(text, Unit::Gbps)), Fault::NotANumber) << text;
}

TEST(Numbers, EveryNumberReadsBackAsItWasWritten)
{
    forAll([](double value) { RC_ASSERT(parseQuantity(plainNumber(value), Unit::Plain).value() == value); });
}

TEST(Inputs, ErrorsNameTheField)
{
    const std::vector<std::tuple<Field, std::string, Fault>> cases{
        {Field::BandwidthGbps, "0", Fault::OutOfRange}, {Field::ParamsB, "-8", Fault::OutOfRange},
        {Field::Bits, "nan", Fault::NotANumber},        {Field::Sequences, "1.5", Fault::NotWhole},
        {Field::KvType, "q3", Fault::UnknownName},      {Field::GpuLayers, "most", Fault::NotANumber}};
    for (const auto& [field, text, fault] : cases) {
        const auto parsed = Inputs().parse(field, text);
        ASSERT_EQ(faultOf(parsed), fault) << text;
        EXPECT_EQ(parsed.error().subject, nameOf(field));
    }
}

TEST(Csv, AnyCellsSurviveWritingAndReading)
{
    forAll([] {
        const auto text = rc::gen::container<std::string>(rc::gen::elementOf(std::string("ab,;\"\n\t")));
        const Row written{"x" + *text + "x", "y" + *text + "y"};
        std::vector<Row> read;
        CsvReader reader(',', [&](const Row& cells, std::size_t) { read.push_back(cells); });
        RC_ASSERT(reader.feed(csvLine(written)) && reader.finish());
        RC_ASSERT(read == std::vector<Row>{written});
    });
}

TEST(Csv, FormulasStayTextAndNumbersStayNumbers)
{
    EXPECT_EQ(csvLine({"=1+1", "@x", "-a", "-4.5"}), "'=1+1,'@x,'-a,-4.5\n");
}

} // namespace tokenline::test
