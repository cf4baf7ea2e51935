#include "app/gui/view/view.h"

#include "app/gui/fields/pickers.h"
#include "app/gui/figures/figures.h"

namespace tokenline {

View::View(Session& session) : m_session(session) {}

Table View::table() const
{
    return tableOf(chartKind(), m_session);
}

QVBoxLayout* View::layOutWith(const std::function<void(QVBoxLayout*)>& fillInputs)
{
    const int gap = lines(this, 0.75);
    auto* columns = tightLayout<QHBoxLayout>(this, gap);
    columns->setContentsMargins(gap, gap, gap, gap);
    columns->addWidget(sidePanel(fillInputs));
    auto* results = tightLayout<QVBoxLayout>(nullptr, gap);
    columns->addLayout(results, 1);
    return results;
}

void View::addControls(QVBoxLayout* column, std::initializer_list<Field> fields)
{
    for (const Field field : fields)
        column->addWidget(controlFor(m_session, field));
}

void View::addFold(QVBoxLayout* column, const QString& title, const std::vector<Field>& fields)
{
    column->addWidget(new Fold(title, [this, fields](QVBoxLayout* inside) {
        for (const Field field : fields)
            addControls(inside, {field});
    }));
}

} // namespace tokenline
