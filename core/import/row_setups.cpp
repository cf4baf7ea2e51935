#include "core/import/row_setups.h"

#include "core/base/text.h"
#include "core/import/cells.h"
#include "core/import/test_names.h"

namespace tokenline {

RowSetups::RowSetups(const Row& headings, const TablePlan& plan)
    : m_headings(headings), m_plan(plan), m_readsRemarks(plan.dialect == Dialect::Own && !plan.has(Meaning::Drafter))
{
    for (std::size_t i = 0; i < plan.columns.size(); ++i) {
        const auto& [meaning, unit, certainty, isPerUser] = plan.columns[i];
        if (plan.dialect == Dialect::LlamaBench && meaning == Meaning::Label && certainty == Certainty::Plain)
            m_modelType = i;
        if (meaning == Meaning::Device && certainty == Certainty::Guessed)
            m_processor = i;
        if (isSetting(meaning) || m_modelType == i)
            m_settings.push_back(i);
        const bool isRemark = m_readsRemarks && meaning == Meaning::Ignored &&
                              TextWords(headings[i])
                                  .has({"note", "notes", "comment", "mode", "method", "name", "label", "run", "test",
                                        "kind", "type", "case", "arm", "tag", "scenario"});
        if (isRemark || contains(std::array{Meaning::Label, Meaning::Setup, Meaning::Test, Meaning::Runtime}, meaning))
            m_remarks.push_back(i);
    }
}

std::string_view RowSetups::drafterMentioned(const Row& cells, std::string_view heading, std::string_view section) const
{
    std::string_view drafter;
    const auto notice = [&](std::string_view text) {
        // A file may be named for heads that were not used.
        if (drafter.empty() && !text.empty() &&
            mentionsAny(text, {"mtp", "draft", "spec", "eagle", "dflash", "ngram"}) && !mentionsAny(text, {"gguf"}))
            drafter = drafterIn(text);
    };
    for (const auto place : m_remarks)
        notice(cells[place]);
    notice(heading);
    // Under a title about speculation, a row that calls itself the baseline is still plain.
    const auto isBaseline = [&](std::size_t place) { return deniesSpeculation(cells[place]); };
    if (drafter.empty() && !section.empty()) {
        notice(section);
        if (!drafter.empty() && std::ranges::any_of(m_remarks, isBaseline))
            return {};
    }
    return drafter;
}

void RowSetups::addSetting(StatedSetup& stated, std::size_t place, const std::string& text) const
{
    const auto& column = m_plan.columns[place];
    if (column.meaning == Meaning::Drafter) {
        // Under "MTP", a "yes" names the method too.
        const bool isNamedAbove = drafterIn(text).empty() && !drafterIn(m_headings[place]).empty();
        if (!meansOff(text))
            stated.append(Meaning::Drafter, isNamedAbove ? m_headings[place] + ' ' + text : text);
    } else if (column.meaning == Meaning::Setup && !column.unit.empty()) {
        if (!meansOff(text) && text != "auto" && text != "f16")
            stated.append(Meaning::Setup, column.unit + ' ' + (text == "true" ? "1" : text));
    } else if (!holdsNoWords(text)) {
        stated.append(column.meaning, text);
    }
}

StatedSetup RowSetups::settingsIn(const Row& cells, const StatedSetup& above) const
{
    StatedSetup stated{.modelType = m_modelType ? cells[*m_modelType] : above.modelType, .section = above.section};
    for (const auto place : m_settings)
        if (place != m_modelType && place != m_processor)
            addSetting(stated, place, cells[place]);
    if (m_processor && !cells[*m_processor].empty() &&
        (stated[Meaning::Device].empty() || stated[Meaning::GpuLayers] == "0")) {
        stated.settings[Meaning::Device] = cells[*m_processor];
        // llama-bench's back ends are those compiled in. Older Metal builds name no GPU, though they use one.
        stated.isOnCpu = !containsText(stated[Meaning::Backend], "Metal");
    }
    stated.settings.insert(above.settings.begin(), above.settings.end());
    return stated;
}

StatedPtr RowSetups::statedIn(const Row& cells, const StatedPtr& above, std::size_t place, const std::string& name)
{
    if (above != m_above) {
        m_above = above;
        m_known.clear();
    }
    const std::string_view section = name.empty() ? std::string_view(above->section) : "";
    const auto drafter = m_readsRemarks ? drafterMentioned(cells, m_headings[place], section) : "";
    std::string key = name + '\n' + std::string(drafter);
    for (const auto setting : m_settings)
        key.append("\n").append(cells[setting]);

    auto& known = m_known[key];
    if (!known) {
        auto stated = settingsIn(cells, *above);
        stated.append(Meaning::Drafter, drafter);
        if (const auto quant = quantIn(name); !quant.empty())
            stated.settings[Meaning::Quant] = quant;
        if (m_plan.headingsName && m_plan.headingsName != Meaning::Label)
            stated.append(*m_plan.headingsName, name);
        known = std::make_shared<const StatedSetup>(std::move(stated));
    }
    return known;
}

} // namespace tokenline
