#include "core/catalogue/catalogue.h"

#include "core/base/text.h"

namespace tokenline {
namespace {

template <typename Pointer, typename Index>
void merge(std::vector<Pointer>& all, Index& index, const std::vector<Pointer>& added)
{
    for (const auto& entry : added) {
        const auto [place, isNew] = index.try_emplace(lowerCase(idOf(*entry)), all.size());
        if (isNew)
            all.push_back(entry);
        else
            all[place->second] = entry;
    }
}

template <typename Pointer, typename Index>
Result<Pointer> lookUp(const std::vector<Pointer>& all, const Index& index, std::string_view id, const char* field)
{
    if (const auto found = index.find(lowerCase(trimmed(id))); found != index.end())
        return all[found->second];
    std::vector<std::string> ids;
    ids.reserve(all.size());
    for (const auto& entry : all)
        ids.push_back(idOf(*entry));
    return fail({Fault::UnknownName, field, std::string(id), nearestNames(id, std::move(ids))});
}

} // namespace

void Catalogue::add(const Presets& presets)
{
    merge(m_all.devices, m_devices, presets.devices);
    merge(m_all.models, m_models, presets.models);
    merge(m_all.quantisations, m_quantisations, presets.quantisations);
    merge(m_all.machines, m_machines, presets.machines);
    merge(m_all.platforms, m_platforms, presets.platforms);
}

Result<DevicePtr> Catalogue::device(std::string_view id) const
{
    return lookUp(m_all.devices, m_devices, id, "device");
}

Result<ModelPtr> Catalogue::model(std::string_view id) const
{
    return lookUp(m_all.models, m_models, id, "model");
}

bool Catalogue::hasModel(std::string_view id) const
{
    return m_models.contains(lowerCase(id));
}

Result<QuantisationPtr> Catalogue::quantisation(std::string_view name) const
{
    return lookUp(m_all.quantisations, m_quantisations, name, "quant");
}

Result<MachinePtr> Catalogue::machine(std::string_view id) const
{
    return lookUp(m_all.machines, m_machines, id, "machine");
}

bool Catalogue::hasMachine(std::string_view id) const
{
    return m_machines.contains(lowerCase(id));
}

Result<PlatformPtr> Catalogue::platform(std::string_view id) const
{
    return lookUp(m_all.platforms, m_platforms, id, "host");
}

SearchEntry searchEntry(const Device& device)
{
    auto names = device.aliases;
    names.push_back(device.name);
    names.push_back(device.id);
    const char* form = "";
    if (device.kind == DeviceKind::LaptopGpu)
        form = " laptop";
    else if (device.kind == DeviceKind::DesktopGpu)
        form = " desktop";
    else if (device.kind == DeviceKind::Cpu)
        form = " cpu ram";
    return SearchEntry(names, device.vendor + form + (device.vendor == "Apple" ? " mac macbook" : ""));
}

SearchEntry searchEntry(const Model& model)
{
    return SearchEntry({model.name, model.id}, model.shape.experts.count > 0 ? "moe" : "dense");
}

SearchEntry searchEntry(const Machine& machine)
{
    return SearchEntry({machine.name, machine.id}, machine.cards[0].device);
}

SearchEntry searchEntry(const Platform& platform)
{
    return SearchEntry({platform.name, platform.cpu, platform.id}, platform.ram);
}

} // namespace tokenline
