#include "tests/app/mock_hub.h"

#include "app/common/store.h"
#include "app/gui/presets/model_flag.h"
#include "app/probes/hub_connection.h"
#include "core/base/text.h"
#include "tests/core/made_gguf.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDirIterator>
#include <QLineEdit>
#include <QMessageBox>
#include <QProgressDialog>
#include <QTreeWidget>

namespace tokenline::test {
namespace {

template <typename Base>
class WithHub : public Base {
protected:
    /// A Q4_K_M, a split Q8_0 and a projector, with more files than one page of a listing holds.
    void publish(const QString& repository) const
    {
        const auto add = [&](const QString& name, const QString& sample) {
            this->write(u"hub/"_s + repository + u'/' + name, this->read(this->fixture(u"samples/"_s + sample)));
        };
        add(u"tiny model+1-Q4_K_M.gguf"_s, u"tiny-moe-tied.gguf"_s);
        add(u"Q8_0/tiny-Q8_0-00001-of-00002.gguf"_s, u"tiny-split-00001-of-00002.gguf"_s);
        add(u"Q8_0/tiny-Q8_0-00002-of-00002.gguf"_s, u"tiny-split-00002-of-00002.gguf"_s);
        this->write(u"hub/"_s + repository + u"/mmproj-F16.gguf"_s, std::string(1234, 'x'));
        this->write(u"hub/"_s + repository + u"/README.md"_s, "# Tiny");
    }

    void publishMade(const QString& path, const MadeGguf& made) const
    {
        EXPECT_TRUE(QFile::resize(this->write(u"hub/"_s + path, made.header), made.fileSize()));
    }

    Json answerOf(const QString& command, const QStringList& environment = {}) const
    {
        const auto done = this->run(u"tokenline-cli "_s + command + u" --json"_s, environment);
        EXPECT_EQ(done.status, 0) << done.error;
        return Json::parse(done.out);
    }

    Json localBytes(const QString& sample) const
    {
        return answerOf(u"inspect \"%1\""_s.arg(this->fixture(u"samples/"_s + sample)))["model_bytes"];
    }

    MockHub m_hub{this->path(u"hub"_s)};
};

using HubCommands = WithHub<WithFolder>;

class HubWindow : public WithHub<WithWindow> {
protected:
    static void accept(QWidget* dialog) { static_cast<QDialog*>(dialog)->accept(); }
    static void reject(QWidget* dialog) { static_cast<QDialog*>(dialog)->reject(); }

