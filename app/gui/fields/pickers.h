#pragma once

#include "app/gui/fields/field_row.h"
#include "app/gui/widgets/picker.h"

namespace tokenline {

/// The picker for Device, Model, Quant or Set.
Picker* presetPicker(Session& session, Field field);

/// The control that suits a field.
QWidget* controlFor(Session& session, Field field, FieldRow::Form form = FieldRow::Form::WithSlider);

Choice plainChoice(const std::string& id, const QString& name, const QString& detail = {});
std::vector<Choice> deviceChoices(const Catalogue& catalogue, const std::function<bool(const Device&)>& accepts = {});
std::vector<Choice> modelChoices(const Catalogue& catalogue);

} // namespace tokenline
