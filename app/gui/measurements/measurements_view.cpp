#include "app/gui/measurements/measurements_view.h"

#include "app/common/errors.h"
#include "app/common/fit_words.h"
#include "app/common/importing.h"
#include "app/common/labels.h"
#include "app/gui/fields/field_row.h"
#include "app/gui/fields/pickers.h"
#include "app/gui/measurements/ollama_timing.h"
#include "app/gui/measurements/other_runs.h"
#include "app/gui/measurements/points_model.h"
#include "app/gui/measurements/run_import.h"
#include "app/gui/measurements/set_edits.h"
#include "app/gui/measurements/this_machine.h"
#include "app/gui/widgets/form_dialog.h"
#include "app/gui/widgets/table_view.h"
#include "core/base/text.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QFileDialog>
#include <QGridLayout>
#include <QLineEdit>
#include <QShortcut>

namespace tokenline {
namespace {

QLineEdit* entryField(const QString& name, const QString& hint)
{
    auto* field = new QLineEdit;
    field->setObjectName(name);
    field->setPlaceholderText(hint);
    field->setAccessibleName(hint);
    field->setTextMargins(4, 0, 4, 0);
    return field;
}

} // namespace

MeasurementsView::MeasurementsView(Session& session) : View(session)
{
    auto* results = layOutWith([this](QVBoxLayout* column) {
        addSetControls(column);
        addSources(column);
    });
    auto* top = row({makeChart({ChartKind::Measurements}), fitCard()});
    top->setSpacing(results->spacing());
    top->setStretch(0, 1);
    results->addLayout(top, 11);
    results->addWidget(runsCard(), 9);
}

void MeasurementsView::addSetControls(QVBoxLayout* column)
{
    addSection(column, Tr::tr("Set of runs"));
    addControls(column, {Field::Set});
    auto* create = button(Tr::tr("New…"), [this] {
        if (const QString name = askName(this, Tr::tr("New set"), Tr::tr("My runs")); !name.isEmpty())
            createSet(m_session, {.name = utf8(name)});
    });
    auto* rename = button(Tr::tr("Rename…"), [this] {
        const auto set = chosenSet(m_session);
        if (const QString name = askName(this, Tr::tr("Set of runs"), qs(set->name)); !name.isEmpty())
            editSet(m_session, set, Tr::tr("Name"), [&](MeasurementSet& changed) { changed.name = utf8(name); });
    });
    auto* remove = button(Tr::tr("Delete"), [this] { deleteChosenSet(m_session); });
    column->addLayout(row({create, rename}));

    auto* device = new Picker(
        Tr::tr("Measured on"), [this] { return deviceChoices(m_session.workspace().catalogue()); },
        [this](const std::string& id) {
            editSet(m_session, chosenSet(m_session), label(Field::Device), [&](MeasurementSet& set) {
                set.device = id;
                set.peakGbps = m_session.workspace().catalogue().device(id).value()->bandwidthGbps;
            });
        });
    device->setObjectName(u"measured_on"_s);
    column->addWidget(remove);
    column->addWidget(plainLabel(Tr::tr("Measured on")));
    column->addWidget(device);
    column->addWidget(button(Tr::tr("Show other sets too…"), [this] { chooseOtherSets(); }));
    follow(m_session, this, [=, this] {
        const auto set = chosenSet(m_session);
        const auto preset = set && !set->device.empty()
                                ? m_session.workspace().catalogue().device(set->device).value_or(nullptr)
                                : nullptr;
        device->showCurrent(preset ? preset->id : "", preset ? qs(preset->name) : Tr::tr("Choose the device…"));
        device->setEnabled(set != nullptr);
        rename->setEnabled(set != nullptr);
        remove->setEnabled(isOwnSet(m_session, set));
    });
}

void MeasurementsView::addSources(QVBoxLayout* column)
{
    addSection(column, Tr::tr("Bring measurements"));
    auto* showsColumns = new QCheckBox(Tr::tr("Show a table's columns first"));
    const auto preview = [=] { return showsColumns->isChecked() ? Preview::Always : Preview::WhereInDoubt; };
    const auto open = [=, this] {
        importFilesInto(m_session, window(), QFileDialog::getOpenFileNames(this), preview());
    };
    const auto paste = [=, this] { importTextInto(m_session, window(), QApplication::clipboard()->text(), preview()); };
    column->addLayout(row({button(Tr::tr("Open…"), open), button(Tr::tr("Paste"), paste)}));
    column->addWidget(showsColumns);
    new QShortcut(QKeySequence::Paste, this, this, paste);
    column->addWidget(
        new Caption(Ink::Muted, Tr::tr("Or drop files on the window. Runs join the chosen set if it is yours.")));

    addMachineProbes(m_session, column);
    column->addWidget(button(Tr::tr("Time Ollama's models") + u'…', [this] { timeOllama(m_session, window()); }));
}

QWidget* MeasurementsView::fitCard()
{
    auto* card = new Card;
    card->setFixedWidth(lines(this, 15.5));
    card->column()->setSpacing(0);
    card->column()->addWidget(heading(label(Field::Set)));
    // For each figure its name, its value and how sure it is; the line's own two are large.
    QList<std::array<Caption*, 3>> figures;
    for (int i = 0; i < 5; ++i) {
        const auto [name, value, detail] =
            figures.emplace_back(std::array{new Caption, new Caption(i < 2 ? Ink::Violet : Ink::Text), new Caption});
        value->setFont(scaledFont(font(), i < 2 ? 1.5 : 1, i < 2 ? QFont::DemiBold : QFont::Normal));
        card->column()->addSpacing(lines(this, 0.3));
        for (auto* caption : {name, value, detail}) {
            if (caption != value)
                caption->setFont(scaledFont(font(), 0.9));
            card->column()->addWidget(caption);
        }
    }
    figures[0][1]->setObjectName(u"fitted_bandwidth"_s);
    card->column()->addStretch();
    follow(m_session, card, [this, figures] {
        const auto fitted = m_session.workspace().fitted(m_session.inputs().text(Field::Set));
        const auto rows = fitted && fitted->fit ? fitTable(*fitted->fit, *fitted->set).rows
                                                : QList<QList<Cell>>{{Tr::tr("No line yet.")}};
        for (qsizetype i = 0; i < figures.size(); ++i) {
            const auto cells = rows.value(i);
            const QString detail = cells.value(2).text;
            figures[i][0]->setWords(cells.value(0).text);
            figures[i][1]->setWords(cells.value(1).text +
                                    (i < 2 || detail.isEmpty() ? QString() : u" ("_s + detail + u')'));
            figures[i][2]->setWords(i < 2 ? detail : QString());
        }
    });
    return card;
}

QWidget* MeasurementsView::runsCard()
{
    auto* card = new Card;
    auto* model = new PointsModel(m_session, card);
    auto* runs = new TableView(Tr::tr("Runs"));
    m_runs = runs;
    runs->setObjectName(u"runs"_s);
    runs->setModel(model);
    runs->fitColumns({{}, u"0.888"_s, {}, {}, u"0.888"_s, u"-88.8"_s, {}, u"cuda, threads 16"_s});
    auto* warnings = new Caption(Ink::Highlight);
    warnings->setObjectName(u"fit_warnings"_s);
    auto* choose = button(Tr::tr("Choose their model…"), [this] { chooseModelOfRuns(); });
    auto* remove = button(Tr::tr("Remove"), [this] { removeRuns(); });
    auto* others = button({}, [this] { showOtherRuns(m_session, this); });
    others->setObjectName(u"show_other_runs"_s);
    new QShortcut(
        QKeySequence::Delete, runs, runs, [this] { removeRuns(); }, Qt::WidgetShortcut);
    card->column()->addLayout(row({heading(Tr::tr("Runs")), nullptr, others, choose, remove}));
    card->column()->addWidget(warnings);
    card->column()->addWidget(runs, 1);
    card->column()->addLayout(entryRow());

    const auto enableButtons = [this, choose, remove] {
        const auto set = chosenSet(m_session);
        const bool hasSelection = m_runs->selectionModel()->hasSelection();
        remove->setEnabled(hasSelection);
        choose->setEnabled(hasSelection || (set && !std::ranges::all_of(set->points, &Measurement::isPlottable)));
    };
    connect(runs->selectionModel(), &QItemSelectionModel::selectionChanged, card, enableButtons);
    follow(m_session, card, [=, this] {
        model->refresh();
        const auto fitted = m_session.workspace().fitted(m_session.inputs().text(Field::Set));
        warnings->setWords(fitted ? fitWarnings(*fitted->set, fitted->fit).join(u' ') : QString());
        const auto otherCount = fitted ? fitted->set->otherRuns.size() : 0;
        others->setText(Tr::tr("Other runs: %1…").arg(otherCount));
        others->setVisible(otherCount > 0);
        enableButtons();
    });
    return card;
}

QLayout* MeasurementsView::entryRow()
{
    auto* name = entryField(u"run_name"_s, Tr::tr("Name"));
    auto* size = entryField(u"run_size"_s, Tr::tr("Size read, such as 4.9 GB"));
    auto* pace = entryField(u"run_pace"_s, Tr::tr("45 tokens/s or 22 ms"));
    const auto add = [=, this] {
        const auto bytes = readSize(size->text());
        const auto time = readPace(pace->text(), Unit::TokensPerSecond);
        if (!bytes || !time) {
            auto* wrong = bytes ? pace : size;
            wrong->setFocus();
            if (!wrong->text().isEmpty())
                Q_EMIT m_session.noticed(describe(bytes ? time.error() : bytes.error()));
            return;
        }
        const Measurement typed{.label = utf8(name->text()), .tpotMs = *time, .readBytes = *bytes};
        addRuns(m_session, {{.points = {typed}}}, Tr::tr("My runs"));
        for (auto* field : {name, size, pace})
            field->clear();
        name->setFocus();
        m_runs->scrollToBottom();
    };
    for (auto* field : {name, size, pace})
        connect(field, &QLineEdit::returnPressed, this, add);
    return row({name, size, pace, button(Tr::tr("Add"), add)});
}

void MeasurementsView::removeRuns()
{
    if (const auto set = chosenSet(m_session))
        editSet(m_session, set, Tr::tr("Remove"),
                [this](MeasurementSet& changed) { eraseMarked(changed.points, selectedRows(*m_runs)); });
}

void MeasurementsView::chooseModelOfRuns()
{
    const auto set = chosenSet(m_session);
    auto isMeant = selectedRows(*m_runs);
    // With nothing selected, the question is about the first model that lacks a size.
    if (!m_runs->selectionModel()->hasSelection()) {
        const auto& first = *std::ranges::find_if_not(set->points, &Measurement::isPlottable);
        std::transform(set->points.begin(), set->points.end(), isMeant.begin(), [&](const Measurement& point) {
            return !point.isPlottable() && point.label == first.label && point.weightsBytes == first.weightsBytes;
        });
    }
    const auto& example = set->points[static_cast<std::size_t>(std::ranges::find(isMeant, true) - isMeant.begin())];
    Session scratch(m_session.state(), Session::Storage::Scratch);
    FormDialog dialog(this, label(Field::Model),
                      Tr::tr("Which model was “%1”? Runs affected: %2.")
                          .arg(qs(example.label))
                          .arg(std::ranges::count(isMeant, true)));
    for (const Field field : {Field::Model, Field::Quant, Field::WeightsBytes, Field::KvType})
        dialog.column()->addWidget(controlFor(scratch, field));
    dialog.column()->addWidget(new FieldRow(scratch, Field::ActiveParamsB, FieldRow::Form::ValueOnly));
    dialog.column()->itemAt(0)->widget()->setFocus();
    if (!dialog.isConfirmed() || !scratch.calculation())
        return;
    const auto& scenario = scratch.calculation()->scenario;
    editSet(m_session, set, label(Field::Model), [&](MeasurementSet& changed) {
        for (std::size_t i = 0; i < changed.points.size(); ++i)
            if (isMeant[i])
                changed.points[i].readBytes =
                    readBytesOf(changed.points[i], scenario.setUp.model, scenario.setUp.settings.cacheType);
    });
}

void MeasurementsView::chooseOtherSets()
{
    auto sets = m_session.workspace().library().sets;
    std::erase(sets, chosenSet(m_session));
    const auto shown = m_session.inputs().list(Field::OtherSets);
    QStringList names;
    for (const auto& set : sets)
        names << withOrigin(qs(set->name), m_session.workspace().originOf(Field::Set, set->id));
    const auto idAt = [&](int place) { return sets[static_cast<std::size_t>(place)]->id; };
    const auto ticked = askWhich(this, label(Field::OtherSets), explanation(Field::OtherSets), names,
                                 [&](int place) { return contains(shown, idAt(place)); });
    if (!ticked)
        return;
    std::vector<std::string> ids;
    std::ranges::transform(*ticked, std::back_inserter(ids), idAt);
    m_session.setList(Field::OtherSets, ids);
}

QString MeasurementsView::resultText() const
{
    const auto fitted = m_session.workspace().fitted(m_session.inputs().text(Field::Set));
    if (!fitted)
        return {};
    const QString line = fitted->fit ? toPlainText(fitTable(*fitted->fit, *fitted->set)) : QString();
    return (qs(fitted->set->name) + u' ' + qs(fitted->set->credit)).trimmed() + u"\n\n"_s + line +
           fitWarnings(*fitted->set, fitted->fit).join(u'\n') + u'\n' + toPlainText(table());
}

} // namespace tokenline
