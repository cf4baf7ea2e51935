#include "app/common/table_columns.h"

#include "app/common/store.h"
#include "core/base/text.h"

#include <QCryptographicHash>
#include <QSettings>

namespace tokenline {
namespace {

QString answersPath()
{
    return dataFolder() + u"/columns.ini"_s;
}

/// Empty for a table with no header, which nothing tells from another.
QString keyOf(const Row& headings)
{
    if (std::ranges::all_of(headings, &std::string::empty))
        return {};
    const auto text = QByteArray::fromStdString(lowerCase(joined(headings, "\n")));
    return QString::fromLatin1(QCryptographicHash::hash(text, QCryptographicHash::Sha256).toHex());
}

} // namespace

QString label(Meaning meaning)
{
    using enum Meaning;
    return paired<Meaning, QString>({
        {Ignored, Tr::tr("Not needed")},
        {Label, Tr::tr("Model or name of the run")},
        {Speed, Tr::tr("Tokens/s for each user")},
        {TotalSpeed, Tr::tr("Tokens/s over all users")},
        {PromptSpeed, Tr::tr("Prompt tokens/s")},
        {Time, Tr::tr("Time per token")},
        {ReplyTime, Tr::tr("Time to generate the reply")},
        {Size, Tr::tr("File size")},
        {ReadSize, Tr::tr("Size read per token")},
        {Params, Tr::tr("Parameters")},
        {Test, Tr::tr("Test, such as tg128")},
        {Depth, Tr::tr("Context in use")},
        {PromptTokens, Tr::tr("Tokens in the prompt")},
        {ReplyTokens, Tr::tr("Tokens generated")},
        {Users, Tr::tr("Concurrent users")},
        {Acceptance, Tr::tr("Share of drafts accepted")},
        {Student, Tr::tr("Student")},
        {Device, Tr::tr("Device")},
        {DeviceCount, Tr::tr("Number of cards")},
        {Quant, Tr::tr("Quantisation")},
        {Runtime, Tr::tr("Runtime")},
        {Backend, Tr::tr("Back end")},
        {Threads, Tr::tr("Threads")},
        {GpuLayers, Tr::tr("Layers on the GPU")},
        {CpuMoeLayers, Tr::tr("Expert layers in RAM")},
        {FlashAttention, Tr::tr("Flash attention")},
        {CacheType, Tr::tr("Cache type")},
        {Split, Tr::tr("Split across cards")},
        {MicroBatch, Tr::tr("Micro-batch")},
        {Allocated, Tr::tr("Context allocated")},
        {Drafter, Tr::tr("Drafter")},
        {DraftTokens, Tr::tr("Tokens drafted")},
        {Setup, Tr::tr("Another setting")},
    })[meaning];
}

QString columnName(const Row& headings, std::size_t place)
{
    return headings[place].empty() ? QString::number(place + 1) : qs(headings[place]);
}

QString describeDoubt(const Error& doubt)
{
    const QString columns = u'“' + qs(joined(doubt.related, "”, “")) + u'”';
    switch (fromName<TableDoubt>(doubt.rule).value_or(TableDoubt::NoSpeed)) {
    case TableDoubt::NoSpeed:
        return Tr::tr("No column of this table is known to be a speed or a time.");
    case TableDoubt::SeveralColumns:
        return Tr::tr("The columns %1 seem to mean the same.").arg(columns);
    case TableDoubt::NoUnit:
        return Tr::tr("The column %1 has no unit.").arg(columns);
    case TableDoubt::NoReplyTokens:
        return Tr::tr("The time in %1 needs a column of tokens generated.").arg(columns);
    }
    return {};
}

QString guessText(const TablePreview& table)
{
    QStringList sentences;
    for (std::size_t i = 0; i < table.columns.size() && !table.doubt; ++i)
        if (table.columns[i].certainty == Certainty::Guessed)
            sentences << Tr::tr("The column “%1” was taken as: %2.")
                             .arg(columnName(table.headings, i), label(table.columns[i].meaning));
    return sentences.join(u' ');
}

std::vector<std::optional<Column>> rememberedAnswers(const Row& headings)
{
    std::vector<std::optional<Column>> answers;
    const QString key = keyOf(headings);
    const auto texts =
        key.isEmpty() ? QStringList() : QSettings(answersPath(), QSettings::IniFormat).value(key).toStringList();
    for (const auto& text : texts) {
        const auto answer = parseAnswer(utf8(text));
        answers.push_back(answer ? std::optional(*answer) : std::nullopt);
    }
    return answers;
}

Result<void> rememberAnswers(const Row& headings, const std::vector<Column>& columns)
{
    const QString key = keyOf(headings);
    if (key.isEmpty())
        return {};
    QStringList texts;
    for (const auto& column : columns)
        texts << (column.certainty == Certainty::Answered ? qs(answerText(column)) : QString());
    QSettings file(answersPath(), QSettings::IniFormat);
    file.setValue(key, texts);
    file.sync();
    if (file.status() == QSettings::AccessError)
        return fail(
            {.fault = Fault::CannotWrite, .text = utf8(Tr::tr("access was denied")), .file = utf8(answersPath())});
    return {};
}

} // namespace tokenline
