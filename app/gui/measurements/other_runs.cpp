#include "app/gui/measurements/other_runs.h"

#include "app/common/fit_words.h"
#include "app/gui/measurements/set_edits.h"
#include "app/gui/widgets/form_dialog.h"
#include "app/gui/widgets/table_view.h"

#include <QAbstractTableModel>

namespace tokenline {
namespace {

class OtherRunsModel : public QAbstractTableModel {
public:
    explicit OtherRunsModel(std::vector<Measurement> runs) : m_runs(std::move(runs)) {}

    const std::vector<Measurement>& runs() const { return m_runs; }
    void remove(const std::vector<bool>& isMeant)
    {
        beginResetModel();
        eraseMarked(m_runs, isMeant);
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_runs.size());
    }
    int columnCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_headings.size());
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        const bool isText = section < 2 || section == m_headings.size() - 1;
        if (role == Qt::TextAlignmentRole)
            return static_cast<int>(Qt::AlignVCenter | (isText ? Qt::AlignLeft : Qt::AlignRight));
        return role == Qt::DisplayRole && orientation == Qt::Horizontal ? m_headings.value(section) : QVariant();
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (role == Qt::DisplayRole && index.isValid())
            return otherRunRow(m_runs[static_cast<std::size_t>(index.row())])[index.column()].text;
        return role == Qt::TextAlignmentRole ? headerData(index.column(), Qt::Horizontal, role) : QVariant();
    }

private:
    std::vector<Measurement> m_runs;
    QStringList m_headings = otherRunHeadings();
};

} // namespace

void showOtherRuns(Session& session, QWidget* parent)
{
    const auto set = chosenSet(session);
    OtherRunsModel model(set->otherRuns);
    FormDialog dialog(parent, Tr::tr("Other runs"),
                      Tr::tr("Prompt, batch and speculative runs are kept with the set, but do not lie on its line. A "
                             "batch's speed is the total over its users."));
    auto* table = new TableView(Tr::tr("Other runs"));
    table->setObjectName(u"other_runs"_s);
    table->setModel(&model);
    table->fitColumns({{},
                       Tr::tr("Speculative, %1 accepted").arg(u"100%"),
                       u"88,888"_s,
                       u"888,888"_s,
                       {},
                       {},
                       u"llama.cpp, threads 16, fa 1"_s});
    table->setMinimumSize(lines(parent, 48), lines(parent, 14));
    dialog.column()->addWidget(table, 1);
    auto* remove = button(Tr::tr("Remove"), [&] { model.remove(selectedRows(*table)); });
    remove->setAutoDefault(false);
    dialog.column()->addLayout(row({nullptr, remove}));
    if (dialog.isConfirmed())
        editSet(session, set, Tr::tr("Remove"), [&](MeasurementSet& changed) { changed.otherRuns = model.runs(); });
}

} // namespace tokenline
