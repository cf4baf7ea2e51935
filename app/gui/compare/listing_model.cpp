#include "app/gui/compare/listing_model.h"

#include "app/common/errors.h"
#include "app/common/format.h"
#include "app/common/labels.h"
#include "app/gui/presets/price_editor.h"
#include "app/gui/widgets/basics.h"

#include <QApplication>

namespace tokenline {
namespace {

bool isText(ListingColumn column)
{
    return column == ListingColumn::Name || column == ListingColumn::Verdict;
}

/// Absent for the columns that sort by their words, and for rows that lack the figure.
std::optional<double> sortKey(const Listing& listing, ListingColumn column)
{
    if (column == ListingColumn::Verdict)
        return -static_cast<double>(listing.estimate.placement.verdict.value_or(Verdict::Fits));
    if (column == ListingColumn::BestQuant)
        return listing.bestFitting ? std::optional(typicalBits(*listing.bestFitting)) : std::nullopt;
    return figureOf(listing, column == ListingColumn::Range ? ListingColumn::Expected : column);
}

QString tipOf(const Listing& listing, ListingColumn column, const Session& session)
{
    const auto& inputs = session.inputs();
    if (column != ListingColumn::PriceBasis)
        return textOf(listing, column == ListingColumn::Verdict ? column : ListingColumn::Name, inputs);
    const auto& catalogue = session.workspace().catalogue();
    QStringList lines = billLines(listing.offer->bill.value_or(Bill()), inputs, catalogue);
    if (!inputs.has(Field::ComputerPrice))
        lines << billLines(listing.offer->computer.value_or(Bill()), inputs, catalogue);
    return lines.join(u'\n');
}

} // namespace

ListingModel::ListingModel(Session& session, CompareMode mode, QList<ListingColumn> columns, QObject* parent)
    : QAbstractTableModel(parent), m_session(session), m_mode(mode), m_columns(std::move(columns))
{
    display({}, true);
}

void ListingModel::display(const std::vector<const Listing*>& listings, bool isGrouped)
{
    m_listings.clear();
    for (const auto* listing : listings)
        m_listings.push_back(*listing);
    m_isGrouped = isGrouped;
    if (const QString currency = qs(currencyOf(m_session.inputs())); currency != std::exchange(m_currency, currency)) {
        m_headings.clear();
        for (const auto column : m_columns)
            m_headings << heading(column, currency, u'\n');
        Q_EMIT headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
    }
    arrange();
}

void ListingModel::arrange()
{
    // A row without the figure, an unknown price above all, comes last whichever way the column is sorted.
    std::vector<std::tuple<Standing, bool, double, QString, const Listing*>> order;
    const bool isDescending = m_sortOrder == Qt::DescendingOrder;
    const bool byWords = m_sortColumn == ListingColumn::Name || m_sortColumn == ListingColumn::PriceBasis;
    for (const auto& listing : m_listings) {
        const auto key = m_sortColumn ? sortKey(listing, *m_sortColumn) : std::nullopt;
        order.emplace_back(
            m_isGrouped ? listing.standing : Standing::Matches, !key, key.value_or(0) * (isDescending ? -1 : 1),
            byWords ? textOf(listing, *m_sortColumn, m_session.inputs()).toLower() : QString(), &listing);
    }
    if (m_sortColumn)
        std::ranges::sort(order);
    if (byWords && isDescending)
        std::ranges::stable_sort(order, [](const auto& a, const auto& b) {
            return std::tie(std::get<0>(a), std::get<3>(b)) < std::tie(std::get<0>(b), std::get<3>(a));
        });

    m_rows.clear();
    auto present = Standing::Matches;
    for (const auto& [standing, lacksKey, key, words, listing] : order) {
        if (const auto before = std::exchange(present, standing); before != standing)
            m_rows.push_back({nullptr, standing});
        m_rows.push_back({listing, standing});
    }
    // Growing and shrinking, where a reset would lose the scroll position and any open editor.
    if (const auto wanted = static_cast<int>(m_rows.size()); wanted > m_rowCount) {
        beginInsertRows({}, m_rowCount, wanted - 1);
        m_rowCount = wanted;
        endInsertRows();
    } else if (wanted < m_rowCount) {
        beginRemoveRows({}, wanted, m_rowCount - 1);
        m_rowCount = wanted;
        endRemoveRows();
    }
    if (m_rowCount > 0)
        Q_EMIT dataChanged(index(0, 0), index(m_rowCount - 1, columnCount() - 1));
}

void ListingModel::sort(int column, Qt::SortOrder order)
{
    m_sortColumn = column >= 0 ? std::optional(m_columns[column]) : std::nullopt;
    m_sortOrder = order;
    arrange();
}

const Listing* ListingModel::listingAt(int row) const
{
    return row >= 0 && row < std::ssize(m_rows) ? m_rows[static_cast<std::size_t>(row)].listing : nullptr;
}

std::vector<const Listing*> ListingModel::listings() const
{
    std::vector<const Listing*> shown;
    for (const auto& row : m_rows)
        if (row.listing)
            shown.push_back(row.listing);
    return shown;
}

int ListingModel::rowOf(const std::string& key) const
{
    const auto found =
        std::ranges::find_if(m_rows, [&](const Row& row) { return row.listing && row.listing->key() == key; });
    return found == m_rows.end() ? -1 : static_cast<int>(found - m_rows.begin());
}

QVariant ListingModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= m_columns.size())
        return {};
    if (role == Qt::TextAlignmentRole)
        return static_cast<int>(Qt::AlignVCenter | (isText(m_columns[section]) ? Qt::AlignLeft : Qt::AlignRight));
    return role == Qt::DisplayRole ? m_headings[section] : QVariant();
}

