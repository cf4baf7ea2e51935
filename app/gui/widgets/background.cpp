#include "app/gui/widgets/background.h"

#include <QPointer>
#include <QProgressDialog>
#include <QThread>
#include <QTimer>

#include <atomic>

namespace tokenline {
namespace {

constexpr int steps = 1000;
constexpr int patienceMs = 300;

class Task : public QObject {
public:
    Task(QWidget* window, const QString& description, std::function<void(const Worker&)> work) : QObject(window)
    {
        setObjectName(u"task"_s);
        const Worker worker{
            .progress =
                [this](double share) {
                    m_share = share;
                    return !m_isCancelled;
                },
            .detail =
                [this](const QString& text) {
                    QMetaObject::invokeMethod(
                        this, [this, text] { m_detail = text; }, Qt::QueuedConnection);
                },
            .post =
                [this](const std::function<void()>& act) {
                    QMetaObject::invokeMethod(this, act, Qt::QueuedConnection);
                },
        };
        m_thread.reset(QThread::create(std::move(work), worker));
        connect(m_thread.get(), &QThread::finished, this, &QObject::deleteLater);
        m_thread->start();

        auto* ticker = new QTimer(this);
        connect(ticker, &QTimer::timeout, this, [this, window, description] { showProgress(window, description); });
        connect(m_thread.get(), &QThread::finished, ticker, &QTimer::stop);
        ticker->start(patienceMs);
    }

    ~Task() override
    {
        m_isCancelled = true;
        m_thread->wait();
        delete m_dialog;
    }

private:
    void showProgress(QWidget* window, const QString& description)
    {
        if (m_isCancelled)
            return;
        if (!m_dialog) {
            m_dialog = new QProgressDialog(description, Tr::tr("Cancel"), 0, 0, window);
            m_dialog->setAutoClose(false);
            connect(m_dialog, &QProgressDialog::canceled, this, [this] { m_isCancelled = true; });
            m_dialog->show();
        }
        if (!m_detail.isEmpty())
            m_dialog->setLabelText(description + u'\n' + m_detail);
        if (m_share > 0) {
            m_dialog->setMaximum(steps);
            m_dialog->setValue(std::min(steps - 1, qRound(m_share * steps)));
        }
    }

    std::unique_ptr<QThread> m_thread;
    QPointer<QProgressDialog> m_dialog;
    QString m_detail;
    std::atomic<double> m_share = 0;
    std::atomic<bool> m_isCancelled = false;
};

} // namespace

void runInBackground(QWidget* window, const QString& description, std::function<void(const Worker&)> work)
{
    new Task(window, description, std::move(work));
}

} // namespace tokenline
