#include "core/scripting/catalogue_loader.h"
#include "core/storage/ship_file.h"
#include "tests/app/player.h"
#include "tests/support/registry.h"
#include "views/handbook/example_view.h"
#include "views/handbook/handbook_window.h"
#include "views/inspector/tunable_editor.h"
#include "views/palette/part_palette.h"

#include <QDockWidget>
#include <QRegularExpression>
#include <QTextBrowser>

using namespace hardstart;
using testing::Player;

class HandbookTest : public QObject
{
    Q_OBJECT

    /// Why the example does not show its part at work; empty if it does.
    QString faultOf(const Demonstration &example) const
    {
        Game game = example.begin(m_book.catalogue());
        const auto ship = [&]() -> const Ship & { return game.state().player(); };
        if (example.partIn(ship()) < 0)
            return "is not in its example";
        const std::vector<double> atRest = ship().parts[example.partIn(ship())].readings;
        QStringList idle{"mass_flow_kg_s", "thrust_n", "power_w", "heat_w", "lift_n", "drag_n",
                         "load_n",         "flame",    "docked",  "spent",  "spark"};
        bool changed = false;
        while (game.state().time < std::min(example.seconds, 12.0)) {
            game.step();
            const int part = example.partIn(ship());
            changed = changed || ship().parts[part].readings != atRest;
            idle.removeIf([&](const QString &name) {
                return std::abs(ship().value(part, name).value_or(1)) > 1e-7;
            });
        }
        for (const Event &event : game.state().events) {
            // A burst disc's work is to rupture, and it warns of that.
            if (event.kind != Event::Kind::Notice && !event.message.startsWith("It ruptured"))
                return event.part + ": " + event.message;
        }
        return changed ? idle.join(' ') : "does nothing";
    }

    /// Points, presses F1, and gives the handbook.
    static HandbookWindow *askAbout(Player &player, const QWidget *widget, QPoint at)
    {
        if (auto *open = player.window.findChild<HandbookWindow *>())
            open->close();
        if (!player.sitDown())
            return nullptr;
        QCursor::setPos(widget->mapToGlobal(at));
        QTest::mouseMove(player.window.windowHandle(), widget->mapTo(&player.window, at));
        player.press(Qt::Key_F1);
        return player.find<HandbookWindow>();
    }

    Handbook m_book{loadCatalogue(), [](const QString &command) { return command; }};

private slots:
    void everyPartAndFluidHasAnExampleThatWorks()
    {
        QStringList names;
        for (const PartType &type : m_book.catalogue()->partTypes)
            names << type.name;
        for (FluidId id = 0; id < m_book.catalogue()->fluids.count(); ++id)
            names << m_book.catalogue()->fluids[id].name;
        QStringList faults;
        for (const QString &name : std::as_const(names)) {
            const Handbook::Page *page = m_book.page(name);
            const QString fault =
                page && page->example ? faultOf(*page->example) : "has no example";
            if (!fault.isEmpty())
                faults << name + ": " + fault;
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void figuresComeFromTheCatalogueAndSearchFindsThem()
    {
        QVERIFY(m_book.page("water")->html.contains("373.1 K"));
        QVERIFY(m_book.page("mmh")->html.contains("href='nto'"));
        QVERIFY(m_book.page("regulator")->html.contains("1.000 MPa"));
        QCOMPARE(m_book.search(" PUMP").front()->name, "pump");
        QVERIFY(std::ranges::count(m_book.search("hard start"), m_book.page("igniter")) == 1);
        QVERIFY(m_book.search("<b> zzz").empty());
    }

    void f1OpensThePageOfWhatIsPointedAt()
    {
        Player player;
        player.document.file().open(findShip("cold-gas"));
        QVERIFY(player.sitDown());
        const HexCanvas *canvas = player.window.canvas();
        const auto onCanvas = [&](Vec2 at) {
            return askAbout(player, canvas, canvas->camera().toScreen(at).toPoint())->pageName();
        };
        QCOMPARE(onCanvas(Tile{0, 2}.centre()), "valve");
        const std::vector<Corner> &path = player.document.design().pipes[0].path;
        QCOMPARE(onCanvas((path[0].position() + path[1].position()) / 2), "pipes");
        QCOMPARE(onCanvas(Tile{3, 0}.centre()), "first-steps");

        const auto *list = player.find<PartPalette>()->findChild<QListView *>();
        const QModelIndex supply = qobject_cast<CatalogueModel *>(list->model())
                                       ->indexOf(&player.document.catalogue()->partType("supply"));
        QCOMPARE(askAbout(player, list->viewport(), list->visualRect(supply).center())->pageName(),
                 "supply");
        QCOMPARE(askAbout(player, player.find<QDockWidget>("plots"), {99, 60})->pageName(),
                 "plots");

        player.document.selection().set({PartRef{"tap"}});
        HandbookWindow *book = askAbout(player, player.find<TunableEditor>("bore_m"), {9, 9});
        QCOMPARE(book->pageName(), "valve");
        const auto lit = book->findChild<QTextBrowser *>()->extraSelections();
        QVERIFY(lit.size() == 1 && lit[0].cursor.selectedText().startsWith("Bore"));

        const auto *example = book->findChild<ExampleView *>();
        QTRY_VERIFY_WITH_TIMEOUT(example->game()->time > 0.2, 30'000);
        book->turnTo("plots");
        QVERIFY(!example->isRunning());
        book->turnTo("pump");
        QVERIFY(example->isRunning());
        book->close();
        QVERIFY(!example->isRunning());
    }

    void everyLinkKeyAndDockIsKnown()
    {
        Player player;
        player.window.findChild<QAction *>("controls")->trigger();
        const Handbook &book = player.window.findChild<HandbookWindow *>()->handbook();
        const QRegularExpression reference(R"(href='([^']*)'|\{[^}]*\})");
        QStringList faults;
        for (const Handbook::Page &page : book.pages()) {
            if (book.page(page.name) != &page)
                faults << page.name + " is there twice";
            for (const QRegularExpressionMatch &match : reference.globalMatch(page.html)) {
                if (!book.page(match.captured(1)))
                    faults << match.captured();
            }
        }
        for (const QDockWidget *dock : player.window.findChildren<QDockWidget *>()) {
            if (!book.explaining(dock->objectName()))
                faults << "no topic is for " + dock->objectName();
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join("; ")));
    }
};

HARDSTART_TEST(HandbookTest)
#include "handbook_test.moc"
