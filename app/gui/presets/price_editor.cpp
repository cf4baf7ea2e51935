#include "app/gui/presets/price_editor.h"

#include "app/common/errors.h"
#include "app/common/files.h"
#include "app/common/format.h"
#include "app/common/price_words.h"
#include "app/common/store.h"
#include "app/gui/widgets/basics.h"
#include "app/gui/widgets/file_prompts.h"
#include "app/gui/widgets/table_view.h"

#include <QDialog>
#include <QFileDialog>
#include <QHeaderView>
#include <QLineEdit>
#include <QSortFilterProxyModel>

namespace tokenline {
namespace {

enum PriceColumn { Name, Pieces, Each, Amount, Basis, Launch, ColumnCount };

void keepPrices(Session& session, const Prices& prices)
{
    session.change(Tr::tr("Price"), [&](State& state) {
        for (const auto& entry : prices)
            state.document.carried.forgetPrice(itemInKey(entry.first));
        state.own.setPrices(prices);
    });
}

/// Shows today's prices of some items, whatever they were when the bill was made.
class PriceModel : public QAbstractTableModel {
public:
    PriceModel(Session& session, Bill items, Caption* problem, QObject* parent)
        : QAbstractTableModel(parent), m_session(session), m_items(std::move(items)), m_problem(problem)
    {
        connect(&session, &Session::changed, this,
                [this] { Q_EMIT dataChanged(index(0, 0), index(rowCount({}) - 1, ColumnCount - 1)); });
    }

    Bill bill() const
    {
        Bill priced;
        for (int row = 0; row < rowCount({}); ++row)
            if (const auto price = priceAt(row))
                priced.push_back(*price);
        return priced;
    }

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_items.size());
    }
    int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : ColumnCount; }

    Qt::ItemFlags flags(const QModelIndex& index) const override
    {
        return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, index.column() == Each);
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (orientation == Qt::Horizontal && role == Qt::TextAlignmentRole)
            return static_cast<int>(Qt::AlignVCenter | (section == Name ? Qt::AlignLeft : Qt::AlignRight));
        if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
            return {};
        const QString currency = u" ("_s + qs(currencyOf(m_session.inputs())) + u')';
        return QStringList{Tr::tr("Name"),  Tr::tr("Number"),      Tr::tr("Unit price") + currency,
                           Tr::tr("Price"), Tr::tr("Price basis"), Tr::tr("At launch")}
            .value(section);
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        switch (role) {
        case Qt::DisplayRole:
            return textAt(index);
        case Qt::EditRole: {
            const auto price = priceAt(index.row());
            return price ? fieldText(price->each, Unit::Money, 9) : QString();
        }
        case Qt::ToolTipRole:
            return literalTip(index.column() == Basis ? qs(priceAt(index.row()).value_or(Price()).street.source)
                                                      : textAt(index.siblingAtColumn(Name)));
        case Qt::TextAlignmentRole:
            return headerData(index.column(), Qt::Horizontal, role);
        case Qt::ForegroundRole:
            return themeOf(nullptr)[inkAt(index)];
        default:
            return {};
        }
    }

    bool setData(const QModelIndex& index, const QVariant& value, int role) override
    {
        // Where there are several prices for one thing, confirming the one on show settles it.
        if (value == data(index, role) && priceAt(index.row()).value_or(Price()).others.empty())
            return false;
        const auto typed = typePrice(m_session, entryAt(index.row()).item, value.toString());
        m_problem->setWords(typed ? QString() : describe(typed.error()));
        return typed.has_value();
    }

private:
    const Price& entryAt(int row) const { return m_items[static_cast<std::size_t>(row)]; }
    std::optional<Price> priceAt(int row) const
    {
        return m_session.workspace().prices(m_session.inputs()).of(entryAt(row).item, entryAt(row).pieces);
    }

    Ink inkAt(const QModelIndex& index) const
    {
        if (index.column() == Each)
            return Ink::Accent;
        const auto price = index.column() == Basis ? priceAt(index.row()) : std::nullopt;
        if (price && (price->street.isEstimate || isOld(*price)))
            return Ink::Warn;
        return index.column() >= Basis ? Ink::Muted : Ink::Text;
    }

    QString textAt(const QModelIndex& index) const
    {
        const auto& entry = entryAt(index.row());
        const auto& catalogue = m_session.workspace().catalogue();
        if (index.column() == Name)
            return itemName(entry.item, catalogue);
        if (index.column() == Launch)
            return launchPriceText(entry.item, catalogue);
        const auto price = priceAt(index.row());
        if (!price)
            return index.column() == Each ? Tr::tr("type…") : QString();
        return QStringList{QString(), wholeText(entry.pieces), shortText(price->each, 4), wholeText(price->amount()),
                           priceBasisText(*price)}
            .value(index.column());
    }

    Session& m_session;
    Bill m_items;
    Caption* m_problem;
};

