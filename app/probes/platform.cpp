#include "app/probes/platform.h"

#include "app/common/files.h"
#include "core/base/numbers.h"
#include "core/base/text.h"

#include <QDir>
#include <QOperatingSystemVersion>
#include <QProcess>
#include <QRegularExpression>

#include <cmath>

#ifdef Q_OS_WIN
#define NOMINMAX
#include <windows.h>
#else
#include <unistd.h>
#endif

namespace tokenline {
namespace {

constexpr int toolWaitMs = 5000;

/// Empty if the tool is not installed.
QString outputOf(const QString& program, const QStringList& arguments)
{
    QProcess process;
    process.start(program, arguments);
    return process.waitForFinished(toolWaitMs) && process.exitCode() == 0
               ? QString::fromLocal8Bit(process.readAllStandardOutput()).trimmed()
               : QString();
}

#ifdef Q_OS_WIN
Bytes visibleRam()
{
    MEMORYSTATUSEX status{.dwLength = sizeof(MEMORYSTATUSEX)};
    return {GlobalMemoryStatusEx(&status) ? static_cast<double>(status.ullTotalPhys) : 0};
}

std::vector<DetectedPart> systemGraphics()
{
    std::vector<DetectedPart> parts;
    static const QRegularExpression ids(u"VEN_(\\w{4})&DEV_(\\w{4})"_s);
    DISPLAY_DEVICEW adapter{.cb = sizeof(DISPLAY_DEVICEW)};
    for (DWORD index = 0; EnumDisplayDevicesW(nullptr, index, &adapter, 0); ++index) {
        const auto match = ids.match(QString::fromWCharArray(adapter.DeviceID));
        const auto id = utf8((match.captured(1) + u':' + match.captured(2)).toLower());
        if (match.hasMatch() && std::ranges::find(parts, id, &DetectedPart::pciId) == parts.end())
            parts.push_back({utf8(QString::fromWCharArray(adapter.DeviceString)), id});
    }
    return parts;
}
#else
Bytes visibleRam()
{
    return {static_cast<double>(sysconf(_SC_PHYS_PAGES)) * static_cast<double>(sysconf(_SC_PAGESIZE))};
}
#endif

#ifdef Q_OS_MACOS
std::vector<DetectedPart> systemGraphics()
{
    static const QRegularExpression coreCount(uR"("gpu-core-count" = (\d+))"_s);
    const auto cores = coreCount.match(outputOf(u"ioreg"_s, {u"-rc"_s, u"AGXAccelerator"_s, u"-d1"_s})).captured(1);
    return {{utf8(outputOf(u"sysctl"_s, {u"-n"_s, u"machdep.cpu.brand_string"_s})),
             {},
             visibleRam() / gibibyte,
             cores.toDouble()}};
}
#elif !defined(Q_OS_WIN)
std::vector<DetectedPart> systemGraphics()
{
    std::vector<DetectedPart> parts;
    for (const auto& entry : QDir(u"/sys/bus/pci/devices"_s).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        const auto attribute = [&](const QString& name) {
            return qs(readText(entry.filePath() + u'/' + name).value_or("")).trimmed();
        };
        const bool isGraphics = attribute(u"class"_s).startsWith(u"0x03") || attribute(u"class"_s).startsWith(u"0x12");
        const QString vendor = attribute(u"vendor"_s).mid(2);
        if (isGraphics && (vendor == u"10de" || vendor == u"1002" || vendor == u"8086"))
            parts.push_back({{},
                             utf8(vendor + u':' + attribute(u"device"_s).mid(2)),
                             attribute(u"mem_info_vram_total"_s).toDouble() / gibibyte.value});
    }
    return parts;
}
#endif

System runningSystem()
{
#if defined(Q_OS_WIN)
    return System::Windows;
#elif defined(Q_OS_MACOS)
    constexpr int lastWithPlainShares = 15;
    return QOperatingSystemVersion::current().majorVersion() > lastWithPlainShares ? System::MacOs26 : System::MacOs15;
#else
    const bool hasDesktop = qEnvironmentVariableIsSet("DISPLAY") || qEnvironmentVariableIsSet("WAYLAND_DISPLAY");
    return hasDesktop ? System::LinuxDesktop : System::LinuxHeadless;
#endif
}

} // namespace

Findings lookAtThisMachine()
{
    Findings machine{readNvidiaSmi(utf8(outputOf(
        u"nvidia-smi"_s, {u"--query-gpu=name,memory.total,pci.device_id"_s, u"--format=csv,noheader,nounits"_s})))};
    const bool knowsNvidia = !machine.graphics.empty();
    for (auto& part : systemGraphics())
        if (!knowsNvidia || !part.pciId.starts_with("10de"))
            machine.graphics.push_back(std::move(part));
    // Firmware and the kernel keep a few per cent for themselves.
    const double gib = visibleRam() / gibibyte;
    const double step = gib > 48 ? 8 : gib > 8 ? 2 : 1;
    machine.ramGib = std::ceil(gib / step - 0.01) * step;
    machine.system = runningSystem();
    return machine;
}

} // namespace tokenline
