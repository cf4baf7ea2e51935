#include "app/gui/view/evidence.h"

#include "app/common/builtin.h"
#include "app/common/evidence_words.h"
#include "app/gui/widgets/basics.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QToolButton>

namespace tokenline {
namespace {

/// Long names wrap, so that the table fits a small screen.
QLabel* textCell(const QString& text)
{
    auto* cell = plainLabel(text, Ink::Text);
    if (const int widest = lines(cell, 12); cell->sizeHint().width() > widest) {
        cell->setWordWrap(true);
        cell->setFixedSize(widest, cell->heightForWidth(widest));
    }
    return cell;
}

QLabel* sourceLink(const NearRun& near)
{
    const QString address = qs(near.run->setup);
    const QString site = qs(near.credit).remove(u"github.com/"_s);
    auto* link = new QLabel;
    const QString shown = link->fontMetrics().elidedText(site, Qt::ElideRight, lines(link, 10));
    link->setText(u"<a href=\"%1\">%2</a>"_s.arg(address.toHtmlEscaped(), shown.toHtmlEscaped()));
    link->setObjectName(u"source"_s);
    link->setToolTip(literalTip(address));
    link->setTextInteractionFlags(Qt::TextBrowserInteraction);
    link->setOpenExternalLinks(true);
    return link;
}

} // namespace

void showEvidence(const Scenario& scenario, const Knowledge& knowledge, QWidget* parent)
{
    const auto runs = nearestRuns(scenario, publishedRuns().sets, knowledge);
    const auto table = evidenceTable(runs);
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("Nearest published runs"));
    auto* card = new Card;
    auto* grid = tightLayout<QGridLayout>(nullptr, lines(parent, 0.55));
    grid->setHorizontalSpacing(lines(parent, 0.9));
    card->column()->addLayout(grid);
    const auto sourceColumn = static_cast<int>(table.headings.size()) - 1;
    for (int column = 0; column <= sourceColumn; ++column) {
        const auto alignment = Qt::AlignVCenter | (table.isNumeric(column) ? Qt::AlignRight : Qt::AlignLeft);
        grid->addWidget(plainLabel(table.headings[column]), 0, column, alignment);
        for (int line = 0; const auto& near : runs) {
            auto* cell = column == sourceColumn ? sourceLink(near) : textCell(table.rows[line][column].text);
            ++line;
            grid->addWidget(cell, line, column, alignment);
        }
    }
    auto* note = plainLabel(evidenceNote());
    note->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(&dialog);
    for (auto* part : std::initializer_list<QWidget*>{card, note, buttons})
        column->addWidget(part);
    buttons->setFocus();
    dialog.exec();
}

QToolButton* evidenceLink(Session& session, Scope scope)
{
    auto* link = linkButton(Tr::tr("Nearest runs") + u'…', [] {});
    link->setObjectName(u"evidence"_s);
    QObject::connect(link, &QToolButton::clicked, link, [&session, scope, link] {
        // A copy, since the session may change under the dialog.
        const auto scenario = session.calculation(scope)->scenario;
        showEvidence(scenario, session.workspace().knowledge(), link->window());
    });
    follow(session, link, [&session, scope, link] { link->setEnabled(session.calculation(scope).has_value()); });
    return link;
}

} // namespace tokenline
