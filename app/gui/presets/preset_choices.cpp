#include "app/gui/presets/preset_choices.h"

#include "app/common/format.h"
#include "app/common/labels.h"
#include "core/resolve/machines.h"

namespace tokenline {

Choice plainChoice(const std::string& id, const QString& name, const QString& detail)
{
    return {id, name, detail, SearchEntry({utf8(name)})};
}

std::vector<Choice> deviceChoices(const Catalogue& catalogue, const std::function<bool(const Device&)>& accepts)
{
    std::vector<Choice> choices;
    for (const auto& device : catalogue.devices()) {
        if (accepts && !accepts(*device))
            continue;
        const auto& memory = device->memoryGib;
        QString detail = bandwidthText(gigabytePerSecond * device->bandwidthGbps);
        if (!memory.empty())
            detail += u" · "_s + (memory.size() > 1 ? shortText(std::ranges::min(memory)) + u'–' : QString()) +
                      memoryText(gibibyte * std::ranges::max(memory));
        choices.push_back({device->id, qs(device->name), detail, searchEntry(*device)});
    }
    return choices;
}

std::vector<Choice> modelChoices(const Catalogue& catalogue)
{
    std::vector<Choice> choices;
    for (const auto& model : catalogue.models())
        choices.push_back(
            {model->id, qs(model->name),
             (model->shape.experts.layers > 0 ? u"MoE · "_s : QString()) +
                 shortText((model->typed.params > 0 ? model->typed.params : model->shape.params) / billion) + u" B"_s,
             searchEntry(*model)});
    return choices;
}

std::vector<Choice> machineChoices(const Workspace& workspace)
{
    const auto& catalogue = workspace.catalogue();
    std::vector<Choice> choices;
    for (const auto& machine : catalogue.machines()) {
        QStringList cards;
        for (const auto& device : presetsOf(*machine, catalogue).devices)
            cards << shortName(*device);
        choices.push_back({machine->id, qs(machine->name), cards.join(u" + "), searchEntry(*machine)});
    }
    std::ranges::stable_partition(choices, [&](const Choice& choice) {
        return workspace.originOf(Field::Machine, choice.id) != Origin::Builtin;
    });
    return choices;
}

std::vector<Choice> platformChoices(const Catalogue& catalogue)
{
    std::vector<Choice> choices{plainChoice({}, platformName({}, catalogue))};
    for (const auto& platform : catalogue.platforms())
        choices.push_back({platform->id, qs(platform->name), qs(platform->cpu), searchEntry(*platform)});
    return choices;
}

QString platformName(std::string_view id, const Catalogue& catalogue)
{
    if (id.empty())
        return Tr::tr("Any PC");
    return catalogue.platform(id).map([](const PlatformPtr& platform) { return qs(platform->name); }).value_or(qs(id));
}

QString withOrigin(const QString& name, Origin origin)
{
    return origin == Origin::Document ? Tr::tr("%1 (the document's)").arg(name) : name;
}

std::vector<Choice> withOrigins(std::vector<Choice> choices, Field field, const Workspace& workspace)
{
    for (auto& choice : choices) {
        const Origin origin = workspace.originOf(field, choice.id);
        choice.name = origin == Origin::Own ? Tr::tr("%1 (yours)").arg(choice.name) : withOrigin(choice.name, origin);
    }
    return choices;
}

} // namespace tokenline
