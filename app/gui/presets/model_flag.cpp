#include "app/gui/presets/model_flag.h"

#include "app/gui/presets/own_presets.h"
#include "app/probes/named_models.h"

namespace tokenline {

Result<Inputs> withModelOpened(Session& session, Inputs flags)
{
    const std::string name(flags.text(Field::Model));
    if (!NamedModels::needsOpening(name, session.workspace().catalogue()))
        return flags;
    const auto named = NamedModels(NamedModels::Keeping::LeftToCaller).open(name, flags.text(Field::Quant));
    if (!named)
        return fail(named.error());
    const auto& model = *named->presets.models.front();
    if (!model.id.empty()) {
        addAndChoose(session, named->presets);
        return flags.set(Field::Model, model.id);
    }
    const auto id = idForOpened(model, session.workspace().catalogue());
    session.change(Tr::tr("Command line"), [&](State& state) { state.document.carried.add({named->as(id)}); });
    return flags.set(Field::Model, id);
}

} // namespace tokenline
