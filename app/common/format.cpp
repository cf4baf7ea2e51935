#include "app/common/format.h"

#include <QLocale>

#include <cmath>

namespace tokenline {
namespace {

int decimalsFor(double value, int digits)
{
    const double size = std::abs(roundedToDigits(value, digits));
    return size > 0 && std::isfinite(size)
               ? std::clamp(digits - 1 - static_cast<int>(std::floor(std::log10(size))), 0, 12)
               : 0;
}

QString withoutTrailingZeros(const QLocale& locale, double value, int digits)
{
    const int decimals = decimalsFor(value, digits);
    return locale.toString(decimals > 0 ? roundedToDigits(value, digits) : std::round(value), 'f',
                           QLocale::FloatingPointShortest);
}

} // namespace

QString numberText(double value, int digits)
{
    return std::isinf(value) ? u"∞"_s : QLocale().toString(value, 'f', decimalsFor(value, digits));
}

QString shortText(double value, int digits)
{
    return withoutTrailingZeros(QLocale(), value, digits);
}

QString wholeText(double value)
{
    return QLocale().toString(value, 'f', 0);
}

QString percentText(double share)
{
    const double percent = share * 100;
    return Tr::tr("%1%").arg(std::abs(percent) < 10 ? shortText(std::round(percent * 10) / 10) : wholeText(percent));
}

QString sizeText(Bytes bytes, int digits)
{
    const bool isSmall = bytes.value > 0 && bytes < gigabyte / 100;
    return isSmall ? numberText(bytes.value / 1e6, digits) + u" MB"_s : numberText(bytes / gigabyte, digits) + u" GB"_s;
}

QString memoryText(Bytes bytes)
{
    const bool isSmall = bytes.value > 0 && bytes < gibibyte;
    return isSmall ? shortText(bytes / mebibyte) + u" MiB"_s : shortText(bytes / gibibyte) + u" GiB"_s;
}

QString bandwidthText(Bandwidth bandwidth, int digits)
{
    return shortText(bandwidth / gigabytePerSecond, digits) + u" GB/s"_s;
}

QString millisecondsText(Seconds time)
{
    return numberText(time / millisecond) + u" ms"_s;
}

QString durationText(Seconds time)
{
    if (time.value < 1)
        return numberText(time / millisecond, 2) + u" ms"_s;
    return time.value < 120 ? numberText(time.value, 2) + u" s"_s : numberText(time.value / 60, 2) + u" min"_s;
}

QString speedText(double tokensPerSecond)
{
    return Tr::tr("%1 tokens/s").arg(numberText(tokensPerSecond));
}

QString fieldText(double value, Unit unit, int digits)
{
    // Fields read Western digits with a point or a comma, whatever else the locale would write.
    QLocale locale(localDecimalMark() == ',' ? QLocale::German : QLocale::C);
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    const auto with = [&](double number, QStringView suffix) {
        return withoutTrailingZeros(locale, number, digits).append(suffix);
    };
    switch (unit) {
    case Unit::ByteCount:
        return with(value / gigabyte.value, u" GB");
    case Unit::Gigabytes:
        return with(value, u" GB");
    case Unit::Gibibytes:
        return with(value, u" GiB");
    case Unit::Gbps:
        return with(value, u" GB/s");
    case Unit::Billions:
        return with(value, u" B");
    case Unit::Percent:
        return with(value, u"%");
    case Unit::Milliseconds:
        return with(value, u" ms");
    default:
        return with(value, u"");
    }
}

char localDecimalMark()
{
    return QLocale().decimalPoint() == u"," ? ',' : '.';
}

} // namespace tokenline
