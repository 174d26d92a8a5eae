#include "core/calculator/calculator.h"
#include "core/scripting/catalogue_loader.h"
#include "core/storage/ship_file.h"
#include "tests/support/registry.h"
#include "views/sound/listener.h"

#include <complex>
#include <numeric>

using namespace hardstart;

class SoundTest : public QObject
{
    Q_OBJECT

    using Samples = std::vector<float>;

    static Samples rendered(Synthesiser &synthesiser, double seconds)
    {
        Samples samples(static_cast<size_t>(seconds * Synthesiser::sampleRate));
        synthesiser.render(samples);
        return samples;
    }

    /// A quarter of a second, once it has settled.
    static Samples steady(const SoundLevels &levels)
    {
        Synthesiser synthesiser;
        synthesiser.setLevels(levels);
        rendered(synthesiser, 0.5);
        return rendered(synthesiser, 0.25);
    }

    static double loudness(const Samples &samples)
    {
        const double energy =
            std::inner_product(samples.begin(), samples.end(), samples.begin(), 0.0);
        return std::sqrt(energy / static_cast<double>(samples.size()));
    }

    /// Hz, to the nearest 4, by Fourier's sum.
    static double strongestPitch(const Samples &samples)
    {
        std::pair<double, int> strongest;
        for (int pitch = 200; pitch < 2500; pitch += 4) {
            const auto turn =
                std::polar(1.0, 2 * std::numbers::pi * pitch / Synthesiser::sampleRate);
            std::complex<double> sum;
            for (const double sample : samples)
                sum = sum * turn + sample;
            strongest = std::max(strongest, {std::abs(sum), pitch});
        }
        return strongest.second;
    }

    Snapshot opened(const QString &example) const
    {
        return {loadShip(findShip(example), m_catalogue, Surroundings::TestStand)};
    }

    Snapshot fired(const QString &example) const
    {
        Game game(opened(example).game);
        while (game.state().time < 1)
            game.step();
        return {game.state()};
    }

    static void set(Snapshot &snapshot, const QString &part, QStringView reading, double value)
    {
        Ship &ship = snapshot.game.player();
        const int index = ship.design().partIndex(part);
        ship.parts[index][Reading{ship.design().parts[index].type->readingIndex(reading)}] = value;
    }

    std::shared_ptr<const Catalogue> m_catalogue = loadCatalogue();

private slots:
    void pitchFollowsRotorSpeed()
    {
        for (const double turnsPerSecond : {200, 450, 900}) {
            Snapshot snapshot = opened("water-pump");
            set(snapshot, "pump", u"speed_rad_s", 2 * std::numbers::pi * turnsPerSecond);
            set(snapshot, "pump", u"speed_share", 0.8);
            VERIFY_WITHIN(strongestPitch(steady(Listener().hear(snapshot).levels)),
                          Listener::whineHarmonic * turnsPerSecond, 4);
        }
    }

    void loudnessFollowsThrust()
    {
        Snapshot snapshot = opened("cold-gas");
        double before = loudness(steady(Listener().hear(snapshot).levels));
        QCOMPARE(before, 0.0);
        for (const double thrust : {10.0, 1e3, 1e5, 2e6}) {
            set(snapshot, "main", u"thrust_n", thrust);
            const double now = loudness(steady(Listener().hear(snapshot).levels));
            QVERIFY(now > 1.1 * before);
            before = now;
        }
    }

    void hissFollowsFlow()
    {
        Snapshot snapshot = opened("cold-gas");
        const auto loudnessAt = [&](double flow) {
            snapshot.game.player().runs.front().moved = flow;
            return loudness(steady(Listener().hear(snapshot).levels));
        };
        QVERIFY(loudnessAt(0.01) > 0);
        QVERIFY(loudnessAt(-1) > 1.5 * loudnessAt(0.01));
    }

    void everythingAtOnceDoesNotClipAndThenDiesAway()
    {
        Synthesiser synthesiser;
        QVERIFY(synthesiser.isSilent());
        synthesiser.setLevels({1, 1, 1, 3000});
        rendered(synthesiser, 0.3);
        for (const Cue cue : {Cue::Click, Cue::Warning, Cue::Failure})
            synthesiser.play(cue);
        const Samples loud = rendered(synthesiser, 1);
        QVERIFY(std::ranges::all_of(loud, [](float sample) { return std::abs(sample) < 1; }));
        QVERIFY(loudness(loud) > 0.1);
        QVERIFY(loudness(loud) < 0.4); // squashed against the limit, it would be near 1

        synthesiser.setLevels({});
        rendered(synthesiser, 1);
        QVERIFY(synthesiser.isSilent());
        QVERIFY(loudness(rendered(synthesiser, 0.1)) < 1e-4);
    }

    void aValveClicksOnceAndAFailureSoundsOnce()
    {
        Listener listener;
        QVERIFY(listener.hear(opened("cold-gas")).cues.empty());
        Snapshot snapshot = fired("cold-gas");
        QVERIFY(listener.hear(snapshot).cues == std::vector{Cue::Click});
        QVERIFY(listener.hear(snapshot).cues.empty());
        snapshot.game.log(snapshot.player().id, "tap", Event::Kind::Failure, "Burst");
        QVERIFY(listener.hear(snapshot).cues == std::vector{Cue::Failure});
        QVERIFY(listener.hear(snapshot).cues.empty());
        QVERIFY(Listener().hear(snapshot).cues.empty()); // as when a saved game is opened
    }

    void pauseAndWarpAreSilent()
    {
        Snapshot snapshot = fired("cold-gas");
        QVERIFY(Listener().hear(snapshot).levels.roar > 0);
        snapshot.paused = true;
        QVERIFY(Listener().hear(snapshot).levels.isSilent());
        snapshot.paused = false;
        snapshot.speed = 2 * Calculator::fastestSpeed;
        QVERIFY(Listener().hear(snapshot).levels.isSilent());
    }
};

HARDSTART_TEST(SoundTest)
#include "sound_test.moc"
