#include "app/gui/presets/hub_models.h"

#include "app/common/builtin.h"
#include "app/common/errors.h"
#include "app/common/hub_words.h"
#include "app/common/store.h"
#include "app/gui/presets/own_presets.h"
#include "app/gui/widgets/background.h"
#include "app/gui/widgets/form_dialog.h"
#include "app/probes/hub.h"
#include "core/base/text.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QSettings>
#include <QTreeWidget>

namespace tokenline {
namespace {

// Followed by the address, if there is one. No preset's id starts with a space.
constexpr std::string_view choicePrefix = " hub ";
constexpr auto allowedHostKey = "hubHost";
constexpr double mostRowsShown = 14;

QString title()
{
    return u"Hugging Face"_s;
}

/// Asked once for each host.
bool mayUseNetwork(QWidget* window)
{
    auto settings = settingsFile();
    if (settings.contains(allowedHostKey) && settings.value(allowedHostKey).toString() == hubHost())
        return true;
    FormDialog dialog(window, title(), Tr::tr("May Tokenline connect to %1?").arg(hubHost()));
    dialog.setObjectName(u"network"_s);
    auto* details = plainLabel(Tr::tr("It fetches the list of the model's files and their headers, usually a few "
                                      "megabytes, and never the weights. It sends the model's name, and your Hugging "
                                      "Face token if you have set one. It connects only when you look up a model."));
    details->setWordWrap(true);
    dialog.column()->addWidget(details);
    if (!dialog.isConfirmed())
        return false;
    settings.setValue(allowedHostKey, hubHost());
    return true;
}

/// Empty if the user cancels.
std::string askAddress(QWidget* window)
{
    FormDialog dialog(window, title(), Tr::tr("Paste the model's name or the address of its page."));
    auto* address = new QLineEdit;
    address->setAccessibleName(Tr::tr("Name"));
    address->setPlaceholderText(u"unsloth/Qwen3-8B-GGUF"_s);
    dialog.column()->addWidget(address);
    address->setFocus();
    return dialog.isConfirmed() ? utf8(address->text().trimmed()) : std::string();
}

QTreeWidget* variantList(const std::vector<HubVariant>& variants)
{
    const auto table = variantTable(variants);
    auto* list = new QTreeWidget;
    list->setObjectName(u"variants"_s);
    list->setAccessibleName(table.headings.front());
    list->setRootIsDecorated(false);
    list->setUniformRowHeights(true);
    list->setTextElideMode(Qt::ElideLeft);
    list->setHeaderLabels(table.headings);
    list->header()->setStretchLastSection(false);
    list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    for (const auto& cells : table.rows) {
        auto* item = new QTreeWidgetItem(list);
        for (int column = 0; column < cells.size(); ++column) {
            const auto alignment = Qt::AlignVCenter | (cells[column].number ? Qt::AlignRight : Qt::AlignLeft);
            item->setText(column, cells[column].text);
            item->setTextAlignment(column, alignment);
            list->headerItem()->setTextAlignment(column, alignment);
        }
    }
    list->setMinimumHeight(lines(list, 2 + 1.5 * std::min(mostRowsShown, static_cast<double>(variants.size()))));
    return list;
}

/// Asks unless the address leaves just one. Absent if the user cancels.
std::optional<HubVariant> askVariant(QWidget* window, const HubRepository& repository)
{
    const auto& address = repository.address;
    const auto named = variantsAt(address, repository.variants);
    if (named.size() == 1)
        return named.front();
    const auto& offered = named.empty() ? repository.variants : named;
    const QString question = named.empty() ? Tr::tr("%1 does not have the one that you named. Choose another.")
                                           : Tr::tr("Choose from %1. Only the headers are read.");
    FormDialog dialog(window, title(), question.arg(qs(address.repository)));
    auto* list = variantList(offered);
    const auto usual = std::ranges::find(offered, chooseVariant({}, offered).value_or(offered.front()));
    list->setCurrentItem(list->topLevelItem(static_cast<int>(usual - offered.begin())));
    QObject::connect(list, &QTreeWidget::itemDoubleClicked, &dialog, &QDialog::accept);
    dialog.column()->addWidget(list);
    list->setFocus();
    if (!dialog.isConfirmed())
        return std::nullopt;
    return offered[static_cast<std::size_t>(list->currentIndex().row())];
}

/// Runs `fetch` on another thread. Unless the user cancels, hands its value to `use` or shows its error.
template <typename Fetch, typename Use>
void fetchThen(QWidget* window, const QString& description, Fetch fetch, Use use)
{
    runInBackground(window, description, [=](const Worker& worker) {
        const auto result = fetch([&](double share, double bytes) {
            if (bytes > 0)
                worker.detail(receivedText(bytes));
            return worker.progress(share);
        });
        if (!worker.progress(1))
            return;
        worker.post([=] {
            if (result)
                use(*result);
            else
                showMessage(window, describe(result.error()));
        });
    });
}

void readChosen(Session& session, QWidget* window, const HubRepository& repository)
{
    const auto variant = askVariant(window, repository);
    if (!variant)
        return;
    fetchThen(
        window, Tr::tr("Reading the headers of %1…").arg(qs(repository.address.repository)),
        [=](const HubProgress& progress) { return readVariant(repository, *variant, progress); },
        [&session, variant](const OpenedModel& opened) {
            addAndChoose(session, presetsOf(opened.model, *variant, builtinKnowledge().catalogue));
        });
}

} // namespace

Choice hubChoice()
{
    const QString name = Tr::tr("Look up on Hugging Face…");
    return {std::string(choicePrefix), name, {}, SearchEntry({utf8(name)}, "hf")};
}

std::vector<Choice> hubChoicesFor(const QString& typed, const Session& session)
{
    const auto address = parseHubAddress(utf8(typed));
    if (!address)
        return {};
    std::vector<Choice> choices{{std::string(choicePrefix) + hubName(*address),
                                 Tr::tr("Look up %1").arg(qs(address->repository)), title(), SearchEntry({})}};
    // What was read before needs no network. A search finds it by its name, but not by an address.
    if (namesHub(utf8(typed)))
        for (const auto& model : session.state().own.presets.models)
            if (lowerCase(model->repository) == lowerCase(address->repository))
                choices.push_back({model->id, qs(model->name), {}, SearchEntry({})});
    return choices;
}

bool isHubChoice(std::string_view id)
{
    return id.starts_with(choicePrefix);
}

void openHubChoice(Session& session, QWidget* window, std::string_view id)
{
    const auto text = id == choicePrefix ? askAddress(window) : std::string(id.substr(choicePrefix.size()));
    if (text.empty())
        return;
    const auto address = parseHubAddress(text);
    if (!address)
        return showMessage(window, describe(address.error()));
    if (!mayUseNetwork(window))
        return;
    fetchThen(
        window, Tr::tr("Listing the files of %1…").arg(qs(address->repository)),
        [address](const HubProgress& progress) { return listRepository(*address, progress); },
        [&session, window](const HubRepository& repository) { readChosen(session, window, repository); });
}

} // namespace tokenline
