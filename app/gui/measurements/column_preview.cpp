#include "app/gui/measurements/column_preview.h"

#include "app/common/errors.h"
#include "app/common/format.h"
#include "app/common/importing.h"
#include "app/common/table_columns.h"
#include "app/gui/widgets/form_dialog.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QScrollArea>

namespace tokenline {
namespace {

constexpr int choiceLetters = 18;
constexpr int choicesShown = 20;
constexpr int widestLines = 56;

QComboBox* meaningChoice(const Column& column)
{
    auto* choice = new QComboBox;
    for (const Meaning meaning : allOf<Meaning>()) {
        choice->addItem(label(meaning), qs(answerText({meaning})));
        for (const auto& unit : unitsFor(meaning))
            choice->addItem(u"%1 (%2)"_s.arg(label(meaning), qs(unit)), qs(answerText({meaning, unit})));
    }
    choice->setCurrentIndex(choice->findData(qs(answerText(column))));
    choice->setMaxVisibleItems(choicesShown);
    choice->setMinimumContentsLength(choiceLetters);
    choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    return choice;
}

QString outcomeText(const Import& import)
{
    QStringList sentences{Tr::tr("Runs in the rows shown: %1.").arg(import.runs.size() + import.otherRuns.size())};
    if (!import.runs.empty()) {
        const auto& first = import.runs[0];
        sentences << (first.weightsBytes > 0
                          ? Tr::tr("The first run is at %1, at a size of %2.")
                                .arg(speedText(first.tps), sizeText({first.weightsBytes}))
                          : Tr::tr("The first run is at %1, with no size.").arg(speedText(first.tps)));
    }
    return (sentences + importNotes(import)).join(u' ');
}

/// A table's columns become rows here, so that any number of them scroll the usual way.
class ColumnPreview : public FormDialog {
public:
    ColumnPreview(QWidget* parent, const TablePreview& table)
        : FormDialog(
              parent, Tr::tr("Columns of the table"),
              Tr::tr("Say what each column is. Tables with the same headings will be read this way from now on.")),
          m_table(table), m_outcome(plainLabel({}))
    {
        auto* sheet = new QWidget;
        auto* grid = new QGridLayout(sheet);
        grid->setHorizontalSpacing(lines(this, 1));
        grid->addWidget(plainLabel(Tr::tr("Column")), 0, 0);
        grid->addWidget(plainLabel(Tr::tr("It holds")), 0, 1);
        grid->addWidget(plainLabel(Tr::tr("First rows")), 0, 2);
        for (std::size_t place = 0; place < table.headings.size(); ++place)
            addColumn(grid, place);
        grid->setColumnStretch(2, 1);
        grid->setRowStretch(grid->rowCount(), 1);

        auto* scroller = new QScrollArea;
        scroller->setFrameShape(QFrame::NoFrame);
        scroller->setWidgetResizable(true);
        scroller->setWidget(sheet);
        scroller->setMinimumWidth(std::min(lines(this, widestLines), sheet->sizeHint().width() + lines(this, 1.5)));
        m_outcome->setObjectName(u"column_outcome"_s);
        m_outcome->setWordWrap(true);
        m_outcome->setMinimumHeight(lines(this, 2.5));
        m_outcome->setAlignment(Qt::AlignTop);
        column()->addWidget(scroller, 1);
        column()->addWidget(m_outcome);

        auto* buttons = findChild<QDialogButtonBox*>();
        m_confirm = buttons->button(QDialogButtonBox::Ok);
        auto* leave = button(Tr::tr("Leave this table out"), [this] { leaveOut(); });
        leave->setAutoDefault(false);
        buttons->addButton(leave, QDialogButtonBox::ResetRole);
        m_confirm->setDefault(true);
        showOutcome();
    }

    std::vector<Column> answers() const
    {
        std::vector<Column> columns;
        columns.reserve(m_choices.size());
        for (const auto* choice : m_choices)
            columns.push_back(*parseAnswer(utf8(choice->currentData().toString())));
        return columns;
    }

private:
    void addColumn(QGridLayout* grid, std::size_t place)
    {
        const auto shortened = [this](const QString& text, double width) {
            return fontMetrics().elidedText(text.simplified(), Qt::ElideRight, lines(this, width));
        };
        const QString name = columnName(m_table.headings, place);
        const bool isInDoubt = m_table.columns[place].certainty == Certainty::Guessed ||
                               (m_table.doubt && std::ranges::count(m_table.doubt->related, utf8(name)) > 0);
        auto* title = plainLabel(shortened(name, 12), isInDoubt ? Ink::Highlight : Ink::Text);
        title->setFont(scaledFont(font(), 1, isInDoubt ? QFont::DemiBold : QFont::Normal));
        auto* choice = m_choices.emplace_back(meaningChoice(m_table.columns[place]));
        choice->setObjectName(u"column_%1"_s.arg(place + 1));
        choice->setAccessibleName(name);
        connect(choice, &QComboBox::currentIndexChanged, this, [this] { showOutcome(); });
        QStringList cells;
        for (const auto& row : m_table.firstRows)
            if (place < row.size() && !row[place].empty())
                cells << qs(row[place]);

        const int row = grid->rowCount();
        grid->addWidget(title, row, 0);
        grid->addWidget(choice, row, 1);
        grid->addWidget(plainLabel(shortened(cells.join(u"  ·  "), 20), Ink::Text), row, 2);
    }

    void showOutcome()
    {
        const auto import = importPreview(m_table, answers());
        const auto problem = import ? import->firstDoubt() : import.error();
        m_confirm->setEnabled(!problem);
        m_outcome->setText(!problem ? outcomeText(*import) : describe(*problem));
    }

    void leaveOut()
    {
        for (auto* choice : m_choices)
            choice->setCurrentIndex(0);
        accept();
    }

    const TablePreview& m_table;
    QLabel* m_outcome;
    QPushButton* m_confirm = nullptr;
    std::vector<QComboBox*> m_choices;
};

} // namespace

std::optional<std::vector<Column>> askColumns(QWidget* parent, const TablePreview& table)
{
    ColumnPreview preview(parent, table);
    return preview.isConfirmed() ? std::optional(preview.answers()) : std::nullopt;
}

} // namespace tokenline
