#include "app/common/hub_words.h"

#include "app/common/format.h"
#include "app/common/labels.h"
#include "core/base/text.h"
#include "core/hub/problem.h"

namespace tokenline {
namespace {

QString tokenAdvice()
{
    return Tr::tr("To use your account, set HF_TOKEN or run “hf auth login”.");
}

QString rateLimitText(double seconds)
{
    return seconds > 0 ? Tr::tr("Hugging Face has had too many requests from you. Try again in %1.")
                             .arg(durationText({seconds}))
                       : Tr::tr("Hugging Face has had too many requests from you. Try again in a few minutes.");
}

} // namespace

QString hubProblemText(const Error& error)
{
    using enum HubProblem;
    const QString text = qs(error.text);
    switch (hubProblemOf(error).value_or(BadReply)) {
    case BadAddress:
        return Tr::tr("This does not name a model on Hugging Face. Give hf:OWNER/REPO, hf:OWNER/REPO:QUANT or the "
                      "address of the model's page.");
    case NeedsPrefix:
        return Tr::tr("The file is missing or cannot be opened.") + u' ' +
               Tr::tr("To look it up on Hugging Face, write %1.").arg(text);
    case BadEndpoint:
        return Tr::tr("HF_ENDPOINT must be an address that starts with https:// or http://.");
    case SwitchedOff:
        return Tr::tr("HF_HUB_OFFLINE is set, so Hugging Face is not asked. Models that you read before still work.");
    case Unreachable:
        return Tr::tr(
                   "%1 cannot be reached (%2). Check whether you are offline. Models that you read before still work.")
            .arg(text, qs(joined(error.related, ", ")));
    case TimedOut:
        return Tr::tr("%1 did not answer in time. Try again later.").arg(text);
    case NoRepository:
        return Tr::tr("The repository was not found. Either its name is wrong, or it is private.") + u' ' +
               tokenAdvice();
    case NoRevision:
        return Tr::tr("The repository has no such branch, tag or commit.");
    case NoFile:
        return Tr::tr("A file of the model was not found. The repository may have just changed, so try again.");
    case Gated:
        return Tr::tr("The model is gated. Accept its terms on its Hugging Face page, or use an open copy of it.") +
               u' ' + tokenAdvice();
    case GatedForToken:
        return Tr::tr("The model is gated, and your token has no access to it. Accept its terms on its Hugging Face "
                      "page, and let the token read gated repositories.");
    case BadToken:
        return Tr::tr("Hugging Face refused your token. Renew it in HF_TOKEN, or run “hf auth login” again.");
    case RateLimited:
        return rateLimitText(error.high);
    case Refused:
        return Tr::tr("The server replied with an error: %1").arg(text);
    case BadRedirect:
        return Tr::tr("The server redirected too often, or to an address that is not safe to follow.");
    case NoRanges:
        return Tr::tr("The server sends only whole files, so the header cannot be read without downloading the model.");
    case BadReply:
        return Tr::tr("The reply is not what was asked for. A proxy or a sign-in page may be in the way, or the "
                      "repository has just changed.");
    case NoModel:
        return Tr::tr("The repository holds no GGUF file and no config.json. For an adapter, give its base model.");
    case WhichVariant:
        return Tr::tr("Name one of its models after a colon: %1.").arg(qs(joined(error.related, ", ")));
    }
    return {};
}

Table variantTable(const std::vector<HubVariant>& variants)
{
    Table table{{label(Field::Quant), Tr::tr("Download"), Tr::tr("Files")}};
    for (const auto& variant : variants) {
        const auto files = static_cast<double>(variant.weightFiles.size());
        const QString unsized = files > 0 ? Tr::tr("incomplete") : u"–"_s;
        table.rows.append({qs(variant.name),
                           Cell(variant.bytes > 0 ? sizeText({variant.bytes}) : unsized, variant.bytes),
                           Cell(wholeText(files), files)});
    }
    return table;
}

QString receivedText(double bytes)
{
    constexpr double megabyte = 1e6;
    return Tr::tr("Received so far: %1 MB").arg(QLocale().toString(bytes / megabyte, 'f', 1));
}

} // namespace tokenline
