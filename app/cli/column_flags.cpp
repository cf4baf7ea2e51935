#include "app/cli/column_flags.h"

#include "app/common/importing.h"
#include "app/common/table_columns.h"
#include "core/base/text.h"

namespace tokenline::cli {
namespace {

struct Flag {
    std::string column;
    Column answer;
    bool isUsed = false;
};

Result<std::vector<Flag>> flagsOf(const Call& call)
{
    std::vector<Flag> flags;
    for (const auto& text : call.parser.values(u"column"_s)) {
        const auto answer = parseAnswer(utf8(text.section(u'=', -1)));
        if (!answer)
            return fail(answer.error());
        flags.push_back({utf8(text.section(u'=', 0, -2).trimmed()), *answer});
    }
    return flags;
}

/// A heading, in any letter case, comes before a column's number.
std::optional<std::size_t> placeOf(const std::string& name, const Row& headings)
{
    const auto named = std::ranges::find(headings, lowerCase(name), lowerCase);
    if (named != headings.end() && !name.empty())
        return static_cast<std::size_t>(named - headings.begin());
    const std::size_t number = qs(name).toUInt();
    return number >= 1 && number <= headings.size() ? std::optional(number - 1) : std::nullopt;
}

QString howToAnswer(const TablePreview& table)
{
    QStringList flags;
    for (std::size_t i = 0; i < table.columns.size(); ++i) {
        const auto& column = table.columns[i];
        const QString name = columnName(table.headings, i);
        const bool isInDoubt =
            table.doubt ? contains(table.doubt->related, utf8(name)) : column.certainty == Certainty::Guessed;
        const auto units = unitsFor(column.meaning);
        const auto example = column.unit.empty() && !units.empty() ? Column{column.meaning, units[0]} : column;
        if (isInDoubt)
            flags << u"--column \"%1=%2\""_s.arg(name, qs(answerText(example)));
    }
    if (flags.isEmpty())
        flags << u"--column \"HEADING=speed\""_s;
    return Tr::tr("Say what a column is with a flag such as %1; --help lists the meanings.").arg(flags.join(u' '));
}

} // namespace

QList<QCommandLineOption> columnOptions()
{
    const auto& names = namesOf<Meaning>;
    return {{u"column"_s,
             Tr::tr("What a table's column is, by its heading or number. A size or a time may add its unit, as in "
                    "size:GB. One of: %1.")
                 .arg(qs(joined({names.begin(), names.end()}, ", "))),
             u"HEADING=MEANING"_s},
            {u"remember"_s, Tr::tr("Keep the --column answers for every table with the same headings.")}};
}

Result<ImportedFiles> importArguments(const Call& call)
{
    auto flags = flagsOf(call);
    if (!flags)
        return fail(flags.error());
    bool usesRemembered = false;
    std::map<Row, std::vector<std::optional<Column>>> answered;
    auto import = importFiles(call.arguments, [&](const Row& headings) {
        const auto [known, isNew] = answered.try_emplace(headings);
        auto& answers = known->second;
        if (!isNew)
            return answers;
        answers = rememberedAnswers(headings);
        usesRemembered = usesRemembered || !answers.empty();
        answers.resize(headings.size());
        for (auto& flag : *flags)
            if (const auto place = placeOf(flag.column, headings)) {
                answers[*place] = flag.answer;
                flag.isUsed = true;
            }
        return answers;
    });
    if (!import)
        return fail(import.error());
    if (const auto unused = std::ranges::find(*flags, false, &Flag::isUsed); unused != flags->end()) {
        Row headings;
        for (const auto& table : answered)
            headings.insert(headings.end(), table.first.begin(), table.first.end());
        if (headings.empty())
            return fail({Fault::Unsupported, "column", unused->column});
        return fail({Fault::UnknownName, "column", unused->column, nearestNames(unused->column, headings)});
    }

    ImportedFiles files{.notes = importNotes(*import)};
    for (const auto& table : import->tables) {
        if (table.doubt || !guessText(table).isEmpty())
            files.advice << howToAnswer(table);
        const bool keeps = call.parser.isSet(u"remember"_s) && !flags->empty() && !table.doubt;
        if (const auto kept = keeps ? rememberAnswers(table.headings, table.columns) : Result<void>(); !kept)
            return fail(kept.error());
    }
    if (usesRemembered)
        files.notes << rememberedText();
    files.advice.removeDuplicates();
    files.notes << files.advice;
    files.import = std::move(*import);
    return files;
}

} // namespace tokenline::cli
