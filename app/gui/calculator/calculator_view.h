#pragma once

#include "app/gui/view/view.h"

namespace tokenline {

class CalculatorView : public View {
public:
    explicit CalculatorView(Session& session);

    QString resultText() const override;

private:
    void addInputs(QVBoxLayout* column);
};

} // namespace tokenline
