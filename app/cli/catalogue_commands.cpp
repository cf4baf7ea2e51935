#include "app/cli/commands.h"

#include "app/common/format.h"
#include "app/common/labels.h"
#include "app/common/setup_words.h"
#include "app/common/table.h"

namespace tokenline::cli {
namespace {

/// Lists the presets that match the words given, or suggests the nearest ids if none does.
template <typename Pointer, typename LookUp, typename Describe>
Result<void> list(const Call& call, const std::vector<Pointer>& presets, LookUp lookUp, const QStringList& headings,
                  Describe describe)
{
    const auto query = utf8(call.arguments.join(u' '));
    const auto found = searchIn(presets, query);
    if (found.empty())
        return lookUp(query).map([](const Pointer&) {});
    Table table{headings};
    auto rows = Json::array();
    for (const auto& preset : found) {
        auto [cells, json] = describe(*preset);
        table.rows.append(QList<Cell>{qs(preset->id), qs(preset->name)} + cells);
        json.update({{"id", preset->id}, {"name", preset->name}, {"source", preset->source}});
        rows.push_back(json);
    }
    call.answer([&] { return Json{{"rows", rows}}; }, [&] { return toPlainText(table); });
    return {};
}

} // namespace

Result<void> runDevices(Call& call)
{
    const auto& catalogue = call.workspace.catalogue();
    return list(
        call, catalogue.devices(), [&](const std::string& id) { return catalogue.device(id); },
        {u"id"_s, label(Field::Device), Tr::tr("Kind"), u"GB/s"_s, u"GiB"_s, QString()},
        [](const Device& device) {
            QStringList options;
            for (const double gib : device.memoryGib)
                options << shortText(gib, 4);
            const QList<Cell> cells{label(device.kind), Cell(shortText(device.bandwidthGbps, 5), device.bandwidthGbps),
                                    options.join(u'/'),
                                    device.checked == "unverified" ? Tr::tr("unverified") : QString()};
            return std::pair(cells, Json{{"vendor", device.vendor},
                                         {"kind", device.kind},
                                         {"architecture", device.architecture},
                                         {"bandwidth_gbps", device.bandwidthGbps},
                                         {"memory_gib", device.memoryGib},
                                         {"checked", device.checked}});
        });
}

Result<void> runModels(Call& call)
{
    const auto& catalogue = call.workspace.catalogue();
    return list(
        call, catalogue.models(), [&](const std::string& id) { return catalogue.model(id); },
        {u"id"_s, label(Field::Model), Tr::tr("Parameters (B)"), Tr::tr("Active (B)"), Tr::tr("Longest context"),
         QString()},
        [&](const Model& model) {
            const auto profile =
                resolveModel(Inputs().set(Field::Model, model.id), catalogue).value_or(ModelChoice()).model;
            const double params = (profile.params() - model.shape.unusedParams) / billion;
            const double active = (profile.activeParams() - model.shape.unusedParams) / billion;
            const QList<Cell> cells{numberCell(params), numberCell(active), numberCell(model.shape.maxContext, 1),
                                    model.checked == "unverified" ? Tr::tr("unverified") : QString()};
            return std::pair(cells, Json{{"params_b", params},
                                         {"active_params_b", active},
                                         {"max_context", model.shape.maxContext},
                                         {"checked", model.checked},
                                         {"unverified", model.unverified}});
        });
}

Result<void> runMachines(Call& call)
{
    const auto& knowledge = call.workspace.knowledge();
    const auto& catalogue = knowledge.catalogue;
    return list(
        call, catalogue.machines(), [&](const std::string& id) { return catalogue.machine(id); },
        {u"id"_s, label(Field::Machine), label(Field::Device)},
        [&](const Machine& machine) {
            const auto rig = rigOf(machine, {}, knowledge, FileFormat::Any);
            auto cards = Json::array();
            for (const auto& each : rig ? (*rig)->machine.cards : machine.cards)
                cards.push_back(
                    {{"device", each.device}, {"device_count", each.count}, {"memory_gib", each.memoryGib}});
            return std::pair(QList<Cell>{rig ? cardsName(**rig) : QString()}, Json{{"cards", cards}});
        });
}

Result<void> runHosts(Call& call)
{
    const auto& catalogue = call.workspace.catalogue();
    return list(
        call, catalogue.platforms(), [&](const std::string& id) { return catalogue.platform(id); },
        {u"id"_s, label(Field::Host), u"CPU"_s, label(Field::HostCores), label(Field::HostRam),
         label(Field::DeviceCount)},
        [](const Platform& platform) {
            const QList<Cell> cells{qs(platform.cpu), numberCell(platform.cores, 1), qs(platform.ram),
                                    numberCell(platform.maxCards, 1)};
            return std::pair(cells, Json{{"cpu", platform.cpu},
                                         {"host_cores", platform.cores},
                                         {"host_ram", platform.ram},
                                         {"max_cards", platform.maxCards}});
        });
}

} // namespace tokenline::cli
