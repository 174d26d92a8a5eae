#include "tests/support/registry.h"
#include "views/widgets/controls.h"

#include <QShortcut>
#include <QSignalSpy>

using namespace hardstart;

class LiveFieldTest : public QObject
{
    Q_OBJECT

private slots:
    void spacePausesUnlessTheFieldIsBeingTypedIn()
    {
        QWidget window;
        auto *field = new LiveField(&window);
        const QSignalSpy paused(new QShortcut(Qt::Key_Space, &window), &QShortcut::activated);
        connect(field, &LiveField::entered, field, &LiveField::setShown);
        window.show();
        window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        field->setFocus();

        QTest::keyClicks(field, "5 MPa");
        QTest::keyClick(field, Qt::Key_Return);
        QCOMPARE(paused.size(), 0);
        QTest::keyClick(field, Qt::Key_Space);
        QCOMPARE(paused.size(), 1);
        QCOMPARE(field->text(), "5 MPa");
    }
};

HARDSTART_TEST(LiveFieldTest)
#include "live_field_test.moc"
