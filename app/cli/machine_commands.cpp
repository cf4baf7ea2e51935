#include "app/cli/commands.h"

#include "app/common/format.h"
#include "app/common/labels.h"
#include "app/common/table.h"
#include "app/probes/platform.h"
#include "core/probes/bandwidth_probe.h"

namespace tokenline::cli {

Result<void> measureMemory(const Call& call)
{
    const Bandwidth measured = measureReadBandwidth([](double) { return true; }).value();
    call.answer(
        [&] {
            return Json{{"bandwidth_gbps", measured / gigabytePerSecond}};
        },
        [&] { return Tr::tr("All cores together read system memory at %1.").arg(bandwidthText(measured)) + u'\n'; });
    return {};
}

Result<void> measureHardware(const Call& call)
{
    const auto machine = lookAtThisMachine();
    Json json{{"ram_gib", machine.ramGib}, {"system", machine.system}, {"graphics", Json::array()}};
    Table table{{Tr::tr("Found"), Tr::tr("Could be")},
                {{label(Field::HostMemoryGib), memoryText(gibibyte * machine.ramGib)}}};
    for (const auto& part : machine.graphics) {
        QStringList ids;
        for (const auto& device : candidatesFor(part, call.workspace.catalogue()))
            ids << qs(device->id);
        json["graphics"].push_back({{"name", part.name}, {"pci_id", part.pciId}, {"candidates", toJson(ids)}});
        table.rows.append({qs(part.name.empty() ? part.pciId : part.name),
                           ids.isEmpty() ? Tr::tr("Not in the catalogue") : ids.join(u", ")});
    }
    call.answer([&] { return json; }, [&] { return toPlainText(table); });
    return {};
}

} // namespace tokenline::cli
