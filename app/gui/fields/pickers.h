#pragma once

#include "app/gui/fields/field_row.h"
#include "app/gui/presets/preset_choices.h"

namespace tokenline {

/// The control that suits a field. That for Device chooses whole machines too.
QWidget* controlFor(Session& session, Field field, FieldRow::Form form = FieldRow::Form::WithSlider,
                    Scope scope = Scope::SetUp);

} // namespace tokenline