/// Those that have a price first.
Bill everyItem(const Session& session)
{
    Bill items;
    for (const auto& item : itemsOf(session.workspace().catalogue()))
        items.push_back({.item = item});
    std::ranges::stable_partition(items, [prices = session.workspace().prices(session.inputs())](const Price& entry) {
        return prices.of(entry.item).has_value();
    });
    return items;
}

} // namespace

Result<void> typePrice(Session& session, const std::string& item, const QString& text)
{
    // A price has a budget's unit and range.
    auto typed = session.inputs().only({Field::Currency});
    if (auto parsed = typed.parse(Field::Budget, utf8(text), localDecimalMark()); !parsed) {
        parsed.error().subject.clear();
        return parsed;
    }
    if (const auto amount = typed.number(Field::Budget)) {
        keepPrices(session, {{priceKey(currencyOf(typed), item), *amount}});
        return {};
    }
    session.change(Tr::tr("Price"), [&](State& state) {
        state.document.carried.forgetPrice(item);
        state.own.forgetPrice(item);
    });
    return {};
}

void editPrices(Session& session, QWidget* parent, const Bill& bill)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("Prices"));
    auto* problem = new Caption(Ink::Bad);
    auto* model = new PriceModel(session, bill.empty() ? everyItem(session) : bill, problem, &dialog);
    auto* found = new QSortFilterProxyModel(&dialog);
    found->setSourceModel(model);
    found->setFilterCaseSensitivity(Qt::CaseInsensitive);

    auto* table = new TableView(Tr::tr("Prices"));
    table->setObjectName(u"prices"_s);
    table->setModel(found);
    table->setEditTriggers(QTableView::EditKeyPressed | QTableView::AnyKeyPressed);
    table->fitColumns({{}, {}, u"888,888"_s, u"888,888"_s, u"used, Nov 2028, old"_s, u"88,888 USD (2028)"_s});
    table->setColumnHidden(Pieces, bill.empty());
    table->setColumnHidden(Amount, bill.empty());
    QObject::connect(table, &QTableView::clicked, table, [table](const QModelIndex& index) {
        table->setCurrentIndex(index.siblingAtColumn(Each));
        if (!table->isPersistentEditorOpen(table->currentIndex()))
            table->edit(table->currentIndex());
    });

    auto* column = new QVBoxLayout(&dialog);
    auto* advice =
        new Caption(Ink::Text, Tr::tr("Click a row to type your own price for one piece. Clear it to go back."));
    column->addWidget(advice);
    if (bill.empty()) {
        auto* search = new QLineEdit;
        search->setObjectName(u"find"_s);
        search->setPlaceholderText(Tr::tr("Search"));
        search->setAccessibleName(Tr::tr("Search"));
        QObject::connect(search, &QLineEdit::textChanged, found, &QSortFilterProxyModel::setFilterFixedString);
        column->addWidget(search);
    }
    column->addWidget(table, 1);
    column->addWidget(problem);
    auto* total = heading({});
    total->setObjectName(u"total"_s);
    follow(session, &dialog, [&, total, model] {
        total->setText(bill.empty() ? QString() : Tr::tr("In all: %1").arg(totalText(model->bill(), session.inputs())));
    });
    column->addLayout(row({total, nullptr, button(Tr::tr("Import a table…"), [&] { importPrices(session, &dialog); }),
                           button(Tr::tr("Close"), [&dialog] { dialog.accept(); })}));
    dialog.resize(lines(&dialog, 52), lines(&dialog, bill.empty() ? 34 : 15));
    dialog.exec();
}

void importPrices(Session& session, QWidget* parent)
{
    const QString path = QFileDialog::getOpenFileName(parent, Tr::tr("Import a table…"));
    if (path.isEmpty())
        return;
    succeeded(parent, readText(path)
                          .and_then([&](const std::string& text) {
                              return readPriceTable(text, session.workspace().catalogue(),
                                                    currencyOf(session.inputs()));
                          })
                          .map_error(inFile(path))
                          .map([&](const PriceTable& table) {
                              keepPrices(session, table.prices);
                              Q_EMIT session.noticed(importedText(table));
                          }));
}

void loadNewerData(Session& session, QWidget* parent)
{
    const QString path = QFileDialog::getOpenFileName(parent, Tr::tr("Load newer data…"), {}, u"JSON (*.json)"_s);
    if (path.isEmpty() || !succeeded(parent, installData(path)))
        return;
    session.reloadKnowledge();
    Q_EMIT session.noticed(datesText(session.workspace().knowledge()));
}

} // namespace tokenline
