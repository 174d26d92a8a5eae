#include "tests/support/registry.h"
#include "views/sound/speaker.h"

#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

using namespace hardstart;

namespace {

constexpr int patience = 60'000; // ms

/// Asks the sound server that the tests are pointed at. Empty if it does not answer.
QByteArray ask(const QStringList &arguments)
{
    QProcess process;
    process.start("pactl", arguments);
    process.waitForFinished();
    return process.readAllStandardOutput();
}

bool isHeard()
{
    return !ask({"list", "short", "sink-inputs"}).isEmpty();
}

} // namespace

class SpeakerTest : public QObject
{
    Q_OBJECT

private slots:
    void soundReturnsOnAnotherDevice()
    {
        if (QStandardPaths::findExecutable("pulseaudio").isEmpty() ||
            QStandardPaths::findExecutable("pactl").isEmpty())
            QSKIP("It needs pulseaudio, to run a private sound server");
        const QTemporaryDir home;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char *name : {"HOME", "XDG_RUNTIME_DIR"})
            environment.insert(name, home.path());
        QProcess server;
        server.setProcessEnvironment(environment);
        server.start("pulseaudio", {"-n", "--daemonize=no", "--exit-idle-time=-1",
                                    "--use-pid-file=no", "-L", "module-null-sink", "-L",
                                    "module-native-protocol-unix auth-anonymous=1 socket=" +
                                        qEnvironmentVariable("PULSE_SERVER").section(':', 1)});
        const auto stop = qScopeGuard([&] {
            server.kill();
            server.waitForFinished();
        });
        QTRY_VERIFY_WITH_TIMEOUT(!ask({"list", "short", "sinks"}).isEmpty(), patience);

        Speaker speaker;
        QTimer engine;
        connect(&engine, &QTimer::timeout, &speaker, [&] { speaker.play({.roar = 1}, {}, 1); });
        engine.start(100);
        QTRY_VERIFY_WITH_TIMEOUT(isHeard(), patience);
        ask({"unload-module", "module-null-sink"});
        QVERIFY(!isHeard());
        ask({"load-module", "module-null-sink", "sink_name=other"});
        QTRY_VERIFY_WITH_TIMEOUT(isHeard(), patience);
    }
};

HARDSTART_TEST(SpeakerTest)
#include "speaker_test.moc"
