#include "app/common/options.h"

#include "app/common/errors.h"
#include "app/common/labels.h"
#include "core/base/text.h"

#include <QCommandLineParser>

#include <cstdio>

namespace tokenline {
namespace {

QString flagOf(Field field)
{
    return qs(nameOf(field)).replace(u'_', u'-');
}

} // namespace

void addInputOptions(QCommandLineParser& parser, const std::vector<FieldGroup>& groups)
{
    for (const Field field : allOf<Field>()) {
        const auto& spec = specOf(field);
        if (!contains(groups, spec.group))
            continue;
        QStringList values;
        for (const auto choice : spec.choices)
            values << qs(choice);
        if (spec.takesNumber())
            values << u"N"_s;
        parser.addOption({flagOf(field), explanation(field), values.isEmpty() ? u"text"_s : values.join(u'|')});
    }
}

Result<Inputs> readInputOptions(const QCommandLineParser& parser)
{
    Inputs inputs;
    const auto given = parser.optionNames();
    for (const Field field : allOf<Field>()) {
        if (!given.contains(flagOf(field)))
            continue;
        if (const auto parsed = inputs.parse(field, utf8(parser.value(flagOf(field)))); !parsed)
            return fail(parsed.error());
    }
    return inputs;
}

void printOut(const QString& text)
{
    std::fputs(text.toUtf8().constData(), stdout);
}

int printError(const QString& text)
{
    std::fputs((text + u'\n').toUtf8().constData(), stderr);
    return 1;
}

int printError(const Error& error)
{
    return printError(describe(error, Naming::Flags));
}

} // namespace tokenline
