#include "core/base/data_file.h"
#include "core/explorer/rules/hails.h"
#include "tests/support/exploring.h"
#include "tests/support/modding.h"
#include "tests/support/refusal.h"
#include "tests/support/registry.h"

using namespace hardstart;
using namespace hardstart::explorer;
using namespace hardstart::testing;

namespace {

Visit hailedWith(const QString &name)
{
    static const GameState store = Visit(Contact::Kind::Store).state();
    Visit visit(Contact::Kind::Asteroid);
    visit.alter([&](GameState &game) {
        game = store;
        campaignOf(game).contacts.front().hail = name;
    });
    return visit;
}

} // namespace

class HailsTest : public QObject
{
    Q_OBJECT

private slots:
    void noChoiceGivesAnythingForNothing()
    {
        const std::shared_ptr<const Catalogue> catalogue = freshRun().catalogue;
        checkHails({.content = {{"hails", readDataFile(":/hails.json")}}}, *catalogue);
        const std::vector<Hail> hails = hailsOf(*catalogue);
        QCOMPARE_GE(hails.size(), 30U);
        for (const Hail &hail : hails) {
            for (const Hail::Choice &choice : hail.choices) {
                const Hail::Lot &pays = choice.pays;
                QVERIFY2(pays.credits + pays.kits + pays.reputation + pays.lead + choice.paysMass +
                                 choice.paysCharge + choice.risk >
                             0,
                         qPrintable(choice.label));
            }
        }
    }

    void aChoiceIsMadeOnceAndOnlyByAShipThatCan()
    {
        Visit visit = hailedWith("strongroom");
        const double before = lead(visit.state());
        VERIFY_REFUSED(visit.game.apply(Answer{1}), "Drill");
        visit.game.apply(Answer{0});
        VERIFY_WITHIN(before - lead(visit.state()), 3600, 1e-6);
        QCOMPARE(visit.campaign().hold.at(0).grade.wear, 0);
        QCOMPARE_GE(visit.campaign().hold.at(0).grade.worth, 500);
        VERIFY_REFUSED(visit.game.apply(Answer{0}), "no such choice");
    }

    void gasThatIsPaidLeavesTheShip()
    {
        Visit visit = hailedWith("live-beacon");
        const double mass = visit.ship().mass();
        const double before = lead(visit.state());
        visit.game.apply(Answer{0});
        VERIFY_WITHIN(mass - visit.ship().mass(), 12, 1e-6);
        VERIFY_WITHIN(lead(visit.state()) - before, 3600, 1);
        QVERIFY(visit.massError() < 1e-12);
    }

    void aModAddsHailsAndIsToldOfItsMistakes()
    {
        const QByteArray hail =
            R"([{"hail": "tea", "at": "Store", "name": "Tea", "description": "It is hot.",
            "choices": [{"name": "Drink", "needs": {"part": "TYPE"}, "pays": {"lead_s": "10 min"}}]}])";
        TestMod mod;
        mod.file("hails.json", QByteArray(hail).replace("TYPE", "drill"));
        const Hail added = hailsOf(*mod.load()).back();
        QCOMPARE(added.name, "test:tea");
        QCOMPARE(added.at, Contact::Kind::Store);
        QCOMPARE(added.choices.at(0).pays.lead, 600);
        mod.file("hails.json", QByteArray(hail).replace("TYPE", "dril"));
        VERIFY_REFUSED(mod.load(), "hails.json");
    }
};

HARDSTART_TEST(HailsTest)
#include "hails_test.moc"
