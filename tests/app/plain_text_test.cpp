#include "app/window/layouts.h"
#include "core/base/files.h"
#include "core/storage/ship_file.h"
#include "tests/app/player.h"
#include "tests/support/registry.h"

#include <QAbstractItemView>
#include <QAction>
#include <QDockWidget>
#include <QLabel>
#include <QRegularExpression>
#include <QTextDocument>

using namespace hardstart;
using namespace hardstart::testing;

namespace {

const QString markup = "<b>x</b>";
/// The ship's name and some of its ids, wherever they are not a type.
const QRegularExpression
    names(R"((?<!type.: .)(?<=\x22)(Gas generator|chamber|turbine)(?=[\x22.]))");

bool wouldBeMarkup(const QString &text, Qt::TextFormat format = Qt::AutoText)
{
    return text.contains(markup) &&
           (format == Qt::AutoText ? Qt::mightBeRichText(text) : format != Qt::PlainText);
}

/// Labels and tooltips in which the markup would take effect.
QStringList leaksIn(const QWidget &window)
{
    QStringList texts;
    for (const QWidget *widget : window.findChildren<QWidget *>())
        texts << widget->toolTip();
    for (const QAction *action : window.findChildren<QAction *>())
        texts << action->toolTip();
    for (const QAbstractItemView *view : window.findChildren<QAbstractItemView *>()) {
        const QAbstractItemModel *model = view->model();
        for (int row = 0; model && row < model->rowCount(); ++row) {
            for (int column = 0; model->hasIndex(row, column); ++column)
                texts << model->index(row, column).data(Qt::ToolTipRole).toString();
        }
    }
    texts.removeIf([](const QString &text) { return !wouldBeMarkup(text); });
    for (const QLabel *label : window.findChildren<QLabel *>()) {
        if (wouldBeMarkup(label->text(), label->textFormat()))
            texts << label->text();
    }
    return texts;
}

} // namespace

class PlainTextTest : public QObject
{
    Q_OBJECT

private slots:
    void namesWithMarkupStayTextInEveryPane()
    {
        QString ship = readFile(findShip("gas-generator"));
        ship.replace(names, markup + "\\1");
        Player player;
        QVERIFY(player.sitDown());
        player.document.openGame(
            parseShip(ship.toUtf8(), player.document.catalogue(), Surroundings::TestStand));
        player.document.session().post(
            SetTunable{0, markup + "turbine", "rated_speed_rad_s", 100}); // which fails it
        player.document.session().step(300);
        QVERIFY(player.catchUp());
        QVERIFY(player.document.snapshot().game.events.value(0).part.startsWith(markup));

        int shown = 0;
        for (const Layouts::Kind layout :
             {Layouts::Kind::Design, Layouts::Kind::Fly, Layouts::Kind::Debug}) {
            player.window.layouts()->choose(layout);
            for (QDockWidget *dock : player.window.findChildren<QDockWidget *>()) {
                dock->show();
                dock->raise();
                player.document.selection().set(
                    {PartRef{markup + (shown % 2 == 0 ? "turbine" : "chamber")}});
                QTest::qWait(100);
                QCOMPARE(leaksIn(player.window), QStringList());
                ++shown;
            }
        }
        QVERIFY(
            std::ranges::any_of(player.window.findChildren<QLabel *>(), [](const QLabel *label) {
                return label->text().contains(markup);
            }));
    }
};

HARDSTART_TEST(PlainTextTest)
#include "plain_text_test.moc"
