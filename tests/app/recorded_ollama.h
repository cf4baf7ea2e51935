#pragma once

#include "tests/app/support.h"

#include "core/base/json.h"

#include <QFile>
#include <QTcpServer>
#include <QTcpSocket>

namespace tokenline::test {

/// Serves replies recorded from a real Ollama on a loopback port, and points OLLAMA_HOST at itself. It keeps no
/// model loaded unless asked to, and speculates unless asked not to.
class RecordedOllama : public QTcpServer {
public:
    RecordedOllama()
    {
        listen(QHostAddress::LocalHost);
        qputenv("OLLAMA_HOST", "127.0.0.1:" + QByteArray::number(serverPort()));
        connect(this, &QTcpServer::newConnection, this, [this] {
            auto* socket = nextPendingConnection();
            connect(socket, &QTcpSocket::readyRead, socket, [this, socket, request = QByteArray()]() mutable {
                request += socket->readAll();
                if (request.startsWith("GET") ? request.endsWith("\r\n\r\n") : request.endsWith('}'))
                    answer(*socket, request.split(' ')[1].toStdString(),
                           Json::parse(request.mid(request.indexOf("\r\n\r\n")).toStdString(), nullptr, false));
            });
        });
    }

    std::vector<std::string> unloaded;
    std::string stallsOn;
    std::string partlyOnGpu;
    std::string mlxModel;
    std::string embedsSecretly; ///< As on an older server, whose list does not say so.
    std::vector<Json> addedModels;

private:
    static Json recorded(const QString& name)
    {
        QFile file(u"" SOURCE_DIR "/tests/fixtures/samples/ollama-api-"_s + name + u".json"_s);
        EXPECT_TRUE(file.open(QIODevice::ReadOnly));
        return Json::parse(file.readAll().toStdString());
    }

    void answer(QTcpSocket& socket, const std::string& route, const Json& body)
    {
        const std::string model = body.is_object() ? body.value("model", "") : "";
        QByteArray status = "200 OK";
        Json reply;
        if (route == "/api/tags") {
            reply = recorded(u"tags"_s);
            std::ranges::copy(addedModels, std::back_inserter(reply["models"]));
        } else if (route == "/api/show") {
            reply = recorded(model == "rand-moe:latest" ? u"show-moe"_s : u"show"_s);
            if (model == mlxModel)
                reply = {{"details", {{"format", "safetensors"}, {"family", "qwen3"}}}};
            if (model == embedsSecretly)
                reply["capabilities"] = {"embedding"};
        } else if (route == "/api/ps") {
            reply = recorded(u"ps"_s);
            auto& loaded = reply["models"][0];
            loaded.update({{"name", m_loaded}, {"size_vram", m_loaded == partlyOnGpu ? Json(4e8) : loaded["size"]}});
        } else if (!body.contains("prompt")) {
            unloaded.push_back(model);
        } else if (model == stallsOn) {
            return;
        } else if (model == "rand:1b-q8_0") {
            status = "500 Internal Server Error";
            reply = {{"error", "model runner has unexpectedly stopped"}};
        } else {
            reply = recorded(u"generate"_s);
            const double speedUp = body["options"].value("draft_num_predict", 4) > 0 ? 2 : 1;
            reply.update({{"model", model}, {"eval_duration", (model == "rand-moe:latest" ? 1e9 : 1.35e9) / speedUp}});
            m_loaded = body.contains("keep_alive") ? model : "";
        }
        socket.write("HTTP/1.1 " + status + "\r\nConnection: close\r\n\r\n" + QByteArray::fromStdString(reply.dump()));
        socket.disconnectFromHost();
    }

    std::string m_loaded;
};

} // namespace tokenline::test
