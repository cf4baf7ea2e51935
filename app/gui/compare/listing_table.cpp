#include "app/gui/compare/listing_table.h"

#include "app/common/labels.h"
#include "app/gui/look/theme.h"

#include <QHeaderView>
#include <QKeyEvent>

namespace tokenline {
namespace {

QString widestText(ListingColumn column)
{
    const auto longer = [](const QString& a, const QString& b) { return a.size() > b.size() ? a : b; };
    switch (column) {
    case ListingColumn::Verdict:
        return longer(Tr::tr("Experts in RAM"), Tr::tr("Context too long"));
    case ListingColumn::Range:
        return u"0.88–0.88"_s;
    case ListingColumn::PriceBasis:
        return Tr::tr("%1, with PC").arg(Tr::tr("used") + u", Nov 2028"_s);
    case ListingColumn::Price:
        return longer(Tr::tr("type…"), u"88,888"_s);
    default:
        return u"8,888"_s;
    }
}

} // namespace

ListingTable::ListingTable(Session& session, CompareMode mode, Scope scope, const QList<ListingColumn>& columns,
                           std::function<void()> onOpened)
    : TableView(mode == CompareMode::Devices ? Tr::tr("Machines") : Tr::tr("Models")), m_session(session),
      m_scope(scope), m_model(new ListingModel(session, mode, columns, this)), m_onOpened(std::move(onOpened))
{
    setObjectName(u"listings"_s);
    setModel(m_model);
    setSelectionMode(SingleSelection);
    setEditTriggers(EditKeyPressed | AnyKeyPressed);
    horizontalHeader()->setSortIndicator(-1, Qt::DescendingOrder);
    setSortingEnabled(true);
    QStringList samples;
    std::ranges::transform(columns, std::back_inserter(samples), widestText);
    fitColumns(samples);

    connect(horizontalHeader(), &QHeaderView::sortIndicatorChanged, this, [this] { spanTitles(); });
    connect(this, &QAbstractItemView::clicked, this, [this](const QModelIndex& index) {
        if (index.flags().testFlag(Qt::ItemIsEditable) && state() != EditingState)
            edit(index);
    });
    connect(this, &QAbstractItemView::doubleClicked, this, [this](const QModelIndex& index) {
        if (!index.flags().testFlag(Qt::ItemIsEditable))
            openRow(index.row());
    });
    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex& index) {
        const auto* listing = m_model->listingAt(index.row());
        m_currentKey = listing ? listing->key() : std::string();
    });
}

void ListingTable::display(const std::vector<const Listing*>& listings, bool isGrouped)
{
    const std::string key = m_currentKey;
    m_model->display(listings, isGrouped);
    spanTitles();
    // The selection stays with its machine as the rows change places.
    if (const int row = key.empty() ? -1 : m_model->rowOf(key);
        row != currentIndex().row() && state() != EditingState) {
        setAutoScroll(false);
        setCurrentIndex(m_model->index(row, std::max(0, currentIndex().column())));
        setAutoScroll(true);
    }
}

void ListingTable::spanTitles()
{
    QList<int> titles;
    for (int row = 0; row < m_model->rowCount(); ++row)
        if (!m_model->listingAt(row))
            titles << row;
    if (titles == std::exchange(m_titleRows, titles))
        return;
    clearSpans();
    for (const int row : titles)
        setSpan(row, 0, 1, m_model->columnCount());
}

void ListingTable::openRow(int row)
{
    if (const auto* listing = m_model->listingAt(row)) {
        // The row's figures are for the inputs as this view sees them. The others, such as a budget, stay as they are.
        auto inputs = m_session.inputs();
        for (const Field field : allOf<Field>())
            if (specOf(field).decidesEstimate())
                inputs.copy(field, m_session.inputsWithin(m_scope));
        m_session.setInputs(m_session.shop().inputsFor(*listing, inputs),
                            label(listing->offer ? Field::Machine : Field::Model));
        m_onOpened();
    }
}

void ListingTable::keyPressEvent(QKeyEvent* event)
{
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && state() != EditingState)
        openRow(currentIndex().row());
    else
        TableView::keyPressEvent(event);
}

} // namespace tokenline
