#pragma once

#include "app/common/listing_words.h"
#include "app/gui/look/theme.h"
#include "app/gui/session/session.h"

#include <QAbstractTableModel>

namespace tokenline {

/// Machines or models as rows, sorted within their groups, each group after the first under a title row.
class ListingModel : public QAbstractTableModel {
public:
    ListingModel(Session& session, CompareMode mode, QList<ListingColumn> columns, QObject* parent);

    /// Copies the rows, since the shop's own last only until it is next asked.
    void display(const std::vector<const Listing*>& listings, bool isGrouped);
    const Listing* listingAt(int row) const;
    std::vector<const Listing*> listings() const;
    int rowOf(const std::string& key) const;
    ListingColumn columnAt(int column) const { return m_columns[column]; }

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_rowCount; }
    int columnCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
    }
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    void sort(int column, Qt::SortOrder order) override;

private:
    struct Row {
        const Listing* listing; ///< Null for a title.
        Standing standing;
    };

    void arrange();
    bool setPrice(const Offer& offer, const QString& text);
    Ink inkOf(const Listing& listing, ListingColumn column) const;

    Session& m_session;
    CompareMode m_mode;
    QList<ListingColumn> m_columns;
    Listings m_listings;
    bool m_isGrouped = true;
    std::vector<Row> m_rows;
    int m_rowCount = 0;
    QString m_currency;
    QStringList m_headings;
    std::optional<ListingColumn> m_sortColumn;
    Qt::SortOrder m_sortOrder = Qt::DescendingOrder;
};

} // namespace tokenline