Ink ListingModel::inkOf(const Listing& listing, ListingColumn column) const
{
    if (column == ListingColumn::Verdict)
        return listing.estimate.cautions[Caution::PastModelLimit] ? Ink::Bad
                                                                  : tokenline::inkOf(listing.estimate.placement);
    if (column == ListingColumn::Price)
        return Ink::Accent;
    const bool isMain = column == ListingColumn::Name || column == ListingColumn::Expected;
    return isMain && (!m_isGrouped || listing.standing != Standing::RuledOut) ? Ink::Text : Ink::Muted;
}

QVariant ListingModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || index.row() >= std::ssize(m_rows))
        return {};
    const auto* listing = listingAt(index.row());
    const auto column = m_columns[index.column()];
    if (role == Qt::FontRole && (!listing || column == ListingColumn::Expected))
        return scaledFont(QApplication::font(), 1, QFont::DemiBold);
    if (!listing)
        return role == Qt::DisplayRole && index.column() == 0
                   ? groupTitle(m_rows[static_cast<std::size_t>(index.row())].standing, m_session.inputs())
                   : QVariant();
    switch (role) {
    case Qt::DisplayRole:
        return column == ListingColumn::Price && !listing->cost && flags(index).testFlag(Qt::ItemIsEditable)
                   ? Tr::tr("type…")
                   : textOf(*listing, column, m_session.inputs());
    case Qt::EditRole:
        return listing->offer && listing->offer->price() ? fieldText(listing->offer->price()->each, Unit::Money, 9)
                                                         : QString();
    case Qt::CheckStateRole:
        return column == ListingColumn::Name ? QVariant(listing->isPinned ? Qt::Checked : Qt::Unchecked) : QVariant();
    case Qt::TextAlignmentRole:
        return headerData(index.column(), Qt::Horizontal, role);
    case Qt::ForegroundRole:
        return themeOf(nullptr)[inkOf(*listing, column)];
    case Qt::ToolTipRole:
        if (column == ListingColumn::Price)
            return Tr::tr("Click to type today's price of one device. Clear it to go back.");
        return literalTip(tipOf(*listing, column, m_session));
    default:
        return {};
    }
}

Qt::ItemFlags ListingModel::flags(const QModelIndex& index) const
{
    auto flags = QAbstractTableModel::flags(index);
    const auto* listing = listingAt(index.row());
    flags.setFlag(Qt::ItemIsUserCheckable, listing && index.column() == 0);
    return flags.setFlag(Qt::ItemIsEditable, listing && m_columns[index.column()] == ListingColumn::Price &&
                                                 (listing->offer->rig->machine.cards.size() == 1 ||
                                                  !listing->offer->rig->machine.id.empty()));
}

bool ListingModel::setPrice(const Offer& offer, const QString& text)
{
    const auto typed = typePrice(m_session, itemsOf(offer.rig->machine, m_session.workspace().catalogue())[0], text);
    if (!typed)
        Q_EMIT m_session.noticed(describe(typed.error()));
    return typed.has_value();
}

bool ListingModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    const auto* listing = listingAt(index.row());

    if (!listing || (role != Qt::EditRole && value == data(index, role)))
        return false;
    // Where there are several prices for one thing, confirming the one on show settles it.
    const auto* price = listing->offer ? listing->offer->price() : nullptr;
    if (role == Qt::EditRole && value == data(index, role) && (!price || price->others.empty()))
        return false;
    if (role == Qt::EditRole)
        return setPrice(*listing->offer, value.toString());
    const Field field = m_mode == CompareMode::Devices ? Field::Shortlist : Field::ChosenModels;
    auto keys = m_session.inputs().list(field);
    if (std::erase(keys, listing->key()) == 0)
        keys.push_back(listing->key());
    m_session.setList(field, keys);
    return true;
}

} // namespace tokenline
