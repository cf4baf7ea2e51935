#include "app/gui/choose/option_table.h"

#include "app/common/option_words.h"
#include "app/gui/choose/option_actions.h"
#include "app/gui/figures/options_chart.h"
#include "app/gui/presets/price_editor.h"
#include "app/gui/widgets/basics.h"

#include <QApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QSortFilterProxyModel>

namespace tokenline {
namespace {

constexpr int sortRole = Qt::UserRole;

bool isLink(OptionColumn column)
{
    return column == OptionColumn::Price || column == OptionColumn::Tier;
}

/// In lines of text; 0 for a column of figures.
double widthOf(OptionColumn column)
{
    switch (column) {
    case OptionColumn::Model:
        return 15;
    case OptionColumn::Settings:
        return 22;
    case OptionColumn::Gain:
    case OptionColumn::PriceMarks:
        return 8.5;
    case OptionColumn::Tier:
        return 4.4;
    default:
        return column == OptionColumn::Name ? 24 : 0;
    }
}

/// Keeps figures, which are set to the right, clear of the words in the next column.
QString padded(QString text, OptionColumn column)
{
    constexpr QChar enSpace(0x2002);
    return widthOf(column) > 0 ? text : text.replace(u'\n', QString(enSpace) + u'\n') + enSpace;
}

} // namespace

class OptionModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    /// The workspace keeps alive what the options point to.
    void display(Advice advice, std::shared_ptr<const Workspace> workspace)
    {
        beginResetModel();
        m_advice = std::move(advice);
        m_workspace = std::move(workspace);
        m_columns = columnsOf(m_advice);
        endResetModel();
    }
    const OptionPtr& optionAt(int row) const { return m_advice.options[static_cast<std::size_t>(row)]; }
    const QList<OptionColumn>& columns() const { return m_columns; }

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_advice.options.size());
    }
    int columnCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (orientation != Qt::Horizontal || section < 0 || section >= m_columns.size())
            return {};
        if (role == Qt::TextAlignmentRole)
            return static_cast<int>(Qt::AlignVCenter |
                                    (widthOf(m_columns[section]) > 0 ? Qt::AlignLeft : Qt::AlignRight));
        return role == Qt::DisplayRole ? padded(heading(m_columns[section], m_advice, u'\n'), m_columns[section])
                                       : QVariant();
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        const auto& option = optionAt(index.row());
        const auto column = m_columns[index.column()];
        const auto cell = [&] { return cellOf(*option, column, m_advice, m_workspace->catalogue()); };
        switch (role) {
        case Qt::DisplayRole:
            return padded(cell().text, column);
        case sortRole:
            if (column == OptionColumn::Tier || column == OptionColumn::Gain)
                return column == OptionColumn::Tier ? -option->merit().grade : -m_advice.gainOf(*option);
            return cell().number ? QVariant(*cell().number) : cell().text;
        case Qt::ToolTipRole:
            return literalTip(column == OptionColumn::Price
                                  ? billLines(option->bill, m_advice.inputs, m_workspace->catalogue()).join(u'\n')
                                  : cell().text);
        case Qt::TextAlignmentRole:
            return headerData(index.column(), Qt::Horizontal, role);
        case Qt::ForegroundRole:
            if (isLink(column))
                return themeOf(nullptr)[Ink::Accent];
            return themeOf(nullptr)[column >= OptionColumn::Memory ? Ink::Muted : Ink::Text];
        case Qt::FontRole:
            return index.column() == 0 &&
                           std::ranges::find(m_advice.picks, option, &Pick::option) != m_advice.picks.end()
                       ? scaledFont(QApplication::font(), 1, QFont::DemiBold)
                       : QVariant();
        default:
            return {};
        }
    }

private:
    Advice m_advice;
    std::shared_ptr<const Workspace> m_workspace;
    QList<OptionColumn> m_columns;
};

OptionTable::OptionTable(Session& session, std::function<void()> showCalculator)
    : TableView(Tr::tr("Options")), m_session(session), m_showCalculator(std::move(showCalculator)),
      m_model(new OptionModel(this)), m_sorted(new QSortFilterProxyModel(this))
{
    setObjectName(u"options"_s);
    m_sorted->setSourceModel(m_model);
    m_sorted->setSortRole(sortRole);
    setModel(m_sorted);
    setSelectionMode(SingleSelection);
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    setSortingEnabled(true);
    connect(this, &QAbstractItemView::clicked, this, &OptionTable::explain);
    connect(this, &QAbstractItemView::doubleClicked, this, &OptionTable::open);
    follow(session, this, [this] { refresh(); });
}

void OptionTable::refresh()
{
    const auto before = m_model->columns();
    const Advice none{.question = m_session.inputs().choice(Field::Question, Question::Buy)};
    m_model->display(adviceOf(m_session).value_or(none), m_session.sharedWorkspace());
    if (m_model->columns() == before)
        return;
    fitColumns(QStringList(m_model->columns().size(), u"88,888"_s));
    for (int place = 0; const auto column : m_model->columns()) {
        if (widthOf(column) > 0)
            setColumnWidth(place, lines(this, widthOf(column)));
        ++place;
    }
    setLeastFirstWidth(widthOf(m_model->columns()[0]));
}

OptionPtr OptionTable::optionAt(const QModelIndex& index) const
{
    return index.isValid() ? m_model->optionAt(m_sorted->mapToSource(index).row()) : nullptr;
}

void OptionTable::explain(const QModelIndex& index)
{
    const auto option = optionAt(index);
    if (option && m_model->columns()[index.column()] == OptionColumn::Tier)
        showScores(m_session, window(), *option);
    else if (option && m_model->columns()[index.column()] == OptionColumn::Price && !option->bill.empty())
        editPrices(m_session, window(), option->bill);
}

void OptionTable::open(const QModelIndex& index)
{
    if (const auto option = optionAt(index)) {
        openOption(m_session, *option);
        m_showCalculator();
    }
}

void OptionTable::add(const QModelIndex& index)
{
    const int row = index.row();
    if (const auto option = optionAt(index)) {
        addToCompare(m_session, *option);
        // That refills the table with the same rows.
        selectRow(row);
    }
}

void OptionTable::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        open(currentIndex());
    else if (event->key() == Qt::Key_F2)
        explain(currentIndex());
    else if (event->key() == Qt::Key_Space)
        add(currentIndex());
    else
        TableView::keyPressEvent(event);
}

} // namespace tokenline
