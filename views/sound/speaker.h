#pragma once

#include "views/sound/synthesiser.h"

#include <QElapsedTimer>
#include <QTimer>

class QAudioSink;
class QIODevice;

namespace hardstart {

/// Plays a synthesiser on the usual audio device. The device is open, and a timer runs, only while
/// there is something to hear. Use it from one thread.
class Speaker : public QObject
{
    Q_OBJECT

public:
    explicit Speaker(QObject *parent = nullptr);

    /// `gain` is from 0 to 1.
    void play(const SoundLevels &levels, const std::vector<Cue> &cues, double gain);

signals:
    void playingChanged(bool playing);

private:
    bool open();
    void feed();
    void close();

    Synthesiser m_synthesiser;
    QTimer m_feeder{this};
    QTimer m_retry{this};
    QElapsedTimer m_sinceFed;
    QAudioSink *m_sink = nullptr;
    QIODevice *m_stream = nullptr;
    double m_gain = 0;
    qint64 m_silentSamples = 0;
};

} // namespace hardstart
