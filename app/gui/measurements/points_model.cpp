#include "app/gui/measurements/points_model.h"

#include "app/common/errors.h"
#include "app/common/fit_words.h"
#include "app/common/format.h"
#include "app/gui/look/theme.h"
#include "app/gui/measurements/set_edits.h"

namespace tokenline {
namespace {

enum Column { Label, Size, Speed, Time, Setup = 7 };

bool isText(int column)
{
    return column == Label || column == Setup;
}

Result<double> within(double value, double low, double high, const QString& text, double scale = 1)
{
    return value >= low && value <= high
               ? Result<double>(value)
               : fail({.fault = Fault::OutOfRange, .text = utf8(text), .low = low / scale, .high = high / scale});
}

} // namespace

Result<double> readSize(const QString& text)
{
    return parseQuantity(utf8(text), Unit::Gigabytes, localDecimalMark()).and_then([&](double size) {
        return within(size * gigabyte.value, minModelBytes, maxModelBytes, text, gigabyte.value);
    });
}

Result<double> readPace(const QString& text, Unit usual)
{
    const auto typed = utf8(text);
    const Unit other = usual == Unit::Milliseconds ? Unit::TokensPerSecond : Unit::Milliseconds;
    const Unit unit = suffixFactor(suffixOf(typed), usual) ? usual : other;
    return parseQuantity(typed, unit, localDecimalMark()).and_then([&](double pace) {
        return unit == Unit::Milliseconds
                   ? within(pace, minTpotMs, maxTpotMs, text)
                   : within(pace, 1000 / maxTpotMs, 1000 / minTpotMs, text).map([](double tps) { return 1000 / tps; });
    });
}

PointsModel::PointsModel(Session& session, QObject* parent)
    : QAbstractTableModel(parent), m_session(session), m_headings(pointHeadings(u'\n'))
{
}

void PointsModel::refresh()
{
    auto next = m_session.workspace().fitted(m_session.inputs().text(Field::Set));
    if (next == m_shown)
        return;
    // With the same number of rows, the selection and the place in the table are kept.
    if (next && m_shown && rowCount() > 0 && next->set->points.size() == m_shown->set->points.size()) {
        m_shown = std::move(next);
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
        return;
    }
    beginResetModel();
    m_shown = std::move(next);
    endResetModel();
}

int PointsModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() || !m_shown ? 0 : static_cast<int>(m_shown->set->points.size());
}

int PointsModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_headings.size());
}

QVariant PointsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role == Qt::TextAlignmentRole)
        return static_cast<int>(Qt::AlignVCenter | (section == Label ? Qt::AlignLeft : Qt::AlignRight));
    return role == Qt::DisplayRole && orientation == Qt::Horizontal ? m_headings.value(section) : QVariant();
}

QVariant PointsModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const auto& point = m_shown->set->points[static_cast<std::size_t>(index.row())];
    const bool asksForSize = index.column() == Size && !point.isPlottable();
    switch (role) {
    case Qt::DisplayRole:
        return asksForSize ? u"?"_s : pointRow(point, m_shown->fit)[index.column()].text;
    case Qt::EditRole: {
        const auto cell = pointRow(point, m_shown->fit)[index.column()];
        return cell.number ? fieldText(*cell.number, Unit::Plain, 6) : cell.text;
    }
    case Qt::CheckStateRole:
        return index.column() == Label ? QVariant(point.included ? Qt::Checked : Qt::Unchecked) : QVariant();
    case Qt::TextAlignmentRole:
        return headerData(index.column(), Qt::Horizontal, role);
    case Qt::ForegroundRole:
        return themeOf(nullptr)[!point.isPlottable() ? Ink::Highlight : point.included ? Ink::Text : Ink::Muted];
    default:
        return {};
    }
}

Qt::ItemFlags PointsModel::flags(const QModelIndex& index) const
{
    auto flags = QAbstractTableModel::flags(index);
    flags.setFlag(Qt::ItemIsEditable, index.isValid() && (index.column() <= Time || index.column() == Setup));
    return flags.setFlag(Qt::ItemIsUserCheckable, index.column() == Label);
}

bool PointsModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (!index.isValid() || value == data(index, role))
        return false;
    const auto row = static_cast<std::size_t>(index.row());
    auto point = m_shown->set->points[row];
    const QString text = value.toString();
    Result<double> number;
    if (role == Qt::CheckStateRole)
        point.included = value.toInt() == Qt::Checked;
    else if (isText(index.column()))
        (index.column() == Label ? point.label : point.setup) = utf8(text);
    else if (index.column() == Size)
        point.readBytes = (number = readSize(text)).value_or(0);
    else
        point.tpotMs =
            (number = readPace(text, index.column() == Time ? Unit::Milliseconds : Unit::TokensPerSecond)).value_or(0);
    if (!number) {
        Q_EMIT m_session.noticed(describe(number.error()));
        return false;
    }
    editSet(m_session, SetPtr(m_shown->set), Tr::tr("Edit a run"),
            [&](MeasurementSet& set) { set.points[row] = point; });
    return true;
}

} // namespace tokenline
