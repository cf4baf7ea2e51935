#include "tests/app/support.h"

#include "app/common/store.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QSlider>
#include <QTabBar>
#include <QTableView>
#include <QTimer>
#include <QToolButton>

#include <random>

namespace tokenline::test {

class RandomActions : public WithWindow {
protected:
    int below(qsizetype count) { return static_cast<int>(m_random() % static_cast<std::size_t>(count)); }
    QString anyText()
    {
        static const QStringList texts =
            u"1|0|-3|2,5|4.9|12|24|300|70|32k|8 GB|1e6|0.001|1e15|99999|auto|all|nan||<b>|EUR|14 ms|qwen|rtx"_s.split(
                u'|');
        return texts[below(texts.size())];
    }

    /// Leaves out the buttons that measure the machine or reach for a server.
    bool isUsable(QWidget* widget) const
    {
        const QString text = widget->property("text").toString();
        const bool leavesWindow = text.contains(u"Ollama") || text.contains(u" its ") || text == u"Present" ||
                                  text == u"My machine" || text == u"Paste" || text == u"Open…";
        return widget->isVisible() && widget->isEnabled() && !leavesWindow && (widget->focusPolicy() & Qt::TabFocus);
    }

    void useTable(QTableView* table)
    {
        if (table->model()->rowCount() == 0)
            return;
        table->setCurrentIndex(
            table->model()->index(below(table->model()->rowCount()), below(table->model()->columnCount())));
        if (table->isSortingEnabled() && below(4) == 0)
            table->sortByColumn(table->currentIndex().column(), static_cast<Qt::SortOrder>(below(2)));
        QTest::keyClick(table, std::array{Qt::Key_Space, Qt::Key_F2, Qt::Key_F2,
                                          Qt::Key_Return}[static_cast<std::size_t>(below(4))]);
        if (auto* editor = table->viewport()->findChild<QLineEdit*>(); editor && editor->isVisible())
            use(editor);
    }

    void use(QWidget* widget)
    {
        if (auto* slider = qobject_cast<QSlider*>(widget)) {
            drag(slider->objectName(), {(below(100) - 50) / 100.0});
        } else if (auto* field = qobject_cast<QLineEdit*>(widget)) {
            field->selectAll();
            QTest::keyClicks(field, u' ' + anyText());
            QTest::keyClick(field, Qt::Key_Return);
        } else if (auto* tabs = qobject_cast<QTabBar*>(widget)) {
            QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(below(tabs->count())).center());
        } else if (auto* table = qobject_cast<QTableView*>(widget)) {
            useTable(table);
        } else if (auto* button = qobject_cast<QAbstractButton*>(widget)) {
            button->click();
        } else if (qobject_cast<QComboBox*>(widget)) {
            QTest::keyClick(widget, below(3) == 0 ? Qt::Key_Up : Qt::Key_Down);
            if (auto* popup = QApplication::activePopupWidget()) {
                auto* search = find<QLineEdit>({}, popup);
                QTest::keyClicks(search, QString::number(below(10)));
                for (int step = below(9); step > 0; --step)
                    QTest::keyClick(search, Qt::Key_Down);
                QTest::keyClick(search, Qt::Key_Return);
                popup->close();
            }
        }
        settle();
    }

    std::mt19937 m_random{20270102};
};

TEST_F(RandomActions, AllUndoToTheStart)
{
    const State start = m_session->state();
    const auto shown = speeds();
    QTimer dismisser;
    QObject::connect(&dismisser, &QTimer::timeout, [this] {
        if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget()))
            dialog->inherits("QFileDialog") || below(2) == 0 ? dialog->reject() : dialog->accept();
    });
    dismisser.start(3);

    // CI asks for 10,000 under the sanitizers.
    const int actions = std::max(500, qEnvironmentVariableIntValue("TOKENLINE_ACTIONS"));
    for (int action = 0; action < actions; ++action) {
        // Chance alone would seldom reach each of Choose's questions.
        if (constexpr int stride = 80; action % stride == 0) {
            m_session->set(Field::Question,
                           allOf<Question>()[static_cast<std::size_t>(action / stride) % allOf<Question>().size()]);
            m_window->showView(ViewKind::Choose);
            settle();
        }
        auto widgets = m_window->centralWidget()->findChildren<QWidget*>();
        widgets.removeIf([this](QWidget* widget) { return !isUsable(widget); });
        if (below(12) == 0)
            below(3) == 0 ? m_session->undoStack().redo() : m_session->undoStack().undo();
        else
            use(widgets[below(widgets.size())]);
        ASSERT_TRUE(m_session->calculation())
            << "after action " << action << ": " << m_session->calculation().error().subject << ' '
            << m_session->calculation().error().text;
    }
    EXPECT_GT(m_session->undoStack().count(), actions / 10);
    m_window->showView(ViewKind::Calculator);
    m_window->hide();
    m_session->undoStack().setIndex(0);
    m_window->show();
    EXPECT_TRUE(m_session->state() == start);
    EXPECT_TRUE(loadLibrary().value() == start.own);
    EXPECT_EQ(speeds(), shown);
}

} // namespace tokenline::test
