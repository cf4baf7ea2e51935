#pragma once

#include "app/gui/session/session.h"

#include <QAbstractTableModel>

namespace tokenline {

/// The runs of the chosen set beside their predictions. Edits go to the session.
class PointsModel : public QAbstractTableModel {
public:
    PointsModel(Session& session, QObject* parent);

    void refresh();

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    Session& m_session;
    std::shared_ptr<const FittedSet> m_shown;
    QStringList m_headings;
};

/// "4.9", "4,9 GB" or "3.56 GiB", as bytes.
Result<double> readSize(const QString& text);
/// "45", "45 tokens/s" or "22 ms", as milliseconds per token. A bare number is in `usual`.
Result<double> readPace(const QString& text, Unit usual);

} // namespace tokenline
