#include "tests/app/support.h"

#include "app/gui/compare/listing_table.h"
#include "core/base/json.h"

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QHeaderView>
#include <QLineEdit>

namespace tokenline::test {

class Compare : public WithWindow {
protected:
    Compare() { chooseTab(u"views"_s, 2); }

    static ListingTable& table() { return *static_cast<ListingTable*>(find<QTableView>(u"listings"_s)); }
    static QModelIndex cell(const std::string& key, int column)
    {
        return table().listingModel().index(table().listingModel().rowOf(key), column);
    }
    static const Listing& listing(const std::string& key)
    {
        const auto* found = table().listingModel().listingAt(cell(key, 0).row());
        return found ? *found : throw std::runtime_error("No row for " + key);
    }
    static QPoint placeOf(const QModelIndex& index)
    {
        table().scrollTo(index);
        return table().visualRect(index).center();
    }
    static void typePrice(const QString& query, const std::string& key, const QString& price)
    {
        type(u"find"_s, query);
        QTest::mouseClick(table().viewport(), Qt::LeftButton, {}, placeOf(cell(key, 5)));
        auto* editor = find<QLineEdit>({}, table().viewport());
        QTest::keyClicks(editor, price);
        QTest::keyClick(editor, Qt::Key_Return);
        settle();
    }
    static void tick(const std::string& key)
    {
        table().setCurrentIndex(cell(key, 0));
        QTest::keyClick(&table(), Qt::Key_Space);
    }
};

TEST_F(Compare, FindsTheBestMachineForABudget)
{
    pick(u"model"_s, u"qwen2.5 coder 32b"_s);
    type(u"context"_s, u"32k"_s);
    type(u"budget"_s, u"1,500"_s);
    type(u"computer_price"_s, u"0"_s);
    type(u"min_tps"_s, u"15"_s);
    typePrice(u"3090"_s, "rtx-3090", u"700"_s);
    typePrice(u"r9700"_s, "radeon-ai-pro-r9700", u"1,350"_s);
    type(u"find"_s, {});
    EXPECT_EQ(cell("rtx-3090", 1).data().toString(), u"Spills"_s);
    EXPECT_EQ(listing("rtx-3090*2").cost, 1400);
    EXPECT_EQ(listing("radeon-ai-pro-r9700").standing, Standing::Matches);
    EXPECT_LT(cell("rtx-3090*2", 0).row(), cell("radeon-ai-pro-r9700", 0).row());
    EXPECT_EQ(listing("h200-sxm").standing, Standing::Unpriced);
    EXPECT_THAT(words(u"answer"_s), HasSubstr("15 tokens/s needs 26.5 GiB of memory and at least 420 GB/s"));

    const auto& labels = chart().drawn().notes;
    EXPECT_FALSE(labels.isEmpty());
    for (const auto& label : labels)
        EXPECT_EQ(
            std::ranges::count_if(labels, [&](const TextBlock& other) { return other.area.intersects(label.area); }),
            1);

    const double shown = listing("rtx-3090*2").tps();
    const QPoint at = placeOf(cell("rtx-3090*2", 3));
    auto* viewport = table().viewport();
    QTest::mouseClick(viewport, Qt::LeftButton, {}, at);
    QTest::mouseDClick(viewport, Qt::LeftButton, {}, at);
    EXPECT_THAT(speeds(), HasSubstr("Expected"));
    EXPECT_EQ(calculation().estimate.expected->tps(), shown);

    restart();
    chooseTab(u"views"_s, 2);
    EXPECT_EQ(listing("rtx-3090").offer->price()->each, 700);
}

TEST_F(Compare, SetsADenseModelAgainstAnMoeOnALaptop)
{
    chooseTab(u"mode"_s, 1);
    pick(u"device"_s, u"4070 laptop"_s);
    type(u"find"_s, u"qwen3"_s);
    tick("qwen3-14b");
    tick("qwen3-30b-a3b");
    EXPECT_EQ(cell("qwen3-14b", 1).data().toString(), u"Spills"_s);
    EXPECT_EQ(cell("qwen3-30b-a3b", 1).data().toString(), u"Experts in RAM"_s);
    EXPECT_GT(listing("qwen3-30b-a3b").tps(), 2 * listing("qwen3-14b").tps());
    chooseTab(u"chart"_s, 1);
    EXPECT_EQ(spec().boxes.size(), 2);
}

TEST_F(Compare, AnUnknownPriceIsLastWhicheverWayItIsSorted)
{
    for (const auto order : {Qt::AscendingOrder, Qt::DescendingOrder}) {
        table().sortByColumn(5, order);
        const auto rows = table().listingModel().listings();
        EXPECT_TRUE(rows.front()->cost && !rows.back()->cost);
        EXPECT_EQ(rows.front()->cost < 1000, order == Qt::AscendingOrder);
    }
}

TEST_F(Compare, MixedCardsJoinTheShortlistAndFollowTheSliders)
{
    whenDialogOpens([](QWidget* dialog) {
        pick(u"card0"_s, u"5080"_s);
        pick(u"card1"_s, u"5060 ti 16"_s);
        qobject_cast<QDialog*>(dialog)->accept();
    });
    click(u"Add a build with mixed cards…"_s);
    tick("rtx-4090");
    const std::string mixed = "rtx-5080+rtx-5060-ti-16gb";
    EXPECT_EQ(listing(mixed).cost, 1599 + 800 + totalOf(listing(mixed).offer->computer.value()));
    const double before = listing(mixed).tps();
    drag(u"context"_s, {0.3}, [&] { EXPECT_LT(listing(mixed).tps(), before); });
    chooseTab(u"chart"_s, 1);
    EXPECT_EQ(spec().frame.y.names.size(), 2);
    chooseTab(u"chart"_s, 2);
    EXPECT_EQ(spec().lines.size(), 2);
}

TEST_F(Compare, AClaimCopiesAsTwoLines)
{
    chooseTab(u"views"_s, 4);
    type(u"tps"_s, u"70"_s);
    EXPECT_EQ(words(u"verdict"_s), "Above the ceiling");
    EXPECT_THAT(words(u"explanations"_s), HasSubstr("batch"));
    click(u"Copy result"_s);
    const auto reply = QApplication::clipboard()->text().split(u'\n');
    EXPECT_EQ(reply.size(), 2);
    EXPECT_EQ(reply[0], u"70 tokens/s × 5.15 GB read per token = 361 GB/s."_s);
}

TEST_F(Compare, TheCommandLineComparesAndChecks)
{
    std::set<std::string> devices;
    const auto machines = Json::parse(run(u"tokenline-cli compare --model qwen3-8b --json"_s).out);
    for (const auto& row : machines["rows"])
        devices.insert(row["device"].get<std::string>());
    EXPECT_EQ(devices.size(), m_session->workspace().catalogue().devices().size());
    EXPECT_EQ(Json::parse(run(u"tokenline-cli compare --device rtx-4090 --json"_s).out)["rows"].size(),
              m_session->workspace().catalogue().models().size());
    const auto claim =
        Json::parse(run(u"tokenline-cli check --tps 45 --weights-bytes 8GB --bandwidth-gbps 80 --json"_s).out);
    EXPECT_DOUBLE_EQ(claim["utilisation"], 4.5);
    EXPECT_EQ(claim["verdict"], "above-ceiling");
}

} // namespace tokenline::test
