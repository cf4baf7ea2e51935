#pragma once

#include "tests/app/support.h"

#include "core/base/json.h"

#include <QFile>
#include <QProcess>

namespace tokenline::test {

/// Runs tests/hub/mock_hub.py on a folder of repositories, and points HF_ENDPOINT at it.
class MockHub {
public:
    static constexpr auto token = "hf_mockTokenWithAccess";

    explicit MockHub(const QString& folder) : m_log(folder + u".log"_s)
    {
        m_server.start(u"python3"_s, {u"" SOURCE_DIR "/tests/hub/mock_hub.py"_s, folder, m_log});
        while (!m_server.canReadLine() && m_server.waitForReadyRead()) {
        }
        const auto endpoint = m_server.readLine().trimmed();
        if (!endpoint.startsWith("http://127.0.0.1:"))
            throw std::runtime_error("The mock did not start: " + m_server.readAllStandardError().toStdString());
        qputenv("HF_ENDPOINT", endpoint);
        qputenv("HF_HOME", (folder + u"-home"_s).toLocal8Bit());
        for (const auto* name : {"HF_HUB_OFFLINE", "HF_TOKEN", "HUGGING_FACE_HUB_TOKEN", "HF_TOKEN_PATH",
                                 "HF_HUB_DISABLE_IMPLICIT_TOKEN", "HF_HUB_DOWNLOAD_TIMEOUT"})
            qunsetenv(name);
    }

    ~MockHub()
    {
        stop();
        qputenv("HF_HUB_OFFLINE", "1");
    }

    void stop()
    {
        m_server.closeWriteChannel();
        m_server.waitForFinished();
    }

    /// Those since the last call, each with its `server`, the `request` with its headers, and the `bytes` of the reply.
    std::vector<Json> takeRequests() const
    {
        std::vector<Json> requests;
        QFile log(m_log);
        if (!log.open(QIODevice::ReadOnly))
            return requests;
        while (!log.atEnd())
            requests.push_back(Json::parse(log.readLine().toStdString()));
        log.remove();
        return requests;
    }

private:
    QString m_log;
    QProcess m_server;
};

} // namespace tokenline::test
