#include "views/sound/speaker.h"

#include <QAudioSink>
#include <QMediaDevices>

namespace hardstart {
namespace {

constexpr int feedInterval = 15;    // ms
constexpr int retryInterval = 2000; // ms before a missing device is looked for again
constexpr int longestStall = 1000;  // ms for which a device may take nothing
constexpr int bufferTime = 100'000; // µs

} // namespace

Speaker::Speaker(QObject *parent) : QObject(parent)
{
    m_retry.setSingleShot(true);
    connect(&m_feeder, &QTimer::timeout, this, &Speaker::feed);
}

void Speaker::play(const SoundLevels &levels, const std::vector<Cue> &cues, double gain)
{
    m_gain = gain;
    if (!m_sink && ((levels.isSilent() && cues.empty()) || !open()))
        return;
    m_synthesiser.setLevels(levels);
    for (const Cue cue : cues)
        m_synthesiser.play(cue);
}

bool Speaker::open()
{
    if (m_retry.isActive())
        return false;
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    if (!device.isNull()) {
        QAudioFormat format;
        format.setSampleRate(Synthesiser::sampleRate);
        format.setChannelCount(1);
        format.setSampleFormat(QAudioFormat::Int16);
        m_sink = new QAudioSink(device, format, this);
        m_sink->setBufferSize(format.bytesForDuration(bufferTime));
        m_stream = m_sink->start();
    }
    if (!m_stream) {
        close();
        m_retry.start(retryInterval);
        return false;
    }
    m_feeder.start(feedInterval);
    m_sinceFed.start();
    emit playingChanged(true);
    return true;
}

void Speaker::feed()
{
    // A sink whose device has been unplugged may say nothing of it, and just stop taking sound.
    if (m_sink->state() == QAudio::StoppedState || m_sinceFed.elapsed() > longestStall) {
        close();
        m_retry.start(retryInterval);
        return;
    }
    std::vector<float> samples(std::max<qsizetype>(m_sink->bytesFree(), 0) / sizeof(qint16));
    m_silentSamples = m_synthesiser.isSilent() ? m_silentSamples + std::ssize(samples) : 0;
    m_synthesiser.render(samples);
    std::vector<qint16> words(samples.size());
    std::ranges::transform(samples, words.begin(), [this](float sample) {
        return static_cast<qint16>(32767 * m_gain * sample);
    });
    if (!words.empty() &&
        m_stream->write(reinterpret_cast<const char *>(words.data()), 2 * std::ssize(words)) > 0)
        m_sinceFed.start();
    // A second's grace lets the last sound out of the buffer, and spans the gaps between puffs.
    if (m_silentSamples > Synthesiser::sampleRate)
        close();
}

void Speaker::close()
{
    m_feeder.stop();
    delete std::exchange(m_sink, nullptr);
    m_synthesiser = {};
    m_silentSamples = 0;
    if (m_stream) {
        m_stream = nullptr;
        emit playingChanged(false);
    }
}

} // namespace hardstart
