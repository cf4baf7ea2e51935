#include "app/gui/report/export_dialog.h"

#include "app/common/errors.h"
#include "app/gui/fields/choices.h"
#include "app/gui/fields/pickers.h"
#include "app/gui/report/chart_export.h"
#include "app/gui/widgets/basics.h"
#include "app/gui/widgets/file_prompts.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QLineEdit>
#include <QPainter>

namespace tokenline {
namespace {

class Preview : public QWidget {
public:
    void display(Figure figure)
    {
        m_figure = std::move(figure);
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QRectF area({}, m_figure.style.size.scaled(size() - QSize(2, 2), Qt::KeepAspectRatio));
        area.moveCenter(QRectF(rect()).center());
        QPainter painter(this);
        painter.fillRect(area.adjusted(-1, -1, 1, 1), themeOf(this).border);
        paintFigure(painter, m_figure, area);
    }

private:
    Figure m_figure;
};

} // namespace

ExportDialog::ExportDialog(Session& session, ChartKind kind, QWidget* parent)
    : QDialog(parent), m_session(session), m_kind(kind)
{
    setWindowTitle(Tr::tr("Export chart"));
    resize(lines(this, 61), lines(this, 33));
    auto* preview = new Preview;
    preview->setAccessibleName(Tr::tr("Preview"));
    auto* panel = sidePanel([this](QVBoxLayout* column) {
        addSection(column, Tr::tr("Appearance"));
        for (const Field field : {Field::Title, Field::Caption, Field::Size, Field::Colours, Field::Dpi})
            column->addWidget(controlFor(m_session, field));
        column->addWidget(switchBox(m_session, Field::Footer, Switch::On));
        addSection(column, Tr::tr("Save as"));
        column->addLayout(
            row({button(u"PNG…"_s, [this] { save(u"png"_s); }), button(u"SVG…"_s, [this] { save(u"svg"_s); }),
                 button(u"PDF…"_s, [this] { save(u"pdf"_s); })}));
        column->addWidget(button(Tr::tr("Copy to the clipboard"), [this] {
            QApplication::clipboard()->setImage(toImage(figureOf(m_kind, m_session, m_session.inputs()),
                                                        m_session.inputs().numberOrDefault(Field::Dpi)));
            accept();
        }));
        column->addWidget(button(Tr::tr("Close"), [this] { reject(); }));
    });
    auto* columns = new QHBoxLayout(this);
    columns->addWidget(panel);
    columns->addWidget(preview, 1);
    follow(session, preview, [this, preview] { preview->display(figureOf(m_kind, m_session, m_session.inputs())); });

    // The preview follows each keystroke, while the document takes the finished text as one step.
    for (const Field field : {Field::Title, Field::Caption})
        connect(findChild<QLineEdit*>(qs(nameOf(field))), &QLineEdit::textEdited, this,
                [this, preview, field](const QString& text) {
                    preview->display(figureOf(m_kind, m_session, Inputs(m_session.inputs()).set(field, utf8(text))));
                });
}

void ExportDialog::save(const QString& ending)
{
    const QString path = askSavePath(this, u"tokenline-"_s + qs(nameOf(m_kind)), {ending});
    if (!path.isEmpty() && succeeded(this, exportChart(m_kind, m_session, path)))
        accept();
}

} // namespace tokenline