    bool choosesModel(std::string_view id) const
    {
        return QTest::qWaitFor([&] { return m_session->inputs().text(Field::Model) == id; }, 30'000);
    }
};

} // namespace

TEST_F(HubCommands, ReadEveryKindOfModelAsOnDisk)
{
    publish(u"acme/tiny"_s);
    const auto inspected = answerOf(u"inspect hf:acme/tiny"_s);
    EXPECT_EQ(inspected["model_bytes"], localBytes(u"tiny-moe-tied.gguf"_s));
    EXPECT_EQ(inspected["quantisations"].size(), 2);
    EXPECT_EQ(inspected["quantisations"][1]["bytes"], read(fixture(u"samples/tiny-moe-tied.gguf"_s)).size());
    for (const auto& model : {u"hf:acme/tiny:q8_0"_s, u"hf:acme/tiny --quant Q8_0"_s, u"hf.co/renamed/tiny:Q8_0"_s,
                              u"https://huggingface.co/acme/tiny/tree/refs%2Fpr%2F1/Q8_0"_s})
        EXPECT_EQ(answerOf(u"estimate --device rtx-4090 --model "_s + model)["model_bytes"], 123136);

    publishMade(u"acme/dynamic/m-UD-Q4_K_XL.gguf"_s, MadeGguf(10));
    const auto dynamic = run(u"tokenline-cli estimate --device rtx-4090 --model hf:acme/dynamic"_s).out;
    EXPECT_THAT(dynamic, testing::StartsWith("acme/dynamic:UD-Q4_K_XL on "));
    EXPECT_THAT(dynamic, HasSubstr("llama-server -hf acme/dynamic:UD-Q4_K_XL "));
    EXPECT_THAT(dynamic, Not(HasSubstr("approximate")));

    for (const auto& file : QDir(fixture(u"samples/made-safetensors-mlx"_s)).entryInfoList(QDir::Files))
        write(u"hub/acme/mlx/"_s + file.fileName(), read(file.filePath()));
    EXPECT_EQ(answerOf(u"inspect hf:acme/mlx"_s)["model_bytes"], localBytes(u"made-safetensors-mlx"_s));
    write(u"hub/acme/old/config.json"_s, read(fixture(u"configs/dense.json"_s)));
    EXPECT_EQ(answerOf(u"inspect hf:acme/old"_s)["model_bytes"], localBytes(u"../configs/dense.json"_s));
}

TEST_F(HubCommands, TransferAtMostTwoHeadersOrOneMebibyte)
{
    for (const auto& [tokens, parts] : {std::pair(10, 1), {30'000, 1}, {300'000, 1}, {10, 40}, {30'000, 40}}) {
        const QString repository = u"acme/m%1-%2"_s.arg(tokens).arg(parts);
        std::size_t headers = 0;
        for (int part = 0; part < parts; ++part) {
            const MadeGguf made(tokens, part, parts);
            publishMade(repository + QString::asprintf("/m-F16-%05d-of-%05d.gguf", part + 1, parts), made);
            headers += made.header.size();
        }
        EXPECT_EQ(answerOf(u"inspect hf:"_s + repository)["layers"], parts);
        std::size_t sent = 0;
        for (const auto& request : m_hub.takeRequests())
            sent += request["bytes"].get<std::size_t>();
        EXPECT_GT(sent, headers);
        EXPECT_LE(sent, std::max<std::size_t>(2 * headers, 1 << 20)) << tokens << ' ' << parts;
    }
}

TEST_F(HubCommands, KeepAPresetThatWorksOffline)
{
    publish(u"acme/tiny"_s);
    const QString command = u"estimate --device rtx-4090 --model hf:acme/tiny"_s;
    answerOf(command);
    publishMade(u"acme/tiny/tiny model+1-Q4_K_M.gguf"_s, MadeGguf(10));
    const auto online = answerOf(command);
    EXPECT_EQ(online["model_bytes"], MadeGguf(10).weightBytes);
    const auto kept = loadLibrary().value().presets.models;
    ASSERT_EQ(kept.size(), 1);
    EXPECT_EQ(kept[0]->id, "hf:acme/tiny:Q4_K_M");
    EXPECT_EQ(kept[0]->repository, "acme/tiny");
    EXPECT_EQ(kept[0]->traits, (ModelTraits{.vision = true, .projectorBytes = 1234, .ggufRepository = "acme/tiny"}));

    m_hub.takeRequests();
    EXPECT_EQ(answerOf(command, {u"HF_HUB_OFFLINE=1"_s}), online);
    EXPECT_TRUE(m_hub.takeRequests().empty());
    m_hub.stop();
    EXPECT_EQ(answerOf(command), online);
    EXPECT_THAT(run(u"tokenline-cli inspect hf:acme/tiny"_s).error, HasSubstr("kept preset hf:acme/tiny:Q4_K_M"));
    EXPECT_THAT(run(u"tokenline-cli inspect hf:acme/tiny:Q8_0"_s).error, HasSubstr("offline"));
}

TEST_F(HubCommands, ExplainEachFailure)
{
    const std::map<QString, std::string> causes{{u"gated"_s, "gated. Accept its terms"},
                                                {u"private"_s, "or it is private"},
                                                {u"limited"_s, "Try again in 55"},
                                                {u"broken"_s, "error: 500"},
                                                {u"stalled"_s, "in time"},
                                                {u"whole"_s, "only whole files"},
                                                {u"cut"_s, "cannot be reached"},
                                                {u"portal"_s, "sign-in page"},
                                                {u"looping"_s, "redirected"}};
    const auto errorOf = [&](const QString& name, const QString& setting = u"HF_TOKEN="_s) {
        const auto done = run(u"tokenline-cli inspect "_s + name, {setting});
        EXPECT_EQ(done.status, 1) << name.toStdString();
        return done.error;
    };
    for (const auto& [owner, cause] : causes) {
        publishMade(owner + u"/tiny/tiny-F16.gguf"_s, MadeGguf(10));
        const auto patience = u"HF_HUB_DOWNLOAD_TIMEOUT=%1"_s.arg(owner == u"stalled" ? 1 : 30);
        EXPECT_THAT(errorOf(u"hf:%1/tiny"_s.arg(owner), patience), HasSubstr(cause));
    }
    publish(u"acme/tiny"_s);
    write(u"hub/acme/lora/adapter_model.safetensors"_s, "x");
    EXPECT_THAT(errorOf(u"hf:acme/absent"_s), HasSubstr("acme/absent: The repository was not found"));
    EXPECT_THAT(errorOf(u"hf:acme/tiny@absent"_s), HasSubstr("no such branch"));
    EXPECT_THAT(errorOf(u"hf:acme/tiny:Q2_K"_s), HasSubstr("Q8_0, Q4_K_M"));
    EXPECT_THAT(errorOf(u"hf:acme/lora"_s), HasSubstr("base model"));
    EXPECT_THAT(errorOf(u"hf:acme"_s), HasSubstr("hf:OWNER/REPO"));
    EXPECT_THAT(errorOf(u"hf:acme/tiny"_s, u"HF_TOKEN=hf_old"_s), HasSubstr("refused your token"));
    EXPECT_THAT(errorOf(u"hf:gated/tiny"_s, u"HF_TOKEN=hf_mockTokenWithoutAccess"_s), HasSubstr("has no access"));
    EXPECT_TRUE(loadLibrary().value().presets.models.empty());
}

TEST_F(HubCommands, SendTheTokenToTheHubAloneAndSaveItNowhere)
{
    write(u"hub-home/token"_s, MockHub::token + std::string("\n"));
    for (const auto& owner : {u"gated"_s, u"private"_s, u"mirrored"_s}) {
        publish(owner + u"/tiny"_s);
        answerOf(u"inspect https://me:%1@huggingface.co/%2/tiny"_s.arg(qs(MockHub::token), owner));
    }
    std::set<std::pair<std::string, bool>> seen;
    for (const auto& request : m_hub.takeRequests())
        seen.emplace(request["server"], containsText(request["request"].dump(), MockHub::token));
    EXPECT_THAT(seen, testing::ElementsAre(testing::Pair("hub", true), testing::Pair("storage", false)));

    EXPECT_THAT(run(u"tokenline-cli inspect hf:broken/tiny"_s).error, HasSubstr("Internal error for ***"));
    EXPECT_EQ(loadLibrary().value().presets.models.size(), 3);
    for (QDirIterator file(path(u"data"_s), QDir::Files); file.hasNext();)
        EXPECT_THAT(read(file.next()), Not(HasSubstr(MockHub::token)));
}

TEST(HubRedirects, StayWithinHttpAndNeverLeaveHttps)
{
    const QUrl secure(u"https://127.0.0.1/a/b"_s);
    EXPECT_EQ(followed(secure, "/c?d=%2F").value().toEncoded(), "https://127.0.0.1/c?d=%2F");
    for (const auto* target : {"", "http://127.0.0.1/c", "file:///tiny.gguf", "data:,x"})
        EXPECT_FALSE(followed(secure, target)) << target;
}

TEST_F(HubCommands, AskForEachModelOfABatchOnce)
{
    publish(u"acme/tiny"_s);
    const std::string rows = "hf:acme/tiny,\nhf:acme/tiny,Q8_0\nhf:acme/absent,\n";
    write(u"once.csv"_s, "model,quant\n" + rows);
    write(u"often.csv"_s, "model,quant\n" + rows + rows + rows);
    const auto once = run(u"tokenline-cli batch once.csv --device rtx-4090"_s).out;
    const auto requests = m_hub.takeRequests().size();
    const auto answers = once.substr(once.find('\n') + 1);
    EXPECT_THAT(answers, HasSubstr(",123136,"));
    EXPECT_EQ(run(u"tokenline-cli batch often.csv --device rtx-4090"_s).out, once + answers + answers);
    EXPECT_EQ(m_hub.takeRequests().size(), requests);
}

TEST_F(HubCommands, LeaveTheNetworkAloneForAPathOrAModelInOllama)
{
    publish(u"acme/tiny"_s);
    EXPECT_THAT(run(u"tokenline-cli inspect acme/tiny"_s).error, HasSubstr("write hf:acme/tiny"));
    write(u"store/manifests/hf.co/acme/tiny/Q8_0"_s,
          R"({"layers": [{"mediaType": "application/vnd.ollama.image.model", "digest": "sha256:1"}]})");
    write(u"store/blobs/sha256-1"_s, read(fixture(u"samples/tiny-per-layer-kv.gguf"_s)));
    const QString inOllama = u"estimate --device rtx-4090 --runtime ollama --model hf.co/acme/tiny:Q8_0"_s;
    EXPECT_THAT(answerOf(inOllama, {u"OLLAMA_MODELS=store"_s})["command"].dump(), HasSubstr("hf.co/acme/tiny:Q8_0"));
    EXPECT_EQ(answerOf(u"inspect hf.co/acme/tiny:Q8_0"_s, {u"OLLAMA_MODELS=store"_s})["model_bytes"],
              localBytes(u"tiny-per-layer-kv.gguf"_s));
    EXPECT_TRUE(m_hub.takeRequests().empty());
}

TEST_F(HubWindow, AsksOnceListsTheSizesAndKeepsThePreset)
{
    publish(u"acme/tiny"_s);
    whenDialogOpens(reject);
    pick(u"model"_s, u"acme/tiny"_s);
    EXPECT_TRUE(m_hub.takeRequests().empty());

    whenDialogOpens([](QWidget* consent) {
        whenDialogOpens([](QWidget* dialog) {
            auto* list = find<QTreeWidget>(u"variants"_s);
            EXPECT_EQ(list->currentItem()->text(0), u"Q4_K_M"_s);
            EXPECT_EQ(list->topLevelItem(0)->text(2), u"2"_s);
            QTest::keyClick(list, Qt::Key_Up);
            accept(dialog);
        });
        accept(consent);
    });
    QGuiApplication::clipboard()->setText(u"https://huggingface.co/acme/tiny\n"_s);
    QTest::keySequence(find<QComboBox>(u"model"_s), QKeySequence::Paste);
    QTest::keyClick(find<QLineEdit>({}, QApplication::activePopupWidget()), Qt::Key_Return);
    ASSERT_TRUE(choosesModel("hf:acme/tiny:Q8_0"));
    EXPECT_EQ(calculation().scenario.setUp.model.storedBytes().value, 123136);

    restart();
    pick(u"model"_s, u"hf:acme/tiny:Q4_K_M"_s);
    ASSERT_TRUE(choosesModel("hf:acme/tiny:Q4_K_M"));

    m_hub.stop();
    restart();
    pick(u"model"_s, u"acme tiny Q8_0"_s);
    EXPECT_EQ(calculation().scenario.setUp.model.storedBytes().value, 123136);
}

TEST_F(HubWindow, CancelsAndExplains)
{
    publish(u"stalled/tiny"_s);
    publish(u"gated/tiny"_s);
    const State before = m_session->state();
    whenDialogOpens(accept);
    pick(u"model"_s, u"stalled/tiny:Q8_0"_s);
    ASSERT_TRUE(QTest::qWaitFor([&] {
        const auto* progress = m_window->findChild<QProgressDialog*>();
        return progress && progress->labelText().contains(u"headers of stalled/tiny");
    }));
    click(u"Cancel"_s);
    EXPECT_TRUE(QTest::qWaitFor([&] { return !m_window->findChild<QProgressDialog*>(); }));

    QString message;
    whenDialogOpens([&](QWidget* dialog) {
        message = static_cast<QMessageBox*>(dialog)->text();
        accept(dialog);
    });
    pick(u"model"_s, u"gated/tiny:Q8_0"_s);
    EXPECT_TRUE(QTest::qWaitFor([&] { return message.contains(u"gated. Accept"); }));
    EXPECT_TRUE(m_session->state() == before);
}

TEST_F(HubWindow, ADocumentNeverUsesTheNetwork)
{
    publish(u"acme/tiny"_s);
    ASSERT_TRUE(withModelOpened(*m_session, Inputs().set(Field::Model, "hf:acme/tiny:Q8_0")));
    ASSERT_TRUE(m_session->save(path(u"plan.tokenline"_s)));
    auto bare = Json::parse(read(path(u"plan.tokenline"_s)));
    bare["carried"] = Json::object();
    write(u"bare.tokenline"_s, bare.dump());
    m_hub.takeRequests();
    EXPECT_EQ(run(u"tokenline --export a.svg plan.tokenline"_s, {u"TOKENLINE_DATA=other"_s}).status, 0);
    EXPECT_EQ(run(u"tokenline --export a.svg bare.tokenline"_s, {u"TOKENLINE_DATA=other"_s}).status, 1);
    EXPECT_TRUE(m_hub.takeRequests().empty());
}

TEST_F(HubWindow, ALocalModelOnTheCommandLineGetsAnIdWithoutItsPath)
{
    const auto file = utf8(QFileInfo(fixture(u"samples/tiny.gguf"_s)).canonicalFilePath());
    const auto flags = withModelOpened(*m_session, Inputs().set(Field::Model, file)).value();
    EXPECT_EQ(flags.text(Field::Model), "my-tiny");
    EXPECT_EQ(m_session->workspace().catalogue().model("my-tiny").value()->file, file);
}

} // namespace tokenline::test
